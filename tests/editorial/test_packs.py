import pytest
from django.core.exceptions import PermissionDenied

from editorial.models import Pack
from editorial.packs import Defined, pack_save
from editorial.rounds.checks import Checker
from editorial.sightings import has_seen
from tests.factories import BARRED, approve, make_staff
from wordded.refusals import Refused

FORM = {"name": "Birds", "slug": "birds", "length": 5}


def test_a_pack_made_at_the_desk_is_playable_once_an_answer_is_approved(desk, stranger):
    lists = {
        "new_answers": "Twite: A finch, small and brown.",
        "words": "twite: A finch.\nserin\tOne too.",
    }
    assert desk.post("/admin/editorial/pack/add/", FORM | lists).status_code == 302
    assert stranger.post("/plays", {"endless": "birds"}).status_code == 404
    approve(Pack.objects.get(slug="birds").rounds.get(), make_staff("second", "Editor"))
    stranger.start(endless="birds")
    assert stranger.guess("serin", "slate", "twite")["meaning"] == "A finch, small and brown."


@pytest.mark.parametrize(
    ("lists", "message"),
    [
        ({"words": "wren: Tiny."}, "“wren” must be 5 letters"),
        ({"words": "twite: One.\nTWITE: Two."}, "TWITE is there twice"),
        ({"words": "twite"}, "TWITE needs a meaning"),
        ({"new_answers": "twite: A finch."}, "every answer that the dictionary lacks: TWITE"),
    ],
)
def test_the_lists_are_checked_and_nothing_typed_is_lost(desk, lists, message):
    page = desk.post("/admin/editorial/pack/add/", FORM | lists).text
    assert message in page
    assert all(typed in page for typed in lists.values())
    assert not Pack.objects.filter(slug="birds").exists()


def test_an_answer_cannot_be_dropped_from_the_list(editor):
    twite = [Defined("twite", "A finch.")]
    pack = pack_save(actor=editor, pack=Pack(**FORM), words=twite, new_answers=twite)
    with pytest.raises(Refused, match="TWITE"):
        pack_save(actor=editor, pack=pack, words=[])


def test_a_packs_own_list_cannot_make_an_answer_of_a_barred_word(editor):
    barred = [Defined(BARRED, "Barred.")]
    pack = pack_save(actor=editor, pack=Pack(**FORM), words=barred, new_answers=barred)
    assert "may not be an answer" in Checker().check_round(pack.rounds.get()).errors[0]


def test_only_an_administrator_switches_after_dark_on(editor):
    pack = Pack.objects.get(slug="after-dark")
    assert not pack.is_open
    pack.is_open = True
    with pytest.raises(PermissionDenied):
        pack_save(actor=editor, pack=pack, words=[])
    assert pack_save(actor=make_staff("admin"), pack=pack, words=[]).is_open


def test_the_pack_screen_is_a_sighting_and_guards_against_a_lost_edit(desk, editor):
    twite = [Defined("twite", "A finch.")]
    pack = pack_save(actor=make_staff("admin"), pack=Pack(**FORM), words=twite, new_answers=twite)
    url = f"/admin/editorial/pack/{pack.pk}/change/"
    form = FORM | {"based_on": desk.get(url).context["stamp"]}
    assert has_seen(editor, pack.rounds.get())
    assert desk.post(url, form | {"words": "twite: A finch.\nserin: Another."}).status_code == 302
    assert "Someone saved this pack" in desk.post(url, form | {"words": "twite: A bird."}).text
    assert pack.words.count() == 2


def test_an_editor_cannot_remove_a_content_warning(editor):
    pack = Pack.objects.get(slug="after-dark")
    pack.content_warning = ""
    with pytest.raises(Refused, match="Only an administrator"):
        pack_save(actor=editor, pack=pack, words=[])
