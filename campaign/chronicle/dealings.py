"""What the GM deals out by hand, and what changes hands."""

from django.utils.translation import gettext_lazy as _

from campaign.chronicle.writing import Kind

HARMED = Kind("character.harmed", _("%(by)s dealt %(amount)s damage to %(character)s: %(reason)s"))
HEALED = Kind("character.healed", _("%(by)s healed %(character)s by %(amount)s: %(reason)s"))
STATES_SET = Kind("character.states", _("%(by)s changed the states of %(character)s: %(reason)s"))
REWARDED = Kind(
    "character.rewarded", _("%(by)s changed the experience or money of %(character)s: %(reason)s")
)
GIVEN = Kind("gear.given", _("%(by)s gave “%(gear)s” to %(character)s: %(reason)s"))
TAKEN = Kind("gear.taken", _("%(by)s took “%(gear)s” from %(character)s: %(reason)s"))

PASSED = Kind("gear.passed", _("“%(gear)s” went from %(character)s to %(other)s."), routine=True)
RECEIVED = Kind("gear.received", _("%(character)s got “%(gear)s” from %(other)s."))
PAID = Kind("gear.paid", _("%(amount)s in money went from %(character)s to %(other)s."), routine=True)
COLLECTED = Kind("gear.collected", _("%(character)s got %(amount)s in money from %(other)s."))
# For when the other party is hidden.
PARTED = Kind("gear.parted", _("%(character)s parted with “%(gear)s”."))
FOUND = Kind("gear.found", _("%(character)s got “%(gear)s”."))
SPENT = Kind("gear.spent", _("%(character)s parted with %(amount)s in money."))
GAINED = Kind("gear.gained", _("%(character)s got %(amount)s in money."))

ON_CONDITIONS = (HARMED, HEALED, STATES_SET)
OF_MONEY = (PAID, COLLECTED, SPENT, GAINED)
ALL = (
    *ON_CONDITIONS,
    REWARDED,
    GIVEN,
    TAKEN,
    PASSED,
    RECEIVED,
    PAID,
    COLLECTED,
    PARTED,
    FOUND,
    SPENT,
    GAINED,
)
