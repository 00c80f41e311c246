from django import forms

from wordded.themes import Theme


class ThemeForm(forms.Form):
    theme = forms.TypedChoiceField(
        choices=Theme.choices,
        coerce=Theme,
        required=False,
        empty_value=None,
        error_messages={"invalid_choice": "There is no such theme. Choose one of these."},
    )
