from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from editorial.models import Pack, Suggestion
from tests.e2e.pages import PHONE, PlayPage, assert_accessible
from tests.e2e.test_accounts import choose_name, submit_credentials
from tests.factories import make_edition, make_round

NOON = datetime(2030, 5, 10, 11, tzinfo=UTC)
TODAY = date(2030, 5, 10)
DAY = timedelta(days=1)


@pytest.fixture
def editions(site, time_machine):
    time_machine.move_to(NOON)
    make_edition("piano", TODAY, number=1)
    make_edition("lemon", TODAY + DAY, number=2)
    make_edition("planet", TODAY, pack="daily-six")


@pytest.fixture
def device(new_page, editions):
    """Its clock agrees with the server's."""

    def open_page(now=NOON, **options):
        page = new_page(**options)
        page.clock.install(time=now)
        return page

    return open_page


def test_two_dailies_two_devices_a_streak_and_a_place_on_the_board(device, time_machine):
    phone = device(**PHONE)
    PlayPage(phone).open("/daily/").guess("slate", "piano")
    PlayPage(phone).open("/daily/six/").guess("silver")
    phone.goto("/accounts/signup/")
    submit_credentials(phone, "ada", "Create account")
    choose_name(phone, "Ada")

    laptop = device()
    laptop.goto("/accounts/login/?next=/daily/six/")
    submit_credentials(laptop, "ada", "Sign in")
    game = PlayPage(laptop)
    expect(game.marked).to_have_count(1)
    laptop.wait_for_load_state()
    game.guess("planet")
    expect(game.heading).to_have_text("Solved in 2")

    time_machine.shift(DAY)
    game.open("/daily/").guess("slate", "lemon")
    streaks = [
        d["current_streak"] for d in laptop.request.get("/api/v1/me/stats").json()["dailies"]
    ]
    assert streaks == [2, 1]
    laptop.goto("/leaderboard/")
    expect(laptop.get_by_role("row").filter(has_text="Ada")).to_be_visible()


def test_the_browsers_zone_decides_the_day(device):
    page = device(timezone_id="Pacific/Kiritimati")
    page.goto("/daily/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Daily five No. 2")


def test_the_countdown_ends_by_offering_the_new_word(device):
    page = device()
    PlayPage(page).open("/daily/").guess("piano")
    expect(page.locator("daily-countdown")).to_contain_text("Next word in 11 h 59 min")
    page.clock.fast_forward("12:01:00")
    expect(page.get_by_role("link", name="A new word is ready")).to_be_visible()


def test_a_missing_word_is_suggested_with_one_click(game):
    game.enter("zorbs")
    game.button("Suggest it").click()
    expect(game.message).to_contain_text("Thank you")
    expect(game.input).to_have_value("zorbs")
    assert Suggestion.objects.get().word == "zorbs"


def test_after_dark_warns_then_deals_round_after_round_in_neon(page, site):
    make_round("bumph", pack="after-dark")
    Pack.objects.filter(slug="after-dark").update(is_open=True)
    page.goto("/endless/")
    assert_accessible(page)
    page.get_by_role("link", name="After Dark").click()
    assert_accessible(page)
    with page.expect_navigation():
        page.get_by_role("button", name="I understand").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "neon")
    game = PlayPage(page)
    game.guess("color", "bumph")
    game.button("New round").click()
    expect(game.marked).to_have_count(0)
