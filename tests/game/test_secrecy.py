"""Nothing that is sent may depend on the answer, beyond the marks and hints it has earned."""

import re

import pytest
from django.test import Client

from tests.factories import make_round
from tests.players import ApiPlayer, PagePlayer

# Against both answers these earn the same marks, and both answers begin with C.
ANSWERS = {"twin-1": ("crane", "A wading bird."), "twin-2": ("crate", "A slatted box.")}
GUESSES = ["build", "zzzzz", "jumpy", "folly", "build", "whizz", "bumph", "foggy"]
IDS = re.compile(
    r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\w{32,64}|[Tt]win(-| word )[12]|expires=[^;]+"
)


def transcript(replies):
    lines = []
    for reply in replies:
        headers = sorted((name, value) for name, value in reply.items() if name != "Expires")
        lines += [f"{reply.status_code} {headers} {reply.cookies}", reply.text]
    return [IDS.sub("ID", line) for line in lines]


def by_page(slug, *, htmx):
    player = PagePlayer(Client(), f"/rounds/{slug}/")
    yield player.open()
    moves = [{"word": word} for word in GUESSES]
    for move in [*moves, {"move": "extra-rows"}, {"move": "place"}, {"move": "strict"}]:
        yield player.send(htmx=htmx, **move)
        yield player.open()


def by_api(slug):
    api = ApiPlayer(Client())
    api.start(slug)
    for word in GUESSES:
        yield api.move("guesses", word=word)
    yield api.move("extra-rows")
    yield api.move("hints", kind="place")
    yield api.move("mode", mode="strict")
    yield api.post("/plays", {"round": slug})


@pytest.mark.parametrize(
    "replies",
    [
        pytest.param(lambda slug: by_page(slug, htmx=True), id="fragments"),
        pytest.param(lambda slug: by_page(slug, htmx=False), id="pages"),
        pytest.param(by_api, id="API"),
    ],
)
def test_two_answers_with_the_same_marks_differ_only_in_ids_and_titles(site, replies):
    for slug, (answer, meaning) in ANSWERS.items():
        make_round(answer, slug=slug, meaning=meaning)
    first, second = (transcript(replies(slug)) for slug in ANSWERS)
    assert first == second
    assert re.search("Not solved|not_solved", "".join(first)), "The play must reach its end"
