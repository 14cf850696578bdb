from django.utils.translation import gettext_lazy as _

from campaign.access import DELETION
from campaign.chronicle.writing import Kind

CAMPAIGN_CREATED = Kind("campaign.created", _("%(by)s opened the campaign."))
CAMPAIGN_EDITED = Kind(
    "campaign.edited", _("%(by)s edited the campaign's name or description."), routine=True
)
HOUSE_RULES_EDITED = Kind("campaign.options", _("%(by)s changed the house rules."))
GM_NOTES_EDITED = Kind("campaign.notes", _("%(by)s edited the GM's notes."), routine=True)
CAMPAIGN_DELETED = Kind("campaign.deleted", _("%(by)s deleted the campaign."))
CAMPAIGN_RESTORED = Kind("campaign.restored", _("%(by)s restored the campaign."))
SCENE_DELETED = Kind("scene.deleted", _("%(by)s deleted the scene “%(title)s”."))
SCENE_RESTORED = Kind("scene.restored", _("%(by)s restored the scene “%(title)s”."))

INVITED = Kind("invitation.created", _("%(by)s made an invitation link."), routine=True)
INVITATION_REVOKED = Kind("invitation.revoked", _("%(by)s revoked an invitation link."), routine=True)
JOINED = Kind("member.joined", _("%(by)s joined the campaign."))
MADE_PLAYER = Kind("member.player", _("%(by)s gave %(member)s a player's seat."))
MADE_SPECTATOR = Kind("member.spectator", _("%(by)s gave %(member)s a spectator's seat."))
AWAY = Kind("member.away", _("%(member)s is away until %(date)s."))
BACK = Kind("member.back", _("%(member)s is back."))
REMOVED = Kind("member.removed", _("%(by)s removed %(member)s from the campaign."))
LEFT = Kind("member.left", _("%(by)s left the campaign."))
ACCOUNT_DELETED = Kind("member.gone", _("%(by)s no longer has an account."))
MADE_GM = Kind("member.gm", _("%(by)s made %(member)s a GM."))
PASSED = Kind("member.passed", _("%(by)s passed the campaign to %(member)s."))
STEPPED_DOWN = Kind("member.stepped_down", _("%(by)s stepped down as GM."))
TOOK_GM_SEAT = Kind("member.took_over", _("%(by)s took the GM's empty seat."))

CHARACTER_CREATED = Kind("character.created", _("%(by)s created %(character)s."))
SHEET_EDITED = Kind("character.sheet", _("%(by)s edited the sheet of %(character)s."))
CONDITION_EDITED = Kind("character.condition", _("%(by)s changed the condition of %(character)s."))
HANDED = Kind("character.handed", _("%(by)s handed %(character)s to %(member)s."))
TAKEN_BACK = Kind("character.unowned", _("%(by)s left %(character)s without a player."))
LENT = Kind("character.lent", _("%(by)s lent %(character)s to %(member)s."))
RETURNED = Kind("character.returned", _("%(by)s ended the loan of %(character)s."))
RETIRED = Kind("character.retired", _("%(by)s retired %(character)s."))
RECALLED = Kind("character.recalled", _("%(by)s brought %(character)s back into play."))
CHARACTER_DELETED = Kind(DELETION, _("%(by)s deleted %(character)s."))
CHARACTER_RESTORED = Kind("character.restored", _("%(by)s restored %(character)s."))
CHARACTER_SHOWN = Kind("character.shown", _("%(by)s made %(character)s known to the table."), routine=True)
STANDING_SET = Kind(
    "character.standing", _("%(by)s changed the standing orders of %(character)s."), routine=True
)

GEAR_ADDED = Kind("gear.added", _("%(by)s added “%(gear)s” to the gear of %(character)s."), routine=True)
GEAR_EDITED = Kind("gear.edited", _("%(by)s edited “%(gear)s” in the gear of %(character)s."), routine=True)
GEAR_REMOVED = Kind(
    "gear.removed", _("%(by)s removed “%(gear)s” from the gear of %(character)s."), routine=True
)

BESTIARY_SAVED = Kind("bestiary.saved", _("%(by)s saved “%(name)s” in the bestiary."), routine=True)
BESTIARY_REMOVED = Kind("bestiary.removed", _("%(by)s removed “%(name)s” from the bestiary."), routine=True)
MUSTERED = Kind("bestiary.mustered", _("%(by)s took NPCs from the bestiary: %(names)s."), routine=True)
ARMORY_SAVED = Kind("armory.saved", _("%(by)s saved “%(name)s” in the armory."), routine=True)
ARMORY_REMOVED = Kind("armory.removed", _("%(by)s removed “%(name)s” from the armory."), routine=True)
