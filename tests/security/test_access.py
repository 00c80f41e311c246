"""Walks every address as each kind of person, against the two tables of who may do what."""

import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, resolve

from tests.security.admin_doors import ADMIN_DOORS
from tests.security.doors import EVERYONE
from tests.security.public_doors import PUBLIC_DOORS

DOORS = [*PUBLIC_DOORS, *ADMIN_DOORS]
WRITE = re.compile(r'(?:INSERT(?: OR IGNORE)? INTO|UPDATE|DELETE FROM) "(\w+)"')
# Looking can record that an answer was seen, or fill a cache.
TRACES_OF_LOOKING = {"editorial_sighting", "assistant_storedanalysis", "stats_ledger"}


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern).removeprefix("^")
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        else:
            yield route


def is_turned_away(reply):
    to_sign_in = re.match(r"/(accounts|admin)/login/", reply.get("Location", ""))
    return reply.status_code in (403, 404, 405) or bool(to_sign_in)


def knock(world, role, door, method):
    """Returns the reply, and the tables that were written to."""
    url = door.url(world)
    with world.visit(role) as client, CaptureQueriesContext(connection) as queries:
        reply = client.get(url) if method == "GET" else door.send(client, url, door.fields(world))
        return reply, {found[1] for query in queries if (found := WRITE.match(query["sql"]))}


def fault(world, role, door, method):
    reply, written = knock(world, role, door, method)
    is_acting = method == "POST" and door.post is not None
    may = role in (door.post if is_acting else door.get)
    if reply.status_code >= 500 or (reply.status_code == 400 and may):
        return f"failed with {reply.status_code}"
    if may and is_turned_away(reply) and (is_acting or method == "GET"):
        return f"was turned away with {reply.status_code}"
    # Django's lists answer an action that isn't on offer with a warning, and the list again.
    sees_list = is_acting and "_selected_action" in door.form and role in door.get
    if not may and not is_turned_away(reply) and not sees_list:
        return f"was let in with {reply.status_code}"
    changed = written - TRACES_OF_LOOKING if may else written
    if changed and not (may and is_acting):
        return f"changed {sorted(changed)}"
    return None


def test_every_url_is_in_a_table(world):
    listed = {resolve(door.url(world).partition("?")[0]).route for door in DOORS}
    assert set(routes(get_resolver().url_patterns)) - listed == set()


@pytest.mark.parametrize("role", sorted(EVERYONE))
def test_each_may_do_what_the_tables_say_and_no_more(world, role):
    gets = {door.address: door for door in DOORS}.values()
    visits = [*((door, "GET") for door in gets), *((door, "POST") for door in DOORS)]
    faults = [
        f"{method} {door.address} {door.form if method == 'POST' else ''}: {found}"
        for door, method in visits
        if (found := fault(world, role, door, method))
    ]
    assert not faults, "\n".join(faults)


def test_no_form_works_without_its_csrf_token(world):
    for door in (door for door in DOORS if door.post):
        forger = Client(enforce_csrf_checks=True)
        forger.cookies = world.cookies["owner" if "owner" in door.post else "administrator"]
        reply = door.send(forger, door.url(world), door.fields(world))
        assert reply.status_code == 403, door
