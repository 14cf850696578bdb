from django.db import models

from campaign.models.campaigns import Campaign, Member
from campaign.models.rows import KeyedRow


class Picture(KeyedRow):
    """An uploaded image. Texts name it by its key, and it is as secret as whatever shows it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures")
    by = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    file = models.FileField(upload_to="pictures")
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    size = models.PositiveIntegerField()  # in bytes

    def __str__(self) -> str:
        return self.key
