"""The installed app, against the real server with its hashed file names."""

import pytest
from playwright.sync_api import expect

from benchmarks.page_weight import first_visit
from game.device import offline
from tests.e2e.pages import PlayPage, assert_accessible, choose_theme
from tests.servers import serving

BUDGET = 45_000
WORDS = "/offline/words.json"
STORED = """async () => {
    const opened = await Promise.all((await caches.keys()).map(name => caches.open(name)));
    const requests = await Promise.all(opened.map(cache => cache.keys()));
    return requests.flat().map(request => new URL(request.url).pathname);
}"""
IS_CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture
def app(server, open_browser):
    game = PlayPage(open_browser(server.url, service_workers="allow")).open()
    wait_until(game.page, lambda: game.page.evaluate(IS_CONTROLLED))
    return game


def wait_until(page, is_ready):
    for _ in range(200):
        if is_ready():
            return
        page.wait_for_timeout(50)
    pytest.fail("The service worker never got there.")


def wait_until_stored(page, name):
    wait_until(page, lambda: any(name in path for path in page.evaluate(STORED)))


def go_offline(page):
    """The browser's ordinary cache is emptied too, so that only the worker can help."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)


def reveal(game, tool):
    game.page.get_by_role("button", name=tool, exact=True).click()
    game.button("Reveal the answer").click()
    expect(game.heading).to_have_text("Revealed")


def test_go_offline_reload_finish_a_round_and_come_back(app):
    page = app.page
    app.guess("slate")
    assert WORDS not in page.evaluate(STORED)
    reveal(app.open("/rounds/standard-2/"), "Hint")
    wait_until_stored(page, WORDS)

    app.open()
    go_offline(page)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Offline practice")
    expect(page.locator("[data-choose-length][aria-current]")).to_be_attached()
    app.guess("soare")
    page.reload()
    expect(app.marked).to_contain_text(["Soare"])
    app.guess(page.evaluate("JSON.parse(localStorage['wordded-round-5']).answer"))
    expect(app.heading).to_have_text("Solved in 2")

    page.context.set_offline(False)
    page.get_by_role("link", name="Back to the site").click()
    expect(app.marked).to_contain_text(["Slate"])


def test_with_no_words_yet_it_says_so_and_returns_by_itself(app):
    go_offline(app.page)
    app.page.reload()
    expect(app.page.get_by_role("heading", level=1)).to_have_text("No connection")
    assert_accessible(app.page)
    app.page.context.set_offline(False)
    expect(app.page.get_by_role("heading", level=1)).to_have_text("Standard word 1")


def test_installing_fetches_the_words_and_the_theme_works_offline(app):
    page = app.page
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    wait_until_stored(page, WORDS)
    choose_theme(page, "Neon")
    wait_until_stored(page, "unbounded")
    go_offline(page)
    app.open("/")
    expect(page.get_by_role("heading", name="Offline practice")).to_have_css(
        "color", "rgb(255, 95, 210)"
    )
    assert_accessible(page)
    page.context.set_offline(False)
    expect(page.get_by_role("heading", level=1)).to_have_text("Word Deduction")


def test_no_page_is_stored_and_the_admin_api_and_sign_in_are_left_alone(app):
    app.guess("slate")
    assert app.page.goto("/").from_service_worker
    for path in ("/admin/", "/api/v1/rounds", "/accounts/login/"):
        assert not app.page.goto(path).from_service_worker
    assert app.page.goto("/how-to-play").url.endswith("/how-to-play/")
    kept = [path for path in app.page.evaluate(STORED) if not path.startswith("/static/")]
    assert kept == ["/offline/notice/"]


def test_a_new_release_takes_over_on_the_next_visit(new_page, site, monkeypatch):
    page = new_page(service_workers="allow")
    page.goto("/offline/")
    wait_until_stored(page, WORDS)
    (old,) = set(page.evaluate("caches.keys()")) - {"wordded-words"}
    revised = offline.practice_page().replace("Offline practice", "Revised")
    for module in ("offline", "views"):
        monkeypatch.setattr(f"game.device.{module}.practice_page", lambda: revised)
    page.goto("/")
    wait_until(page, lambda: old not in page.evaluate("caches.keys()"))
    go_offline(page)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Revised")


def test_a_first_visit_is_light_and_nothing_shifts(browser, server):
    visit = first_visit(browser, f"{server.url}/rounds/standard-1/")
    assert any("htmx" in url for url in visit.page)
    assert any("no-connection" in url for url in visit.background)
    assert sum((visit.page | visit.background).values()) <= BUDGET
    assert visit.layout_shift == 0
