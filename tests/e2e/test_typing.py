from playwright.sync_api import expect

from game.models import Move
from tests.factories import MISSES


def release(game, held):
    for _ in range(1000):
        if not held:
            game.page.wait_for_timeout(10)
    held.pop().continue_()


def test_a_letter_appears_with_no_request(game):
    held = game.hold_requests()
    game.page.keyboard.type("cra")
    game.expect_row(1, "cra")
    assert held == []


def test_a_refusal_keeps_the_letters_for_correction(game):
    game.enter("cranz")
    expect(game.message).to_have_text("CRANZ is not in the dictionary.")
    game.expect_row(1, "cranz")
    game.page.keyboard.press("Backspace")
    game.guess("e")


def test_enter_twice_on_guess_five_spends_one_guess(game):
    game.guess(*MISSES[:4])
    game.enter("slate")
    game.page.keyboard.press("Enter")
    expect(game.message).to_contain_text("1 guess left")
    game.guess("crane")
    expect(game.heading).to_have_text("Solved in 6")


def test_words_typed_while_a_guess_is_in_flight_keep_their_order(game):
    held = game.hold_requests()
    game.enter("moist")
    game.enter("slate")
    game.page.keyboard.type("cra")
    game.expect_row(3, "cra")
    release(game, held)
    release(game, held)
    expect(game.marked).to_contain_text(["Moist", "Slate"])
    game.expect_row(3, "cra")


def test_letters_typed_ahead_of_a_refusal_wait_for_it_to_be_mended(game):
    held = game.hold_requests()
    game.enter("slatz")
    game.page.keyboard.type("cra")
    release(game, held)
    expect(game.input).to_have_value("slatz")
    game.page.keyboard.press("Backspace")
    game.enter("e")
    release(game, held)
    expect(game.marked).to_have_count(1)
    expect(game.input).to_have_value("cra")


def test_shortcuts_and_dead_keys_type_nothing_and_are_left_to_the_browser(game):
    for key in ({"key": "R", "ctrlKey": True, "shiftKey": True}, {"key": "Dead"}):
        for target in ("body", "#word"):
            assert game.page.locator(target).evaluate(
                "(on, key) => on.dispatchEvent("
                "new KeyboardEvent('keydown', {...key, bubbles: true, cancelable: true}))",
                key,
            )
    game.expect_row(1, "")


def test_letters_arrive_through_input_events_alone(game):
    game.page.keyboard.insert_text(" Éclat ")
    game.expect_row(1, "Eclat")
    game.input.fill("fjørd")
    game.expect_row(1, "fjord")


def test_letters_arrive_from_a_composing_keyboard(game):
    session = game.page.context.new_cdp_session(game.page)
    session.send("Input.imeSetComposition", {"text": "cra", "selectionStart": 3, "selectionEnd": 3})
    game.expect_row(1, "cra")
    session.send("Input.insertText", {"text": "crane "})
    game.guess("")


def test_typing_works_wherever_the_focus_has_strayed(game):
    game.page.get_by_role("heading", level=1).click()
    game.guess("slate")


def test_enter_after_clicking_a_key_or_help_submits_the_guess(game):
    game.page.keyboard.type("slat")
    game.key("e").click()
    game.guess("")
    game.page.keyboard.type("moist")
    game.button("Help").click()
    expect(game.input).to_be_focused()
    game.guess("")
    assert Move.objects.count() == 2


def test_enter_after_tab_activates_the_focused_button(game):
    game.page.keyboard.type("slate")
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        game.page.keyboard.press(key)
    expect(game.page.get_by_role("dialog", name="Change mode")).to_be_visible()
    assert not Move.objects.exists()


def test_quick_taps_give_both_letters_and_only_double_tap_zoom_is_off(phone):
    boxes = [phone.key(letter).bounding_box() for letter in "er"]
    for box in boxes:
        phone.page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    phone.expect_row(1, "er")
    expect(phone.key("e")).to_have_css("touch-action", "manipulation")
    assert "scalable" not in phone.page.locator("[name=viewport]").get_attribute("content")


def test_a_dropped_reply_keeps_the_letters_and_the_retry_spends_one_row(game):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    # So that the page doesn't retry by itself first.
    game.page.route("**/manifest.webmanifest", lambda route: route.abort())
    game.page.route(game.page.url, lose_the_reply, times=1)
    game.enter("slate")
    expect(game.message).to_contain_text("No connection")
    game.expect_row(1, "slate")
    game.guess("")
    game.expect_row(2, "")
    assert Move.objects.count() == 1


def test_a_guess_made_offline_is_sent_when_the_connection_returns(game):
    game.page.context.set_offline(True)
    expect(game.message).to_contain_text("No connection")
    game.enter("slate")
    expect(game.input).to_have_value("slate")
    game.page.context.set_offline(False)
    expect(game.marked).to_contain_text(["Slate"])


def test_a_word_changed_while_offline_waits_for_enter(game):
    game.page.context.set_offline(True)
    game.enter("crate")
    expect(game.input).to_have_value("crate")
    game.input.fill("crane")
    game.page.context.set_offline(False)
    expect(game.message).to_have_text("Connected again.")
    expect(game.input).to_have_value("crane")
    assert not Move.objects.exists()


def test_a_lost_hint_is_asked_for_again_though_the_device_never_went_offline(game):
    game.page.route(game.page.url, lambda route: route.abort(), times=1)
    game.page.get_by_role("button", name="Hint", exact=True).click()
    game.button("The first letter").click()
    expect(game.message).to_have_text("Hint: The 1st letter is C.")
    assert Move.objects.count() == 1
