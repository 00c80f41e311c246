from typing import Any, NoReturn

from django.conf import settings
from django.db import models
from django.utils import timezone


class SignedRecord(models.Model):
    """Something that was done once, by someone. It keeps their name if their account goes."""

    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    author_name = models.CharField("by", max_length=150, blank=True)
    created_at = models.DateTimeField("when", default=timezone.now)

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError(f"A {self._meta.verbose_name} can't be changed. Add another.")
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError(f"A {self._meta.verbose_name} can't be deleted.")
