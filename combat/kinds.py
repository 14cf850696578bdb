"""What fights write in the chronicle."""

from django.utils.translation import gettext_lazy as _

from campaign.chronicle.writing import Kind

BEGAN = Kind("fight.began", _("%(by)s started the fight “%(fight)s”."))
ENDED = Kind("fight.ended", _("%(by)s ended the fight “%(fight)s”."))
DECLARED = Kind("order.declared", _("%(by)s declared for %(character)s in round %(round)d."), routine=True)
SEALED = Kind("round.sealed", _("%(by)s sealed the NPCs' orders for round %(round)d."), routine=True)
SEALING_BY_HAND = Kind(
    "fight.seal_by_hand", _("%(by)s will seal each round of “%(fight)s” by hand."), routine=True
)
SEALING_AT_ONCE = Kind(
    "fight.seal_at_once", _("%(by)s let the rounds of “%(fight)s” seal as they open."), routine=True
)
RESOLVED = Kind("round.resolved", _("Round %(round)d of “%(fight)s” was resolved."))
UNDONE = Kind("round.undone", _("%(by)s undid round %(round)d of “%(fight)s”."))
UNDONE_SEVERAL = Kind("round.undone_several", _("%(by)s undid rounds %(round)d to %(last)d of “%(fight)s”."))
FRESH_DICE = Kind("round.fresh_dice", _("%(by)s ordered fresh dice for what was undone of “%(fight)s”."))
REPLAYED = Kind(
    "round.replayed", _("%(by)s replayed round %(round)d of “%(fight)s”, with its orders and dice.")
)
REPLAYED_SEVERAL = Kind(
    "round.replayed_several",
    _("%(by)s replayed rounds %(round)d to %(last)d of “%(fight)s”, with their orders and dice."),
)
CORRECTED = Kind("round.corrected", _("%(by)s corrected a line of round %(round)d of “%(fight)s”."))
NARRATED = Kind("round.narrated", _("%(by)s wrote the narration of round %(round)d of “%(fight)s”."))
ENTERED = Kind("fighter.entered", _("%(by)s brought %(character)s into the fight “%(fight)s”."))
STATIONED = Kind(
    "fighter.stationed", _("%(by)s changed where %(character)s stands in “%(fight)s”."), routine=True
)
WITHDRAWN = Kind("fighter.withdrawn", _("%(by)s took %(character)s out of the fight “%(fight)s”."))
ADJUSTED = Kind("fighter.adjusted", _("%(by)s put “%(name)s” on %(character)s."), routine=True)
LIFTED = Kind("fighter.lifted", _("%(by)s took “%(name)s” off %(character)s."), routine=True)
RULED = Kind("order.ruled", _("%(by)s ruled on the order of %(character)s in round %(round)d."), routine=True)
APPEALED = Kind("round.appealed", _("%(by)s asked the GM for a ruling on round %(round)d of “%(fight)s”."))
GRANTED = Kind("round.granted", _("%(by)s ruled “%(text)s”, and round %(round)d was played again with it."))
ENTERED_ROLL = Kind(
    "round.entered_roll", _("%(by)s set a roll's outcome, and round %(round)d was played again.")
)
REVEALED = Kind("character.revealed", _("%(character)s came out of hiding."))
