"""Real dates and times, as one member reads them."""

from datetime import datetime

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from campaign.models import Member


def show_moment(when: datetime, reader: Member) -> str:
    """`Saturday, March 28, 21:00 CET`"""
    # Translators: a date format; see Django's `date` filter.
    return date_format(when.astimezone(reader.zone), _("l, F j, H:i T"))
