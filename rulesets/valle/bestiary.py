"""People and beasts of a feudal valley, on the stand-in core. Every number is ours."""

from rulesets.core.bestiary import Creature
from rulesets.core.standing import Standing, Target, WhenHurt
from rulesets.valle.gear import Quality, Weapon
from rulesets.valle.phrases import _

TIMID = Standing(when_hurt=WhenHurt.FALL_BACK)
CRUEL = Standing(target=Target.MOST_HURT)

BESTIARY = (
    Creature(
        "bandit",
        _("Bandit"),
        _("Brave in a crowd, and gone once it hurts."),
        {"attack": "1d10+1", "defense": "1d10", "max_wounds": 2},
        ("axe",),
        standing=TIMID,
    ),
    Creature(
        "peasant",
        _("Angry peasant"),
        _("Dangerous only by the dozen."),
        {"attack": "1d10", "defense": "1d10", "stamina": 8, "max_wounds": 1},
        ("spear",),
        standing=TIMID,
    ),
    Creature(
        "guard",
        _("Baron's guard"),
        _("Holds the gate, and shouts for more."),
        {"attack": "1d10+1", "defense": "1d10+2", "fortitude": 1, "max_wounds": 2},
        ("spear", "shield"),
        ("leather",),
    ),
    Creature(
        "cutthroat",
        _("Cutthroat"),
        _("Quick, and goes for the wounded."),
        {"attack": "1d10+3", "defense": "1d10+1", "initiative": 4, "dexterity": 3, "max_wounds": 2},
        ("sword", "dagger"),
        standing=CRUEL,
    ),
    Creature(
        "bruiser",
        _("Bruiser"),
        _("Slow and huge: made for pushing and grappling."),
        {"attack": "1d10+1", "defense": "1d10-1", "size": 1, "fortitude": 4, "resistance": 6, "stamina": 14},
        ("maul",),
    ),
    Creature(
        "duelist",
        _("Duelist"),
        _("Would rather disarm than kill."),
        {"attack": "1d10+3", "defense": "1d10+3", "initiative": 3, "dexterity": 3},
        ("sword", "dagger"),
    ),
    Creature(
        "mercenary",
        _("Mercenary"),
        _("A fair match for one hero."),
        {"attack": "1d10+2", "defense": "1d10+2", "initiative": 1, "fortitude": 2, "stamina": 12},
        ("axe", "shield"),
        ("mail",),
    ),
    Creature(
        "wolf",
        _("Wolf"),
        _("The pack picks on the weakest."),
        {
            "attack": "1d10+2",
            "defense": "1d10+1",
            "initiative": 3,
            "size": -1,
            "resistance": 4,
            "max_wounds": 2,
            "speed": 16,
        },
        ((_("Bite"), Weapon(damage="1d6+1")),),
        standing=CRUEL,
    ),
    Creature(
        "boar",
        _("Wild boar"),
        _("Charges, and never backs down."),
        {"attack": "1d10+1", "defense": "1d10", "fortitude": 3, "protection": 1},
        ((_("Tusks"), Weapon(damage="1d8", qualities=(Quality.BRUTAL,))),),
    ),
    Creature(
        "bear",
        _("Brown bear"),
        _("One swipe can break an arm."),
        {
            "attack": "1d10+3",
            "defense": "1d10",
            "size": 2,
            "fortitude": 5,
            "resistance": 6,
            "stamina": 18,
            "max_wounds": 4,
        },
        ((_("Claws"), Weapon(damage="1d10+1", qualities=(Quality.BRUTAL,))),),
    ),
    Creature(
        "champion",
        _("Baron's champion"),
        _("A boss. It takes a whole party to bring him down."),
        {
            "attack": "1d10+4",
            "defense": "1d10+3",
            "initiative": 3,
            "dexterity": 2,
            "fortitude": 3,
            "stamina": 16,
            "max_wounds": 4,
        },
        ("sword", "shield"),
        ("mail",),
    ),
)
