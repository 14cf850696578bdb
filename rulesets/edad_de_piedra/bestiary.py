"""Rival clans and the beasts of the ice. Every number is ours."""

from rulesets.core.bestiary import Creature
from rulesets.core.standing import Standing, Target, WhenHurt
from rulesets.edad_de_piedra.gear import Weapon
from rulesets.edad_de_piedra.phrases import _

TIMID = Standing(when_hurt=WhenHurt.FALL_BACK)
CRUEL = Standing(target=Target.MOST_HURT)


def _sheet(attributes: tuple[int, ...], res: int, body: str, **skills: int) -> dict[str, object]:
    names = ("strength", "dexterity", "perception", "endurance")
    return {**dict(zip(names, attributes, strict=True)), "max_res": res, "body": body, "skills": skills}


BESTIARY = (
    Creature(
        "raider",
        _("Raider"),
        _("Comes for the meat, not to die for it."),
        _sheet((6, 5, 5, 5), 18, "human", melee=3, dodge=1),
        ("club",),
        ("hide_tunic",),
        TIMID,
    ),
    Creature(
        "hunter",
        _("Rival hunter"),
        _("Knows this valley as well as the clan does."),
        _sheet((6, 6, 7, 6), 20, "human", melee=4, throw=4, dodge=2),
        ("composite_spear", "javelin"),
        ("hide_tunic",),
    ),
    Creature(
        "slinger",
        _("Young slinger"),
        _("Keeps away. Place it far off."),
        _sheet((4, 7, 7, 4), 14, "human", ranged=3, throw=3, dodge=3),
        ("sling", "flint_knife"),
        standing=TIMID,
    ),
    Creature(
        "shaman",
        _("Shaman"),
        _("Frail, and worth more alive."),
        _sheet((4, 5, 8, 5), 16, "human", melee=2, healing=6),
        ("flint_knife",),
        ("fur_cloak",),
        TIMID,
    ),
    Creature(
        "chief",
        _("War chief"),
        _("A boss. The band breaks if he falls."),
        _sheet((9, 7, 6, 8), 30, "human", melee=6, brawl=5, dodge=3),
        ("long_spear", "stone_axe"),
        ("bone_breastplate", "fur_hood"),
    ),
    Creature(
        "wolf",
        _("Wolf"),
        _("The pack picks on the weakest."),
        _sheet((5, 6, 7, 5), 14, "beast", melee=3, dodge=2),
        ("fangs",),
        standing=CRUEL,
    ),
    Creature(
        "hyena",
        _("Cave hyena"),
        _("Its jaws crack bone."),
        _sheet((7, 5, 6, 7), 18, "beast", melee=3),
        ((_("Jaws"), Weapon(damage="1d8", breakage=0)),),
        standing=CRUEL,
    ),
    Creature(
        "boar",
        _("Wild boar"),
        _("Charges, and never backs down."),
        _sheet((7, 4, 4, 8), 22, "beast", melee=2),
        ((_("Tusks"), Weapon(damage="1d10", breakage=0)),),
        ("thick_hide",),
    ),
    Creature(
        "aurochs",
        _("Aurochs"),
        _("Meat for a month, if nobody is gored."),
        _sheet((11, 3, 4, 9), 38, "beast", melee=1),
        ((_("Horns"), Weapon(damage="2d6", breakage=0)),),
        ("thick_hide",),
        TIMID,
    ),
    Creature(
        "lion",
        _("Cave lion"),
        _("Lies in wait. Bring it in hidden."),
        _sheet((9, 8, 8, 6), 30, "beast", melee=5, dodge=3),
        ("claws", "fangs"),
        standing=CRUEL,
    ),
    Creature(
        "bear",
        _("Cave bear"),
        _("Wants its cave back."),
        _sheet((11, 4, 5, 10), 42, "beast", melee=4, brawl=5),
        ("claws",),
        ("thick_hide",),
    ),
    Creature(
        "mammoth",
        _("Mammoth"),
        _("A hunt for the whole clan."),
        _sheet((15, 2, 4, 14), 80, "beast", melee=1),
        ("tusks",),
        ("thick_hide",),
    ),
)
