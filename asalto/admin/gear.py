from typing import Any

from django.forms import model_to_dict
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from asalto.admin.editing import Draft, Editable
from campaign.actions import gear
from campaign.forms.gear import ItemForm, gear_form
from campaign.models import Campaign, Character, Item, Possession, RuledGear
from campaign.operators import operator_in


class PossessionAdmin(Editable):
    parent = "character"
    aftermath = gettext_lazy("This cannot be undone.")

    def campaign_of(self, row: Possession) -> Campaign:
        return row.character.campaign

    def is_gone(self, row: Possession) -> bool:
        return bool(row.character.deleted) or super().is_gone(row)

    def remove(self, request: HttpRequest, row: Possession, form: Any) -> None:
        gear.remove_gear(operator_in(self.campaign_of(row)), row)

    def newest(self, character: Character) -> Possession:
        row: Possession = self.model.objects.filter(character=character).latest("position")
        return row


class RuledGearAdmin(PossessionAdmin):
    search_fields = ["spec__name"]

    def adding(self, parent: Character, data: QueryDict | None) -> Draft:
        form = gear_form(parent.campaign.ruleset, self.model, data)

        def save(_version: int) -> Possession:
            gear.add_gear(operator_in(parent.campaign), parent, self.model, form.document)
            return self.newest(parent)

        return Draft({_("Gear"): form}, save)

    def changing(self, row: RuledGear, data: QueryDict | None) -> Draft:
        campaign = self.campaign_of(row)
        form = gear_form(campaign.ruleset, self.model, data, row.in_rules(campaign.ruleset))

        def save(version: int) -> RuledGear:
            gear.edit_gear(operator_in(campaign), row, version=version, gear=form.document)
            row.refresh_from_db()
            return row

        return Draft({_("Gear"): form}, save, row.version)


class ItemAdmin(PossessionAdmin):
    columns = ["quantity", "weight_kg", "created"]

    def adding(self, parent: Character, data: QueryDict | None) -> Draft:
        form = ItemForm(data)

        def save(_version: int) -> Possession:
            gear.add_item(operator_in(parent.campaign), parent, form.cleaned_data)
            return self.newest(parent)

        return Draft({_("Gear"): form}, save)

    def changing(self, row: Item, data: QueryDict | None) -> Draft:
        form = ItemForm(data, initial=model_to_dict(row))

        def save(version: int) -> Item:
            gear.edit_item(operator_in(self.campaign_of(row)), row, version=version, values=form.cleaned_data)
            row.refresh_from_db()
            return row

        return Draft({_("Gear"): form}, save, row.version)
