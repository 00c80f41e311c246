"""Spoils one field, parameter or part of the path at a time, at every address in the tables."""

import re
from urllib.parse import parse_qsl, urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.security.admin_doors import ADMIN_DOORS
from tests.security.public_doors import PUBLIC_DOORS
from tests.security.world import markup

DATE = r"\d{4}-\d\d-\d\d"
HUGE = "9" * 30
BAD_TEXT = ["a\0b", HUGE, f"/{markup('sent')}\r\nX-Forged: 1"]
BAD_NUMBERS = ["9" * 4400, "²", "-1"]
"""More digits than Python will read, a digit that isn't a number, and one below nothing."""
BAD_DATES = ["0001-01-01", "9999-12-31"]
BAD_JSON = ["\ud800", 10**30, ["crane"], None]
BAD_FILES = [b"", b"\0\xff\xfe", b"PK\3\4", b"answer,meaning,difficulty\nmusic,a\0b,standard\n"]
ADMIN_PARAMETERS = ["q", "id__in"]

DOORS = [door for door in (*PUBLIC_DOORS, *ADMIN_DOORS) if door.get or door.post]


def spoiled(fields, *, is_json=False):
    """Yields what is wrong, and the fields with that one fault."""
    for name, good in fields.items():
        values = BAD_TEXT + BAD_JSON * is_json + BAD_NUMBERS * good.isdigit()
        for bad in values + BAD_DATES * bool(re.fullmatch(DATE, good)):
            yield f"{name}={bad!a:.20}", fields | {name: bad}


def role_for(door):
    return "administrator" if door.address.startswith(("/admin/", "/assistant/")) else "owner"


def part_of(door):
    match door.address.split("/"):
        case ["", "admin", "editorial" | "accounts" as app, *_]:
            return app
        case ["", "admin", *_]:
            return "other-admin"
    return "public"


def assert_all_coped(world, attempts):
    """Each attempt is a door, what is wrong, and a function that sends it from a browser."""
    faults = []
    for door, wrong, send in attempts:
        with world.visit(role_for(door)) as client:
            reply = send(client)
        if reply.status_code >= 500:
            cause = repr(reply.exc_info[1])[:80] if reply.exc_info else reply.status_code
            faults.append(f"{door.address} with {wrong}: {cause}")
        elif "html" in reply["Content-Type"] and "<x-sent>" in reply.text:
            faults.append(f"{door.address} with {wrong}: shown as markup")
    assert attempts
    assert not faults, "\n".join(faults)


def getting(url):
    return lambda client: client.get(url)


def posting(door, url, fields):
    return lambda client: door.send(client, url, fields)


def test_a_bad_query_string_is_refused_or_ignored(world):
    attempts = []
    for door in {door.address: door for door in DOORS if door.get}.values():
        path, _, query = door.url(world).partition("?")
        given = dict(parse_qsl(query, keep_blank_values=True))
        attempts += [
            (door, wrong, getting(f"{path}?{urlencode(bad)}")) for wrong, bad in spoiled(given)
        ]
        if re.fullmatch(r"/admin/\w+/\w+/", path):
            attempts += [
                (door, f"{name} huge", getting(f"{path}?{name}={HUGE}"))
                for name in ADMIN_PARAMETERS
            ]
    assert_all_coped(world, attempts)


def test_a_bad_number_or_date_in_a_path_is_refused(world):
    attempts = []
    for door in {door.address: door for door in DOORS}.values():
        path = door.url(world).partition("?")[0]
        for part in re.finditer(rf"(?<=/)(\d+|{DATE})(?=/)", path):
            values = [HUGE, "²"] if part[0].isdigit() else BAD_DATES
            for value in values:
                url = path[: part.start()] + value + path[part.end() :]
                send = posting(door, url, door.fields(world)) if door.post else getting(url)
                attempts.append((door, value, send))
    assert_all_coped(world, attempts)


@pytest.mark.parametrize("part", ["public", "editorial", "accounts", "other-admin"])
def test_a_bad_field_is_refused_or_ignored(world, part):
    attempts = {
        (door.address, wrong): (door, wrong, posting(door, door.url(world), bad))
        for door in DOORS
        if door.post and part_of(door) == part
        for wrong, bad in spoiled(door.fields(world), is_json=door.address.startswith("/api/"))
    }
    assert_all_coped(world, attempts.values())


def test_a_bad_file_is_refused(world):
    uploads = [
        (door, content, {"file": SimpleUploadedFile("x" * 300, content)})
        for door in DOORS
        if door.file and door.post
        for content in [*BAD_FILES, door.file]
    ]
    assert_all_coped(
        world,
        [
            (door, content, posting(door, door.url(world), door.fields(world) | upload))
            for door, content, upload in uploads
        ],
    )
