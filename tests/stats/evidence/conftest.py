import pytest
from django.test import Client

from tests.factories import make_staff


@pytest.fixture
def editor(site):
    return make_staff("edith", "Editor")


@pytest.fixture
def analyst(site):
    return make_staff("anna", "Analyst")


@pytest.fixture
def signed_in():
    def sign_in(user):
        client = Client()
        client.force_login(user)
        return client

    return sign_in
