"""The words in which the tables say who may do what."""

from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from django.core.files.uploadedfile import SimpleUploadedFile

NOBODY = frozenset()
ADMINISTRATOR = frozenset({"administrator"})
EDITORS = ADMINISTRATOR | {"editor"}
AUTHORS = EDITORS | {"author"}
ANALYSTS = EDITORS | {"analyst"}
STAFF = AUTHORS | ANALYSTS
OWNER = frozenset({"owner"})
"""The player whose plays and pilot round the addresses name. "other" is another player."""
ACCOUNTS = STAFF | OWNER | {"other"}
PLAYERS = ACCOUNTS | {"visitor"}
BANNED = frozenset({"banned"})
EVERYONE = PLAYERS | BANNED


@dataclass(frozen=True)
class Door:
    """An address, who may GET it, and who may POST the form to it.

    With no `post`, a POST must change nothing and show nothing that a GET wouldn't.
    """

    address: str
    get: frozenset
    post: frozenset | None = None
    form: str = ""
    file: bytes = field(default=b"", repr=False)

    def url(self, world):
        return self.address.format(**world.names)

    def fields(self, world):
        return dict(parse_qsl(self.form.format(**world.names), keep_blank_values=True))

    def send(self, client, url, fields, **options):
        if url.startswith("/api/"):
            return client.post(url, fields, content_type="application/json", **options)
        upload = {"file": SimpleUploadedFile("file.csv", self.file)} if self.file else {}
        return client.post(url, upload | fields, **options)


def stock(model, row, *, view, add=NOBODY, change=NOBODY, delete=NOBODY, form="", file=b""):
    """The six addresses that Django's admin gives a model."""
    at = f"/admin/{model}/"
    return [
        Door(at, view),
        Door(f"{at}add/", add, add, form, file),
        Door(f"{at}{row}/", STAFF),  # It only forwards to the next.
        Door(f"{at}{row}/change/", view, change, form),
        Door(f"{at}{row}/history/", view),
        Door(f"{at}{row}/delete/", delete, delete, "post=yes"),
    ]


def action(model, name, row, *, view, act):
    form = f"action={name}&_selected_action={row}&index=0&select_across=0&reason=Because."
    return Door(f"/admin/{model}/", view, act, form)
