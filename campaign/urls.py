from django.urls import include, path

from campaign.models import ArmorPiece, Item, Weapon
from campaign.spreadsheets import views as spreadsheets
from campaign.views import (
    absence,
    campaigns,
    characters,
    deleting,
    gear,
    members,
    passing,
    seats,
    sheets,
    standing,
    streams,
)

of_campaign = [
    path("settings/", campaigns.settings, name="campaign_settings"),
    path("rules/", campaigns.house_rules, name="house_rules"),
    path("live/", streams.campaign_stream, name="campaign_stream"),
    path("table/", members.table, name="table"),
    path("invitations/<uuid:invitation_id>/revoke/", members.revoke, name="revoke_invitation"),
    path("members/<uuid:member_id>/role/", members.change_role, name="change_role"),
    path("members/<uuid:member_id>/remove/", members.remove, name="remove_member"),
    path("members/<uuid:member_id>/away/", absence.away, name="away"),
    path("members/<uuid:member_id>/gm/", seats.appoint, name="appoint_gm"),
    path("members/<uuid:member_id>/refill/", seats.refill, name="refill_seat"),
    path("take-over/", seats.take_gm_seat, name="take_gm_seat"),
    path("leave/", seats.leave, name="leave_campaign"),
    path("delete/", deleting.delete_campaign, name="delete_campaign"),
    path("restore/", deleting.restore_campaign, name="restore_campaign"),
    path("bin/", deleting.bin_page, name="bin"),
    path("bin/characters/<uuid:character_id>/", deleting.restore_character, name="restore_character"),
    path("bin/scenes/<uuid:scene_id>/", deleting.restore_scene, name="restore_scene"),
    path("characters/new/", characters.new_character, {"npc": False}, name="new_character"),
    path("characters/import/", spreadsheets.import_page, name="import_characters"),
    path("characters/export/", spreadsheets.export_page, name="export_characters"),
    path("npcs/new/", characters.new_character, {"npc": True}, name="new_npc"),
]

of_character = [
    path("", sheets.sheet, name="character"),
    path("edit/", characters.edit_sheet, name="edit_sheet"),
    path("condition/", characters.edit_condition, name="edit_condition"),
    path("standing/", standing.standing, name="standing"),
    path("hand-over/", characters.hand_over, name="hand_over"),
    path("pass/", passing.pass_things, name="pass_things"),
    path("loan/", absence.lend, name="lend"),
    path("retire/", characters.set_retired, {"retired": True}, name="retire"),
    path("recall/", characters.set_retired, {"retired": False}, name="recall"),
    path("delete/", deleting.delete_character, name="delete_character"),
    path("weapons/new/", gear.new_gear, {"model": Weapon}, name="new_weapon"),
    path("weapons/<uuid:row_id>/", gear.edit_gear, {"model": Weapon}, name="edit_weapon"),
    path("weapons/<uuid:row_id>/remove/", gear.remove_gear, {"model": Weapon}, name="remove_weapon"),
    path("armor/new/", gear.new_gear, {"model": ArmorPiece}, name="new_armor"),
    path("armor/<uuid:row_id>/", gear.edit_gear, {"model": ArmorPiece}, name="edit_armor"),
    path("armor/<uuid:row_id>/remove/", gear.remove_gear, {"model": ArmorPiece}, name="remove_armor"),
    path("items/new/", gear.new_item, name="new_item"),
    path("items/<uuid:row_id>/", gear.edit_item, name="edit_item"),
    path("items/<uuid:row_id>/remove/", gear.remove_gear, {"model": Item}, name="remove_item"),
]

urlpatterns = [
    path("live/", streams.home_stream, name="home_stream"),
    path("join/<slug:token>/", members.join, name="join"),
    path("campaigns/new/", campaigns.new_campaign, name="new_campaign"),
    path("campaigns/<uuid:campaign_id>/", include(of_campaign)),
    path("characters/<uuid:character_id>/", include(of_character)),
    path("scenes/<uuid:scene_id>/delete/", deleting.delete_scene, name="delete_scene"),
]
