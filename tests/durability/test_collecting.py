from wordded.upkeep.collecting import static_files_collect


def test_static_files_are_collected_again_only_if_one_changes_or_is_lost(settings, tmp_path):
    (source := tmp_path / "source").mkdir()
    settings.DATA_DIR, settings.STATIC_ROOT = tmp_path, tmp_path / "static"
    settings.STATICFILES_DIRS = [source]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    (source / "site.css").write_text("a {}")
    assert [static_files_collect(), static_files_collect()] == [True, False]

    (source / "site.css").write_text("b {}")
    assert static_files_collect()
    (settings.STATIC_ROOT / "site.css").unlink()
    assert static_files_collect()
    assert (settings.STATIC_ROOT / "site.css").read_text() == "b {}"
