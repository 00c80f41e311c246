"""What people type stays text, wherever it is shown."""

import csv
import html
import io
import logging
import re

from tests.security.admin_doors import ADMIN_DOORS
from tests.security.public_doors import PUBLIC_DOORS
from tests.security.world import PLANTED, markup
from wordded.logs import SafeFormatter


def replies(world):
    """Every page and every form's result, as each of those who are shown different things."""
    for roles, doors in [(("owner", "banned"), PUBLIC_DOORS), (("administrator",), ADMIN_DOORS)]:
        for role in roles:
            for door in doors:
                url = door.url(world)
                with world.visit(role) as client:
                    if role in (door.post or ()):
                        yield url, door.send(client, url, door.fields(world), follow=True)
                    yield url, client.get(url)


def test_pages_and_exports_show_planted_markup_as_text(world):
    in_pages, in_exports = set(), set()
    for url, reply in replies(world):
        assert "<x-" not in str(reply.headers), url
        assert reply["X-Content-Type-Options"] == "nosniff", url
        if reply["Content-Type"].startswith("text/csv"):
            cells = [cell for row in csv.reader(io.StringIO(reply.text)) for cell in row]
            assert not [cell for cell in cells if cell.startswith("=")], url
            in_exports.update(re.findall(r"<x-(\w+)>", reply.text))
        elif "json" not in reply["Content-Type"]:
            # This covers the charts too, whose SVG is part of the page.
            assert "<x-" not in reply.text, url
            assert "=\"'" not in reply.text, url
            in_pages.update(re.findall(r"<x-(\w+)>", html.unescape(reply.text)))
    assert in_pages == set(PLANTED.split())
    assert in_exports >= {"title", "meaning", "said"}


def test_a_fragment_shows_markup_as_text(world):
    with world.visit("other") as client:
        for word in (markup("sent"), "crane"):
            reply = client.post("/rounds/listed/", {"word": word}, headers={"HX-Request": "true"})
            assert "<x-" not in reply.text
    assert markup("meaning") in html.unescape(reply.text)


def test_a_request_cannot_forge_a_log_line(world, settings, caplog):
    settings.LOG_REQUESTS = True
    forged = "%0A2030-01-01 ERROR forged"
    with caplog.at_level(logging.INFO), world.visit("visitor") as client:
        client.get(f"/rounds/{forged}/?q={forged}")
        client.get("/", headers={"Host": "a\nforged"})
        client.post("/accounts/login/", {"username": "a\nforged", "password": "b"})
        client.handler.enforce_csrf_checks = True
        client.post(f"/admin/accounts/user/{forged}/", headers={"Origin": "a\nforged"})
        client.post(f"/accounts/link/{world.names['invitation']}/")
    lines = [SafeFormatter().format(record).split("\nTraceback:")[0] for record in caplog.records]
    assert len(lines) >= 5
    assert not [line for line in lines if "\n" in line or world.names["invitation"] in line]
