"""Magic, objects and skills. The order's prose says what is done, and the GM rules on it."""

from typing import ClassVar, Literal, Self

from rulesets.core.choices import Option, Pick
from rulesets.core.documents import Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.events import Event, Figure, Working
from rulesets.core.interventions import order_subject
from rulesets.edad_de_piedra.actions.base import Deed, Fields, Phase
from rulesets.edad_de_piedra.character import attribute, skill
from rulesets.edad_de_piedra.fight import Ground
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.rolls import IN_A_FIGHT, Purpose, checked, difficulty, passed
from rulesets.edad_de_piedra.round import Round
from rulesets.edad_de_piedra.sheet import Attribute, Name, Skill, skill_key
from rulesets.edad_de_piedra.words.terms import TERMS


class FreeForm(Deed):
    """It is rolled if it names a skill, or if the GM gives it a difficulty."""

    HINT = _("the GM rules on it")
    PHASE = Phase.MAGIC_AND_OBJECTS
    TOLD_AS: ClassVar[str]

    skill: Name | None = None
    attribute: Attribute = Attribute.DEXTERITY

    @classmethod
    def offer(cls, ground: Ground, key: Key) -> Fields | None:
        skills = (Option(name, TERMS.get(name, name)) for name in sorted(ground.fighters[key].sheet.skills))
        names = sorted(Attribute, key=lambda name: name is not Attribute.DEXTERITY)
        return (
            Pick("skill", _("Skill"), (Option("", _("No skill")), *skills)),
            Pick("attribute", _("Attribute"), tuple(Option(name.value, TERMS[name]) for name in names)),
        )

    def check(self, ground: Ground, key: Key) -> Self:
        legal, one = super().check(ground, key), ground.fighters[key]
        if self.skill is None:
            return legal
        wanted = skill_key(self.skill).casefold()
        if known := next(
            (str(name) for name in (*one.sheet.skills, *Skill) if name.casefold() == wanted), None
        ):
            return legal.model_copy(update={"skill": known})
        raise IllegalOrder(
            _("{name} has no skill called “{skill}”.", name=one.name, skill=self.skill), field="skill"
        )

    def play(self, round_: Round, key: Key) -> None:
        ruling = next((one for one in round_.fight.rulings if one.subject == order_subject(key)), None)
        if ruling and not ruling.granted:
            round_.tell(Event("denied", key))
        else:
            round_.tell(Event(self.TOLD_AS, key))
            number = ruling.difficulty if ruling else None
            if self.skill or number is not None:
                round_.tell(self._rolled(round_, key, number))
        if ruling and ruling.text.strip():
            round_.tell(Event("ruled", key, texts={"text": ruling.text.strip()}))

    def _rolled(self, round_: Round, key: Key, number: int | None) -> Event:
        one = round_.fighters[key]
        parts = [attribute(one, self.attribute), *([skill(one, self.skill)] if self.skill else [])]
        total = round_.roll(key, Purpose.CHECK, *parts, *round_.for_changing(key))
        if number is None:
            figures = {"total": Figure(total.value, (key,))}
            return Event("rolls", key, figures=figures, workings=(Working(Purpose.CHECK.value, total),))
        harder = [IN_A_FIGHT] if self.skill or self.PHASE is Phase.SKILLS else []
        check = checked(Purpose.CHECK, total, difficulty(number, *harder))
        return Event("succeeds" if passed(check) else "fails", key, workings=(check,))


class Magic(FreeForm):
    TITLE = _("Work magic")
    TOLD_AS = "casts"

    do: Literal["magic"] = "magic"


class UseObject(FreeForm):
    TITLE = _("Use an object")
    TOLD_AS = "uses_object"

    do: Literal["use_object"] = "use_object"


class UseSkill(FreeForm):
    TITLE = _("Use a skill")
    TOLD_AS = "uses_skill"
    PHASE = Phase.SKILLS

    do: Literal["use_skill"] = "use_skill"
