from django.db import models

from campaign.models import Entry, Member
from campaign.models.rows import Row


class Notice(Row):
    """An entry of the chronicle that one member should know of."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="notices")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="notices")
    url = models.CharField(max_length=200)  # the page that it leads to
    request = models.CharField(max_length=80, blank=True, db_index=True)  # if it asks for something: what
    until = models.DateTimeField(null=True, blank=True)
    settled = models.BooleanField(default=False)  # what it asked for is no longer needed

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return f"{self.member}: {self.entry}"
