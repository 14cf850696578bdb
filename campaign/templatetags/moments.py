from datetime import datetime

from django import template
from django.utils.html import format_html

from campaign.models import Member
from campaign.moments import show_moment

register = template.Library()


@register.filter
def moment(when: datetime, reader: Member) -> str:
    return format_html('<time datetime="{}">{}</time>', when.isoformat(), show_moment(when, reader))
