from django import template
from django.utils.html import format_html

from campaign.models import Picture

register = template.Library()


@register.simple_tag
def portrait(picture: Picture | None, name: str) -> str:
    """It stands beside the name, so a screen reader skips it. The stylesheet writes the initials."""
    if picture:
        return format_html('<img class="portrait" src="{}" alt="">', picture.get_absolute_url())
    words = [word for word in name.split() if word[0].isalnum()]
    initials = "".join(word[0] for word in [one for one in words if not one[0].islower()] or words)[:2]
    return format_html(
        '<span class="portrait" data-initials="{}" aria-hidden="true"></span>', initials.upper()
    )
