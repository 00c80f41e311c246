import pytest
from playwright.sync_api import expect

from tests.e2e.pages import PlayPage, assert_accessible, choose_theme

LOOKS = [
    ("System", "light"),
    ("System", "dark"),
    ("Light", "dark"),
    ("Dark", "light"),
    ("High contrast", "light"),
    ("High contrast", "dark"),
    ("Neon", "light"),
]
TEXTS = ("ink", "muted", "accent", "alert")
PAIRS = [(text, ground) for text in TEXTS for ground in ("paper", "raised")] + [
    (f"on-{ground}", ground) for ground in ("accent", "correct", "elsewhere", "absent", "key")
]
RUNNING = "document.getAnimations().map(animation => animation.animationName)"


def colour(page, value):
    channels = page.evaluate(
        """value => {
            const probe = document.body.appendChild(document.createElement("i"));
            probe.style.color = value;
            return getComputedStyle(probe).color.match(/\\d+/g);
        }""",
        value,
    )
    return [int(channel) / 255 for channel in channels]


def luminance(page, token):
    channels = colour(page, f"var(--{token})")
    red, green, blue = (c / 12.92 if c < 0.04 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(("theme", "scheme"), LOOKS)
def test_axe_finds_nothing(new_page, crane, theme, scheme):
    page = new_page(color_scheme=scheme)
    choose_theme(page, theme)
    assert_accessible(page)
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
    # Light and Dark are the two faces of System.
    if theme not in ("Light", "Dark"):
        for path in ("/", "/how-to-play/", "/credits/", "/nowhere/"):
            page.goto(path)
            assert_accessible(page)


@pytest.mark.parametrize(("theme", "scheme"), LOOKS)
def test_the_colours(new_page, site, theme, scheme):
    """Axe can't judge text on a gradient, and doesn't look at the tiles."""
    page = new_page(color_scheme=scheme)
    choose_theme(page, theme)
    for pair in PAIRS:
        darker, lighter = sorted(luminance(page, token) + 0.05 for token in pair)
        assert lighter / darker >= (7 if theme == "High contrast" else 4.5), pair
    is_dark = theme in ("Dark", "Neon") or (scheme == "dark" and theme != "Light")
    assert (luminance(page, "paper") < 0.1) == is_dark
    bar = page.locator(f"[name=theme-color][media*={scheme}]").get_attribute("content")
    assert colour(page, bar) == colour(page, "var(--paper)")


def test_a_theme_can_be_chosen_from_a_round_without_javascript(new_page, crane):
    page = PlayPage(new_page(java_script_enabled=False)).open().page
    page.get_by_role("link", name="Settings").click()
    page.get_by_role("button", name="High contrast").click()
    page.get_by_role("link", name="Back to the round").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Standard word 1")
    expect(page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")


@pytest.mark.parametrize(
    ("theme", "motion", "expected"),
    [
        ("Neon", "no-preference", {"cycle", "drift", "fall"}),
        ("Neon", "reduce", set()),
        ("Dark", "no-preference", set()),
    ],
)
def test_only_neon_moves_and_only_if_motion_is_welcome(new_page, crane, theme, motion, expected):
    page = new_page(reduced_motion=motion)
    choose_theme(page, theme)
    game = PlayPage(page).open()
    game.guess("crane")
    # The nameless one only delays hiding the input, for screen readers.
    assert set(page.evaluate(RUNNING)) - {"flip", None} == expected
    fonts = page.evaluate("document.fonts.ready.then(all => [...all].map(font => font.status))")
    assert fonts == ["loaded", "loaded"] * (theme == "Neon")
