import pytest

from accounts.models import User


@pytest.fixture
def invited(client, site):
    client.force_login(User.objects.create_user("ada", is_invited=True))
    return client


@pytest.fixture
def file(tmp_path):
    def write(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
