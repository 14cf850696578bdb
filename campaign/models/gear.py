"""What a character carries."""

from typing import Any, ClassVar, Literal

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.models.characters import Character
from campaign.models.rows import KeyedRow
from rulesets.core.documents import Gear
from rulesets.core.ruleset import AnyRuleSet, Listing


class Possession(KeyedRow):
    character = models.ForeignKey(Character, models.CASCADE, verbose_name=_("character"))
    # The first weapon is the one used unless another is named.
    position = models.PositiveIntegerField(_("position"))
    version = models.PositiveIntegerField(_("version"), default=1)

    class Meta:
        abstract = True
        ordering = ["position"]


class RuledGear(Possession):
    """Gear whose numbers the rule set defines."""

    KIND: ClassVar[Literal["weapons", "armor"]]

    spec = models.JSONField(_("details"))

    class Meta(Possession.Meta):
        abstract = True

    def __str__(self) -> str:
        return str(self.spec["name"])

    @classmethod
    def document_type(cls, ruleset: AnyRuleSet) -> type[Gear]:
        return ruleset.weapon_type if cls.KIND == "weapons" else ruleset.armor_type

    @classmethod
    def catalog(cls, ruleset: AnyRuleSet) -> tuple[Listing, ...]:
        return ruleset.weapons if cls.KIND == "weapons" else ruleset.armor

    def in_rules(self, ruleset: AnyRuleSet) -> Gear:
        return self.read(ruleset, self.key, self.spec)

    @classmethod
    def read(cls, ruleset: AnyRuleSet, key: str, spec: dict[str, Any]) -> Gear:
        return cls.document_type(ruleset).load({**spec, "key": key})


class Weapon(RuledGear):
    KIND = "weapons"

    class Meta(RuledGear.Meta):
        verbose_name = _("weapon")
        verbose_name_plural = _("weapons")
        default_related_name = "weapons"


class ArmorPiece(RuledGear):
    KIND = "armor"

    class Meta(RuledGear.Meta):
        verbose_name = _("armor piece")
        verbose_name_plural = _("armor pieces")
        default_related_name = "armor"


class Item(Possession):
    name = models.CharField(_("name"), max_length=100)
    quantity = models.PositiveIntegerField(_("quantity"), default=1, validators=[MaxValueValidator(10**6)])
    weight_kg = models.DecimalField(
        _("weight of each (kg)"), max_digits=7, decimal_places=3, default=0, validators=[MinValueValidator(0)]
    )

    class Meta(Possession.Meta):
        verbose_name = _("item")
        verbose_name_plural = _("items")
        default_related_name = "items"

    def __str__(self) -> str:
        return self.name
