"""What fights write in the chronicle."""

from django.utils.translation import gettext_lazy as _

from campaign.chronicle.writing import Kind

BEGAN = Kind("fight.began", _("%(by)s started the fight “%(fight)s”."))
ENDED = Kind("fight.ended", _("%(by)s ended the fight “%(fight)s”."))
ENDED_ITSELF = Kind("fight.ended_itself", _("The fight “%(fight)s” ended, with one side left standing."))
TEMPO_SET = Kind("fight.tempo", _("%(by)s changed the tempo of “%(fight)s”."), routine=True)
PAUSED = Kind("fight.paused", _("%(by)s paused the fight “%(fight)s”."))
PAUSED_FOR_DYING = Kind(
    "fight.paused_dying", _("“%(fight)s” is paused: %(names)s fell, and no player was there to answer.")
)
PAUSED_FOR_SILENCE = Kind(
    "fight.paused_silence", _("“%(fight)s” is paused: nobody has declared for two rounds.")
)
RESUMED = Kind("fight.resumed", _("%(by)s resumed the fight “%(fight)s”."))
DEADLINE_MOVED = Kind("round.deadline", _("%(by)s moved the deadline of round %(round)d of “%(fight)s”."))
DOWNTIME = Kind(
    "round.downtime", _("The site was down, so round %(round)d of “%(fight)s” gets the lost time back.")
)
CLOSED = Kind("round.closed", _("Round %(round)d of “%(fight)s” closed for the GM's review."), routine=True)

AWAITS_ORDERS = Kind(
    "call.orders", _("Round %(round)d of “%(fight)s” awaits orders for %(names)s."), routine=True
)
REMINDED = Kind(
    "call.reminder", _("Time is running out in round %(round)d of “%(fight)s” for %(names)s."), routine=True
)
AWAITS_SEAL = Kind("call.seal", _("Round %(round)d of “%(fight)s” awaits the NPCs' orders."), routine=True)
AWAITS_RULING = Kind("call.ruling", _("Round %(round)d of “%(fight)s” awaits a ruling."), routine=True)
AWAITS_REVIEW = Kind("call.review", _("Round %(round)d of “%(fight)s” awaits the GM's review."), routine=True)
AWAITS_RESOLVING = Kind("call.resolve", _("Round %(round)d of “%(fight)s” awaits only the GM."), routine=True)
AWAITS_END = Kind("call.end", _("Only one side is left standing in “%(fight)s”."), routine=True)
AWAITS_LURKERS = Kind(
    "call.lurkers", _("Only hidden NPCs are left to fight on in “%(fight)s”."), routine=True
)

ROLLED = Kind(
    "order.rolled", _("%(by)s declared and rolled for %(character)s in round %(round)d."), routine=True
)
PROSE_ADDED = Kind(
    "order.narrated", _("%(by)s told what %(character)s did in round %(round)d."), routine=True
)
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

PLAN_SAVED = Kind("plan.saved", _("%(by)s prepared the fight “%(fight)s”."), routine=True)
PLAN_COPIED = Kind("plan.copied", _("%(by)s duplicated the prepared fight “%(fight)s”."), routine=True)
PLAN_DELETED = Kind("plan.deleted", _("%(by)s deleted the prepared fight “%(fight)s”."), routine=True)
