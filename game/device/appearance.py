"""Which theme a page is drawn in, and how a player's choice is kept."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from accounts.models import Player, User
from accounts.visitors import COOKIE_AGE, Visitor
from wordded.themes import Theme

THEME = "theme"
"""The name of the cookie, and the key in a player's preferences."""

# Each theme's --paper by day and by night, for the browser's own bars, which can't read CSS.
PAPERS = {
    Theme.SYSTEM: ("#faf7f0", "#171817"),
    Theme.LIGHT: ("#faf7f0", "#faf7f0"),
    Theme.DARK: ("#171817", "#171817"),
    Theme.HIGH_CONTRAST: ("#ffffff", "#000000"),
    Theme.NEON: ("#0a0620", "#0a0620"),
}


@dataclass(frozen=True)
class Appearance:
    chosen: Theme | None = None
    default: Theme | None = None

    @property
    def theme(self) -> Theme:
        return self.chosen or self.default or Theme.SYSTEM

    @property
    def papers(self) -> dict[str, str]:
        return dict(zip(("light", "dark"), PAPERS[self.theme], strict=True))


def theme_named(name: object) -> Theme | None:
    return next((theme for theme in Theme if theme == name), None)


def theme_chosen(request: HttpRequest, player: Player | None) -> Theme | None:
    """A player's record outranks the cookie, even when it says that they have no choice."""
    if player and THEME in player.preferences:
        return theme_named(player.preferences[THEME])
    return theme_named(request.COOKIES.get(THEME))


@transaction.atomic
def theme_choose(*, visitor: Visitor, theme: Theme | None) -> None:
    """None withdraws the choice. Someone with no account and no plays needs only the cookie."""
    if known := visitor.become_player() if visitor.user else visitor.player:
        player = Player.objects.select_for_update().get(pk=known.pk)
        player.preferences[THEME] = theme
        player.save(update_fields=["preferences"])


@receiver(user_logged_in)
@transaction.atomic
def theme_bring_along(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """A choice that only the cookie knew joins the account, unless that has its own."""
    if theme := theme_named(request.COOKIES.get(THEME)):
        player, _ = Player.objects.select_for_update().get_or_create(user=user)
        player.preferences.setdefault(THEME, theme)
        player.save(update_fields=["preferences"])


def theme_cookie_set(response: HttpResponse, theme: Theme | None) -> None:
    """Players get the cookie too, because error pages can't ask the database."""
    if theme is None:
        response.delete_cookie(THEME, samesite="Lax")
        return
    response.set_cookie(
        THEME,
        theme.value,
        max_age=COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
