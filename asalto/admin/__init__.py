"""The admin, for whoever runs the site. What it can change, it changes through the actions."""

from django.apps import apps
from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from asalto.admin.campaigns import CampaignAdmin, MemberAdmin
from asalto.admin.characters import CharacterAdmin
from asalto.admin.gear import ItemAdmin, RuledGearAdmin
from asalto.admin.reading import ReadOnly
from asalto.admin.users import TokenAdmin, UserAdmin

LEFT_OUT = {"admin", "auth", "contenttypes", "sessions", "account.EmailConfirmation"}
OWN_CLASSES: dict[str, type[ReadOnly] | type[UserAdmin]] = {
    "account.EmailAddress": ReadOnly,
    "accounts.User": UserAdmin,
    "campaign.ArmorPiece": RuledGearAdmin,
    "campaign.Campaign": CampaignAdmin,
    "campaign.Character": CharacterAdmin,
    "campaign.Item": ItemAdmin,
    "campaign.Member": MemberAdmin,
    "campaign.Weapon": RuledGearAdmin,
    "knox.AuthToken": TokenAdmin,
}


def _register() -> None:
    admin.autodiscover()  # the other apps go first: knox's and allauth's classes can write, and are replaced
    for model in apps.get_models():
        label = model._meta.label
        if label in OWN_CLASSES and admin.site.is_registered(model):
            admin.site.unregister(model)
        if not ({label, model._meta.app_label} & LEFT_OUT or admin.site.is_registered(model)):
            admin.site.register(model, OWN_CLASSES.get(label, ReadOnly))


admin.site.site_header = admin.site.site_title = _("Asalto's admin")
_register()
