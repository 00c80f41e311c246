import pytest
from playwright.sync_api import expect

from tests.e2e.pages import PlayPage, assert_accessible
from tests.stats.records.people import Person, edition, moment


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_win_extends_the_streak_and_takes_the_lead(
    new_page, site, live_server, time_machine, scheme
):
    ada = Person("Ada").plays(3, "hard", 3)
    Person("W" * 20).plays(4, "lost", 5)
    time_machine.move_to(moment(3))
    edition(3)
    page = new_page(color_scheme=scheme, viewport={"width": 320, "height": 568})
    page.clock.set_fixed_time(moment(3))
    session = ada.client().cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])

    game = PlayPage(page).open("/daily/")
    expect(game.key("m")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("complementary")).not_to_be_in_viewport()
    game.guess("moist", "build", "react")
    expect(page.get_by_role("complementary").get_by_role("listitem").first).to_contain_text("Ada")
    assert_accessible(page)

    page.get_by_role("link", name="The full leaderboard").click()
    page.get_by_role("link", name="All time").click()
    expect(page.get_by_role("row", name="Ada (you)")).to_contain_text("1, gold")
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.get_by_role("main").get_by_role("link", name="Your statistics").click()
    expect(page.locator(".figures dd")).to_have_text(["4", "100%", "4", "4"])
    row = page.get_by_role("row", name="3 3 0").bounding_box()
    bar = page.locator(".chart rect").last.bounding_box()
    assert row["y"] < bar["y"] < bar["y"] + bar["height"] < row["y"] + row["height"]
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
