from datetime import datetime

from django import template
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.translation import gettext as _

from campaign.models import Member
from campaign.moments import show_moment

register = template.Library()


@register.filter
def moment(when: datetime, reader: Member) -> str:
    return format_html('<time datetime="{}">{}</time>', when.isoformat(), show_moment(when, reader))


@register.filter
def dated(when: datetime, reader: Member) -> str:
    """For the past, which may be years back."""
    shown = date_format(when.astimezone(reader.zone), _("M j, Y, H:i"))
    return format_html('<time datetime="{}">{}</time>', when.isoformat(), shown)
