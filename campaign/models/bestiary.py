"""What a GM keeps ready to use again."""

from django.core.validators import MaxValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.models.campaigns import Campaign
from campaign.models.characters import LONGEST_NAME, fighting_on
from campaign.models.gear import ArmorPiece, RuledGear, Weapon
from campaign.models.rows import KeyedRow
from rulesets.core.documents import Gear


class BestiaryEntry(KeyedRow):
    """A copy in another campaign keeps the key, which is how a second copy knows to skip it."""

    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="bestiary", verbose_name=_("campaign")
    )
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    level = models.PositiveSmallIntegerField(_("level"), default=1, validators=[MaxValueValidator(999)])
    money = models.DecimalField(_("money"), max_digits=12, decimal_places=2, default=0)
    notes = models.TextField(_("notes"), max_length=50_000, blank=True)
    sheet = models.JSONField(_("sheet"))
    weapons = models.JSONField(_("weapons"), default=list, blank=True)
    armor = models.JSONField(_("armor"), default=list, blank=True)
    items = models.JSONField(_("items"), default=list, blank=True)
    standing = models.JSONField(_("standing orders"), default=fighting_on)
    version = models.PositiveIntegerField(_("version"), default=1)

    class Meta:
        verbose_name = _("bestiary entry")
        verbose_name_plural = _("bestiary entries")
        ordering = ["name", "created"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="bestiary_key_is_unique")]

    def __str__(self) -> str:
        return self.name


class ArmoryGear(KeyedRow):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="armory", verbose_name=_("campaign"))
    kind = models.CharField(
        _("kind"), max_length=10, choices=[(Weapon.KIND, _("Weapons")), (ArmorPiece.KIND, _("Armor"))]
    )
    spec = models.JSONField(_("details"))
    shared = models.BooleanField(_("open to players"), default=False)
    version = models.PositiveIntegerField(_("version"), default=1)

    class Meta:
        verbose_name = _("armory gear")
        verbose_name_plural = _("armory gear")
        ordering = ["created"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="armory_key_is_unique")]

    def __str__(self) -> str:
        return str(self.spec["name"])

    @property
    def carried_as(self) -> type[RuledGear]:
        return Weapon if self.kind == Weapon.KIND else ArmorPiece

    def in_rules(self) -> Gear:
        return self.carried_as.document_type(self.campaign.ruleset).load(self.spec)
