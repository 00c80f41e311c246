import pytest
from playwright.sync_api import expect

from tests.e2e.pages import PlayPage, assert_accessible
from tests.factories import make_round


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(new_page, crane, scheme):
    page = new_page(color_scheme=scheme)
    game = PlayPage(page).open()
    game.guess("eerie")
    game.enter("zzzzz")
    expect(game.message).to_contain_text("not in the dictionary")
    assert_accessible(page)
    page.get_by_role("button", name="Hint", exact=True).click()
    assert_accessible(page)
    game.button("Reveal the answer").click()
    expect(game.heading).to_be_focused()
    assert_accessible(page)
    for path in ("/", "/how-to-play/", "/credits/", "/nowhere/"):
        page.goto(path)
        assert_accessible(page)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (390, 844), (1280, 800)])
def test_board_and_keyboard_fit_without_scrolling(new_page, site, width, height):
    make_round("planet", slug="gentle-1", pack="bank-six", difficulty="gentle")
    page = new_page(viewport={"width": width, "height": height})
    game = PlayPage(page).open("/rounds/gentle-1/")
    for part in (page.locator("#row-1"), page.locator("#row-6"), game.key("p"), game.key("m")):
        expect(part).to_be_in_viewport(ratio=0.99)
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
