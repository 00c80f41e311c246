from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import User
from assistant.models import OperatorList

LISTS = "/admin/assistant/operatorlist/"


def upload(client, content):
    data = {"kind": "past_answers", "file": SimpleUploadedFile("used.txt", content)}
    return client.post(f"{LISTS}add/", data, follow=True)


def test_an_administrator_replaces_and_clears_a_list(admin_client):
    upload(admin_client, b"crane")
    assert "2 words, 2 added, 1 removed" in upload(admin_client, b"crate\ntrace").text
    assert "is not a word" in upload(admin_client, b"cr@ne").text
    stored = OperatorList.objects.get()
    assert stored.words == "crate trace"
    assert "used.txt" in admin_client.get(f"{LISTS}{stored.pk}/change/").text
    admin_client.post(f"{LISTS}{stored.pk}/delete/", {"post": "yes"})
    assert not OperatorList.objects.exists()


def test_other_staff_are_kept_out(client, db):
    client.force_login(User.objects.create_user("ed", is_staff=True))
    assert (client.get(LISTS).status_code, upload(client, b"crane").status_code) == (403, 403)
