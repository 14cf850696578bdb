"""Foes for a low-magic Middle Ages. Every number is ours."""

from rulesets.core.bestiary import Creature
from rulesets.core.standing import Standing, Target, WhenHurt
from rulesets.nsd20.gear import Armor, Weapon
from rulesets.nsd20.phrases import _

TIMID = Standing(when_hurt=WhenHurt.FALL_BACK)
CRUEL = Standing(target=Target.MOST_HURT)
HIDE = (_("Tough hide"), Armor(reduction=2))


def _sheet(
    body: tuple[int, ...], combat: tuple[int, ...], fortitude: int, **more: object
) -> dict[str, object]:
    names = ("strength", "dexterity", "constitution", "attack", "defense", "dodge", "initiative")
    return {**dict(zip(names, (*body, *combat), strict=True)), "fortitude": fortitude, **more}


BESTIARY = (
    Creature(
        "bandit",
        _("Bandit"),
        _("Brave in a crowd, and gone once it hurts."),
        _sheet((12, 11, 11), (2, 11, 0, 0), 1, max_res=18),
        ("short_sword",),
        ("padded_jacket",),
        TIMID,
    ),
    Creature(
        "peasant",
        _("Angry peasant"),
        _("Dangerous only by the dozen."),
        _sheet((11, 10, 10), (0, 10, 0, 0), 0, max_res=14),
        ("club",),
        standing=TIMID,
    ),
    Creature(
        "poacher",
        _("Poacher"),
        _("Shoots from the trees. Place it far away."),
        _sheet((10, 14, 10), (3, 12, 2, 2), 0, max_res=16, reflex=3),
        ("short_bow", "knife"),
        standing=TIMID,
    ),
    Creature(
        "guard",
        _("Town guard"),
        _("Holds the gate, and shouts for more."),
        _sheet((13, 10, 12), (3, 12, 0, 0), 2),
        ("spear", "knife"),
        ("leather", "leather_cap"),
    ),
    Creature(
        "crossbowman",
        _("Crossbowman"),
        _("One heavy bolt, and then a slow reload."),
        _sheet((11, 13, 11), (4, 11, 1, 1), 1),
        ("crossbow", "short_sword"),
        ("padded_jacket",),
    ),
    Creature(
        "cutthroat",
        _("Cutthroat"),
        _("Quick, and goes for the wounded."),
        _sheet((12, 16, 10), (5, 13, 3, 5), 1, reflex=5),
        ("short_sword", "knife"),
        ("leather",),
        CRUEL,
    ),
    Creature(
        "mercenary",
        _("Mercenary"),
        _("A fair match for one hero."),
        _sheet((15, 12, 14), (5, 13, 1, 1), 4),
        ("long_sword", "shield"),
        ("reinforced_leather", "leather_cap"),
    ),
    Creature(
        "wolf",
        _("Wolf"),
        _("The pack picks on the weakest."),
        _sheet((12, 15, 12), (3, 12, 2, 3), 3, max_res=14, speed=15, reflex=4),
        ((_("Bite"), Weapon(damage="1d6")),),
        standing=CRUEL,
    ),
    Creature(
        "boar",
        _("Wild boar"),
        _("Charges, and never backs down."),
        _sheet((15, 10, 16), (3, 11, 0, 0), 5, max_res=26, speed=12),
        ((_("Tusks"), Weapon(damage="1d8")),),
        (HIDE,),
    ),
    Creature(
        "bear",
        _("Brown bear"),
        _("One swipe can break an arm."),
        _sheet((21, 11, 19), (6, 11, 0, 0), 7, size=1, speed=12),
        ((_("Claws"), Weapon(damage="1d10")),),
        (HIDE,),
    ),
    Creature(
        "warhorse",
        _("Warhorse"),
        _("A mount. Give it a rider."),
        _sheet((18, 12, 16), (2, 11, 1, 1), 5, size=1, speed=18, rideable=True, ride_modifier=2),
        ((_("Hooves"), Weapon(damage="1d6")),),
    ),
    Creature(
        "robber_knight",
        _("Robber knight"),
        _("A boss. It takes a whole party to bring him down."),
        _sheet((17, 12, 16), (9, 15, 1, 3), 7, will=4, action_points=1, skills={"ride": 7}),
        ("greatsword", "knife"),
        ("mail", "plate_helmet"),
    ),
)
