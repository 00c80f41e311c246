import pytest

from tests.stats.records.people import Person, moment


@pytest.fixture(autouse=True)
def _monday(site, time_machine):
    time_machine.move_to(moment(0))


@pytest.fixture
def ada(site):
    return Person("Ada")
