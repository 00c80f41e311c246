from editorial.models import SiteSettings


def lock_desk() -> SiteSettings:
    """Make editorial changes take turns, until the transaction ends.

    Their rules span rounds, editions and the dictionary (no answer twice, no removing a
    scheduled one), so locking the rows that change would not be enough. Players never wait here.
    """
    return SiteSettings.objects.select_for_update().get_or_create(pk=1)[0]
