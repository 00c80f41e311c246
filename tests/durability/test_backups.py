import json
import zipfile

import pytest
from django.apps import apps
from django.core.management import CommandError
from django.db import connection

from accounts.models import Player
from tests.durability.rows import every_row
from tests.releases.contents import site_fill
from wordded.upkeep.backups import MANIFEST
from wordded.upkeep.restoring import backup_restore
from wordded.upkeep.schema import is_behind

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def backup(command, tmp_path):
    site_fill()
    command("backup", path := tmp_path / "site.zip")
    return path


def rewritten(path, name, change):
    copy = path.with_name("changed.zip")
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(copy, "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return copy.read_bytes()


def manifest_of(path):
    with zipfile.ZipFile(path) as archive:
        return json.loads(archive.read(MANIFEST))


def test_every_row_comes_back_as_it_was_but_only_when_asked(backup, command):
    before = every_row()
    Player.objects.filter(user=None).delete()
    Player.objects.create(cookie_hash="since")
    with pytest.raises(CommandError, match=r"already a site here.*--overwrite"):
        command("restore", backup)
    assert Player.objects.filter(cookie_hash="since").exists()

    backup_restore(backup, overwrite=True)
    assert every_row() == before
    assert Player.objects.create().pk > max(row["id"] for row in before["accounts.Player"])


def test_a_bad_file_changes_nothing(backup, command):
    whole, middle = backup.read_bytes(), backup.stat().st_size // 3
    later = json.dumps(manifest_of(backup) | {"migrations": [["game", "9999_later"]]})
    cases = [
        (b"", "damaged"),
        (whole[:middle], "damaged"),
        (whole[:middle] + bytes(200) + whole[middle + 200 :], "damaged"),
        (rewritten(backup, MANIFEST, lambda _: b"[]"), "damaged"),
        (rewritten(backup, MANIFEST, lambda _: later), "later version.*game.9999_later"),
        # A sound zip, whose fault shows only once the old tables have been dropped.
        (rewritten(backup, "game_move.jsonl", lambda rows: rows.splitlines()[0]), "damaged"),
    ]
    Player.objects.create(cookie_hash="since")
    before = every_row()
    for content, complaint in cases:
        backup.write_bytes(content)
        with pytest.raises(CommandError, match=complaint):
            command("restore", backup, "--overwrite")
        assert every_row() == before


def test_an_earlier_versions_backup_comes_back_as_it_was_and_then_migrates(backup, command):
    before = every_row()
    try:
        command("migrate", "sessions", "zero")
        command("backup", backup)
        command("migrate")
        backup_restore(backup, overwrite=True)
        assert is_behind()
        assert "django_session" not in connection.introspection.table_names()
    finally:
        command("migrate")
    assert every_row() == before


def test_a_backup_is_private_has_every_table_and_leaves_out_a_supplied_key(
    backup, command, settings
):
    assert backup.stat().st_mode & 0o777 == 0o600
    with zipfile.ZipFile(backup) as archive:
        tables = {name.removesuffix(".jsonl") for name in archive.namelist()}
    assert {model._meta.db_table for model in apps.get_models(include_auto_created=True)} < tables
    assert manifest_of(backup)["secret_key"] == settings.SECRET_KEY
    settings.SECRET_KEY = "the operator's own"
    command("backup", backup)
    assert manifest_of(backup)["secret_key"] is None


def test_a_backup_replaces_no_other_kind_of_file(command, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Mine.")
    with pytest.raises(CommandError, match="isn’t a backup"):
        command("backup", notes)
    assert notes.read_text() == "Mine."
    with pytest.raises(CommandError, match="no folder"):
        command("backup", tmp_path / "missing" / "site.zip")
