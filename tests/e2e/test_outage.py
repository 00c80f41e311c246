from django.db import OperationalError
from playwright.sync_api import expect

from game import services


def test_letters_are_kept_while_the_database_is_down(game, monkeypatch):
    def fail(visitor):
        raise OperationalError

    game.guess("slate")
    with monkeypatch.context() as outage:
        outage.setattr(services, "move_admit", fail)
        game.enter("crate")
        expect(game.message).to_have_text("The site couldn’t do that just now. Try again.")
        expect(game.input).to_have_value("crate")
    game.page.keyboard.press("Enter")
    expect(game.marked).to_have_count(2)
