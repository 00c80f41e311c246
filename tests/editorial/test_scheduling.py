from datetime import UTC, date, datetime, timedelta

import pytest
from django.core.exceptions import PermissionDenied

from editorial.editions import scheduling
from editorial.editions.outlook import Gap, outlook
from editorial.models import AuditEntry, Edition, Pack
from tests.factories import approve, make_edition, make_round
from wordded.refusals import Refused

TODAY = date(2030, 5, 10)


def day(offset):
    return TODAY + timedelta(days=offset)


@pytest.fixture(autouse=True)
def _noon(time_machine):
    time_machine.move_to(datetime(2030, 5, 10, 11, tzinfo=UTC))


@pytest.fixture
def pack(site):
    return Pack.objects.get(slug="daily-five")


@pytest.fixture
def approved(editor):
    return lambda answer, **options: approve(
        make_round(answer, pack="daily-five", **options), editor
    )


@pytest.fixture
def put(editor, pack):
    return lambda round, on: scheduling.edition_put(actor=editor, pack=pack, day=on, round=round)


def schedule():
    return [((e.date - TODAY).days, e.number, e.revision.answer) for e in Edition.objects.all()]


def test_put_swap_move_and_clear_keep_numbers_in_date_order(editor, pack, approved, put):
    put(approved("piano"), day(2))
    put(approved("lemon"), day(0))
    assert schedule() == [(0, 1, "lemon"), (2, 2, "piano")]
    scheduling.editions_swap(actor=editor, pack=pack, first=day(0), second=day(2))
    scheduling.editions_swap(actor=editor, pack=pack, first=day(2), second=day(5))
    assert schedule() == [(0, 1, "piano"), (5, 2, "lemon")]
    scheduling.edition_clear(actor=editor, pack=pack, day=day(0))
    assert schedule() == [(5, 1, "lemon")]


def test_what_cannot_be_scheduled(editor, approved, put, draft):
    past = make_edition("lemon", day(-9)).revision.round
    twin = approved("chair")
    listed = approve(make_round("chair"), editor)
    for round, on, message in [
        (draft, day(1), "isn’t approved"),
        (listed, day(1), "is in Five-letter bank"),
        (twin, day(1), "already the answer of the listed round"),
        (past, day(1), "already the edition for 1 May 2030"),
        (approved("dream"), day(-1), "in the past"),
    ]:
        with pytest.raises(Refused, match=message):
            put(round, on)


def test_an_author_cannot_schedule(author, pack):
    with pytest.raises(PermissionDenied):
        scheduling.editions_fill(actor=author, pack=pack, days=1)


def test_a_played_date_locks_and_can_only_be_withdrawn(editor, pack, approved, put, api, stranger):
    put(approved("piano"), TODAY)
    withdraw = {"actor": editor, "pack": pack, "day": TODAY}
    with pytest.raises(Refused, match="Only a locked edition"):
        scheduling.edition_withdraw(**withdraw, reason="In the news")
    api.start(daily="five")
    with pytest.raises(Refused, match="locked"):
        put(approved("lemon"), TODAY)
    with pytest.raises(Refused, match="Say why"):
        scheduling.edition_withdraw(**withdraw, reason=" ")
    scheduling.edition_withdraw(**withdraw, reason="In the news")
    assert AuditEntry.objects.first().reason == "In the news"
    assert stranger.post("/plays", {"daily": "five"}).status_code == 404
    assert api.guess("piano")["status"] == "solved"


def test_filling_skips_set_dates_mixes_tiers_and_repeats_no_answer(editor, pack, approved, put):
    put(approved("ocean"), day(1))
    for answer in ("piano", "lemon", "chair", "dream"):
        approved(answer, difficulty="gentle")
    for answer in ("batch", "catch", "hatch", "latch", "latch"):
        approved(answer, difficulty="expert")
    filled = scheduling.editions_fill(actor=editor, pack=pack, days=30)
    assert filled == [day(0), *map(day, range(2, 9))]
    assert len({answer for *_, answer in schedule()}) == 9
    tiers = [e.revision.difficulty for e in Edition.objects.filter(date__in=filled)]
    assert all(set(tiers[at : at + 2]) == {"gentle", "expert"} for at in range(0, 8, 2))
    with pytest.raises(Refused, match="no approved round left"):
        scheduling.editions_fill(actor=editor, pack=pack, days=1)


def test_filling_is_not_in_the_same_order_each_time(editor, pack, approved):
    for answer in ("piano", "lemon", "chair", "dream", "ocean", "music"):
        approved(answer)
    orders = set()
    for _ in range(5):
        Edition.objects.all().delete()
        scheduling.editions_fill(actor=editor, pack=pack, days=6)
        orders.add(tuple(schedule()))
    assert len(orders) > 1


def test_the_outlook_counts_to_the_first_gap_and_names_each(pack):
    for answer, offset in (("piano", 0), ("lemon", 1), ("chair", 4), ("dream", 6)):
        make_edition(answer, day(offset))
    found = outlook(pack)
    assert (found.days_left, found.is_low) == (2, True)
    assert found.gaps == [Gap(day(2), day(3)), Gap(day(5), day(5))]


def test_numbers_hold_when_tomorrow_is_played_before_today(pack, approved, put, api):
    put(approved("piano"), day(0))
    put(approved("lemon"), day(1))
    api.start(daily="five", timezone="Pacific/Kiritimati")
    put(approved("chair"), day(2))
    assert schedule() == [(0, 1, "piano"), (1, 2, "lemon"), (2, 3, "chair")]
