from django import template

from editorial.models import SiteSettings

register = template.Library()


@register.simple_tag
def site_is_simulated() -> bool:
    return SiteSettings.current().is_simulated
