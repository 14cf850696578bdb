from typing import Any

from django.db import models, transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.models.campaigns import Campaign, Member
from campaign.models.rows import KeyedRow


class Picture(KeyedRow):
    """An uploaded image. Texts name it by its key, and it is as secret as whatever shows it."""

    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="pictures", verbose_name=_("campaign")
    )
    by = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("author")
    )
    file = models.FileField(_("file"), upload_to="pictures")
    width = models.PositiveIntegerField(_("width"))
    height = models.PositiveIntegerField(_("height"))
    size = models.PositiveIntegerField(_("size in bytes"))

    class Meta:
        verbose_name = _("picture")
        verbose_name_plural = _("pictures")

    def __str__(self) -> str:
        return self.key

    def get_absolute_url(self) -> str:
        return reverse("picture", args=[self.campaign_id, self.key])


@receiver(post_delete, sender=Picture)
def _delete_file(instance: Picture, **_signal: Any) -> None:
    """A signal, because a cascade calls no method. The file stays if the deletion is rolled back."""
    transaction.on_commit(lambda: instance.file.delete(save=False), robust=True)
