"""A tile or key depends only on its letter and mark, so each is rendered once and kept."""

from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from game.boards import Key
from wordded.deduction.marks import Guess, Mark

register = template.Library()


@register.filter
def tiles(guess: Guess) -> SafeString:
    return mark_safe("".join(_tile(letter, mark) for letter, mark in guess.tiles))


@register.filter
def keys(row: list[Key], out_of_band: bool = False) -> SafeString:
    return mark_safe("".join(_key(key, out_of_band) for key in row))


@cache
def _tile(letter: str, mark: Mark) -> str:
    return render_to_string("game/_tile.html", {"letter": letter, "mark": mark}).strip()


@cache
def _key(key: Key, out_of_band: bool) -> str:
    return render_to_string("game/_key.html", {"key": key, "oob_key": out_of_band}).strip()
