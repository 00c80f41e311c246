import json

import pytest

from game.models import Move, Play
from tests.releases.making import facts_kept, facts_printed, release_unpack, releases
from wordded import __version__


def test_this_version_is_kept_with_every_kind_of_play_and_move():
    facts = facts_kept(__version__)
    assert {play["kind"] for play in facts["plays"]} == set(Play.Kind)
    assert {move["kind"] for play in facts["plays"] for move in play["moves"]} == set(Move.Kind)
    assert {review["is_simulated"] for review in facts["reviews"]} == {True}
    assert facts["editions"]
    assert facts["who_the_password_fits"]


@pytest.mark.slow
@pytest.mark.parametrize("version", releases())
def test_an_upgrade_keeps_every_play_review_and_edition(tmp_path, version):
    site = release_unpack(tmp_path / "site", version)
    site.run("setup")
    assert json.loads(facts_printed(site)) == facts_kept(version)
