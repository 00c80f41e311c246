import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from editorial.days import desk_today
from stats.evidence.models import Pilot
from tests.factories import make_round, make_staff
from tests.stats.evidence.helpers import fit, make_pilot, make_plays


@pytest.fixture
def desk(page, client, site, live_server):
    client.force_login(make_staff("edith", "Editor"))
    session = client.cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    return page


def test_an_editor_picks_rounds_and_gets_a_link_to_share(desk, crane):
    draft = make_round("fjord", slug="a-draft", live=False)
    desk.goto("/admin/stats/pilot/add/")
    desk.get_by_label("Name").fill("Winter")
    desk.get_by_label("Last day").fill(desk_today().isoformat())
    desk.locator("#id_rounds_from").select_option(str(draft.pk))
    desk.get_by_role("button", name="Choose selected rounds").click()
    desk.get_by_role("button", name="Save", exact=True).click()
    link = desk.get_by_label("The link to share").input_value()
    assert set(Pilot.objects.get().rounds.all()) == {crane, draft}
    desk.goto(link)
    expect(desk.get_by_role("heading", name="Winter")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_charts_pass_axe_and_fit_a_phone(desk, crane, scheme):
    pilot = make_pilot(crane)
    make_plays(crane, [6, 7, 7] * 5)
    fit()
    desk.emulate_media(color_scheme=scheme)
    desk.set_viewport_size({"width": 320, "height": 568})
    for path in ("fit/", f"estimate/round/{crane.pk}/", f"pilot/{pilot.pk}/results/"):
        desk.goto(f"/admin/stats/{path}")
        expect(desk.locator("svg.chart").first).to_be_visible()
        # Preloading would copy the admin's imported styles into the page, against the CSP.
        results = Axe().run(desk, context="#content", options={"preload": False})
        assert results.violations_count == 0, results.generate_report()
        assert desk.evaluate("document.documentElement.scrollWidth") == 320
