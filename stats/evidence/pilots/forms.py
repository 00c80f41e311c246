from typing import Any

from django import forms

from stats.evidence.models import Deal
from stats.evidence.models.pilots import LONGEST_COMMENT


class ConsentForm(forms.Form):
    agrees = forms.BooleanField(
        label="I have read this, and agree to take part",
        error_messages={"required": "Tick the box if you agree."},
    )


class CommentField(forms.CharField):
    def to_python(self, value: Any) -> str | None:
        # A browser counts a line break as one character, and then sends two.
        return super().to_python(value and value.replace("\r\n", "\n"))


class RatingForm(forms.Form):
    rating = forms.ChoiceField(
        label="How hard was it?", choices=Deal.Rating, required=False, widget=forms.RadioSelect
    )
    knew_word = forms.NullBooleanField(
        label="Did you know the word?",
        required=False,
        widget=forms.RadioSelect(choices=[(True, "Yes"), (False, "No")]),
    )
    comment = CommentField(
        label="Anything else?",
        help_text="The editors read this. Leave out anything that identifies you.",
        max_length=LONGEST_COMMENT,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
