from django.contrib.auth.models import Permission
from django.test import Client

from accounts.models import Player, User

PASSWORD = "seven swans a-swimming"


def make_user(username, *, rights=(), **fields):
    user = User.objects.create_user(username, password=PASSWORD, is_staff=bool(rights), **fields)
    user.user_permissions.set(Permission.objects.filter(codename__in=rights))
    return user


def make_player(username, **fields):
    return Player.objects.create(user=make_user(username), **fields)


def client_for(user):
    client = Client()
    client.force_login(user)
    return client


def sign_in(
    username, password=PASSWORD, *, client=None, at="/accounts/login/", address="192.0.2.1"
):
    credentials = {"username": username, "password": password}
    return (client or Client()).post(at, credentials, REMOTE_ADDR=address)


def gets_in(*credentials, **options):
    client = Client()
    sign_in(*credentials, client=client, **options)
    return client.get("/api/v1/me").json()["signed_in"]


def act(client, model, action, *rows, **data):
    """Runs an admin action and follows it back to the list."""
    data = {"action": action, "_selected_action": [row.pk for row in rows], **data}
    return client.post(f"/admin/accounts/{model}/", data, follow=True)
