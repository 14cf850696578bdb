"""Counts for a badge. They stop early, so a reader who is years behind costs no more than any other."""

from django.db.models import IntegerField, Subquery

MOST_COUNTED = 99


def show_count(count: int) -> str:
    return f"{MOST_COUNTED}+" if count > MOST_COUNTED else str(count)


class RowCount(Subquery):
    """Unlike `Count`, it heeds a slice."""

    template = "(SELECT COUNT(*) FROM (%(subquery)s) counted)"
    output_field = IntegerField()
