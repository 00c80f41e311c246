import pytest

from tests.factories import make_round, make_staff


@pytest.fixture
def editor(site):
    return make_staff("editor", "Editor")


@pytest.fixture
def author(site):
    return make_staff("author", "Author")


@pytest.fixture
def desk(client, editor):
    client.force_login(editor)
    return client


@pytest.fixture
def draft(site):
    """Like a shipped one: it has no author."""
    return make_round("piano", pack="daily-five", slug="pool-1", meaning="Keys and hammers.")
