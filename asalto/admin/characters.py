from typing import Any

from django import forms
from django.db.models import Model
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import URLPattern
from django.utils.translation import gettext as _

from asalto.admin.campaigns import IN_THE_BIN
from asalto.admin.editing import Draft, Editable
from campaign.actions import characters
from campaign.actions.deleting import delete_character, restore_character
from campaign.bin import binned_characters
from campaign.documents.forms import DocumentForm
from campaign.forms.characters import HandOverForm, ProfileForm
from campaign.models import Campaign, Character
from campaign.operators import operator_in


class CharacterAdmin(Editable):
    parent = "campaign"
    columns = ["npc", "level", "retired", "deleted"]
    aftermath = IN_THE_BIN

    def campaign_of(self, row: Character) -> Campaign:
        return row.campaign

    def is_gone(self, row: Character) -> bool:
        return bool(row.deleted or row.campaign.deleted)

    def has_form(self, row: Character) -> bool:
        return not row.purged and super().has_form(row)

    def get_urls(self) -> list[URLPattern]:
        return [self.route("condition", self.condition_view), *super().get_urls()]

    def about(self, request: HttpRequest, row: Model) -> dict[str, Any]:
        return super().about(request, row) | {"has_condition": True}

    def adding(self, parent: Campaign, data: QueryDict | None) -> Draft:
        ruleset, profile = parent.ruleset, ProfileForm(data, npc=True)
        profile.fields["npc"] = forms.BooleanField(label=_("NPC"), required=False)
        profile.fields["exposure"].help_text = _("Only for an NPC.")
        profile.order_fields(["name", "npc"])
        sheet = DocumentForm(ruleset, ruleset.sheet_type, data, prefix="sheet")

        def save(_version: int) -> Character:
            typed = profile.cleaned_data
            return characters.create_character(
                operator_in(parent), npc=typed["npc"], profile=typed, sheet=sheet.document
            )

        return Draft({_("Character"): profile, _("Sheet"): sheet}, save)

    def changing(self, row: Character, data: QueryDict | None) -> Draft:
        operator, ruleset = operator_in(row.campaign), row.campaign.ruleset
        profile = ProfileForm(data, npc=row.npc, editing=row)
        sheet = DocumentForm(ruleset, ruleset.sheet_type, data, prefix="sheet", editing=row.in_rules().sheet)
        # The version does not cover these two, so they are saved only if they differ from what was shown.
        play = HandOverForm(operator, row, data)
        play.fields["retired"] = forms.BooleanField(label=_("Retired"), required=False, initial=row.retired)
        for field in play.fields.values():
            field.show_hidden_initial = True

        def save(version: int) -> Character:
            characters.edit_sheet(
                operator, row, version=version, profile=profile.cleaned_data, sheet=sheet.document
            )
            if "owner" in play.changed_data:
                owner = play.cleaned_data["owner"]
                characters.hand_over(operator, row, owner and owner.pk)
            if "retired" in play.changed_data:
                characters.set_retired(operator, row, play.cleaned_data["retired"])
            return Character.objects.get(pk=row.pk)

        return Draft({_("Character"): profile, _("Player"): play, _("Sheet"): sheet}, save, row.version)

    def condition_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        """Apart from the sheet, so that a round does not spoil an edit of that."""
        return self.edit(request, object_id, self._changing_condition)

    def _changing_condition(self, row: Character, data: QueryDict | None) -> Draft:
        ruleset, now = row.campaign.ruleset, row.in_rules()
        form = DocumentForm(
            ruleset, ruleset.condition_type, data, prefix="condition", editing=now.condition, of=now
        )

        def save(version: int) -> Character:
            characters.edit_condition(
                operator_in(row.campaign), row, version=version, condition=form.labeled_values()
            )
            return row

        return Draft({_("Condition"): form}, save, row.condition_version)

    def remove(self, request: HttpRequest, row: Character, form: Any) -> None:
        delete_character(operator_in(row.campaign), row)

    def can_restore(self, row: Character) -> bool:
        return not row.campaign.deleted and binned_characters(operator_in(row.campaign)).contains(row)

    def restore(self, row: Character) -> None:
        restore_character(operator_in(row.campaign), row.pk)
