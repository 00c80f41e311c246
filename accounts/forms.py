"""The fields of the account pages. The services judge what is typed in them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm

from accounts.clocks import time_zones
from wordded.refusals import Refused

USERNAME_INPUT = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}
REGIONS = (
    "Africa",
    "America",
    "Antarctica",
    "Asia",
    "Atlantic",
    "Australia",
    "Europe",
    "Indian",
    "Pacific",
)


class Form(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        """Puts a refusal beside the field that its code begins with, if there is one."""
        try:
            yield
        except Refused as refusal:
            field = next((name for name in self.fields if refusal.code.startswith(name)), None)
            self.add_error(field, str(refusal))

    def add_error(self, field: str | None, error: Any) -> None:
        super().add_error(field, error)
        # The field's error is read out as it takes focus.
        if field and len(self.errors) == 1:
            self.fields[field].widget.attrs["autofocus"] = True


class SignInForm(AuthenticationForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        self.fields["username"].widget.attrs |= USERNAME_INPUT | {"autofocus": False}


def _new_password(label: str) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        help_text="15 characters or more. A few unrelated words work well.",
        widget=forms.PasswordInput({"autocomplete": "new-password", "minlength": 15}),
    )


class NewAccountForm(Form):
    username = forms.CharField(
        help_text="For signing in. Other players never see it.",
        widget=forms.TextInput(USERNAME_INPUT),
    )
    password = _new_password("Password")

    def fix_username(self, username: str) -> None:
        """It stays on the page, for password managers."""
        self.initial["username"] = username
        self.fields["username"].widget.attrs["readonly"] = True
        self.fields["username"].required = False


class PasswordForm(Form):
    current = forms.CharField(
        label="Current password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
    password = _new_password("New password")


class NameForm(Form):
    name = forms.CharField(
        label="Display name",
        help_text="Up to 20 letters, digits, spaces, hyphens or underscores.",
        widget=forms.TextInput({"autocomplete": "nickname", "maxlength": 20}),
    )


class ZoneForm(Form):
    time_zone = forms.CharField(required=False, widget=forms.Select)

    def __init__(self, *args: Any, chosen: str, **kwargs: Any) -> None:
        super().__init__(*args, initial={"time_zone": chosen}, **kwargs)
        zones = {zone for zone in time_zones() if zone.split("/")[0] in REGIONS} | {"UTC", chosen}
        # Place first, so that typing its first letters finds it.
        places = sorted((_place(zone), zone) for zone in zones if zone)
        choices = [("", "Follow my device"), *((zone, place) for place, zone in places)]
        self.fields["time_zone"].widget = forms.Select(choices=choices)


def _place(zone: str) -> str:
    return ", ".join(reversed(zone.replace("_", " ").split("/")))
