import pytest
from playwright.sync_api import expect

from editorial.models import SiteSettings
from tests.e2e.pages import PlayPage
from tests.factories import make_round


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (390, 844), (1280, 800)])
@pytest.mark.parametrize("is_demo", [False, True])
def test_board_and_keyboard_fit_without_scrolling(new_page, site, width, height, is_demo):
    SiteSettings(pk=1, is_simulated=is_demo).store()
    make_round("planet", slug="gentle-1", pack="bank-six", difficulty="gentle")
    page = new_page(viewport={"width": width, "height": height})
    game = PlayPage(page).open("/rounds/gentle-1/")
    for part in (page.locator("#row-1"), page.locator("#row-6"), game.key("p"), game.key("m")):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".simulated")).to_have_count(int(is_demo))
    size = page.evaluate("[document.body.scrollWidth, document.documentElement.scrollHeight]")
    assert size == [width, height]


@pytest.mark.parametrize(("motion", "animation"), [("no-preference", "flip"), ("reduce", "none")])
def test_tiles_flip_unless_motion_is_reduced(new_page, crane, motion, animation):
    game = PlayPage(new_page(reduced_motion=motion)).open()
    game.guess("slate")
    expect(game.marked.locator(".tile").first).to_have_css("animation-name", animation)


def test_nothing_is_loaded_from_another_site(page, crane, live_server):
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    PlayPage(page).open().guess("crane")
    assert urls
    assert all(url.startswith(live_server.url) for url in urls)
