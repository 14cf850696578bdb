"""What awaits the GM's word, and whom the table is waiting for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign.access import narrator_for
from campaign.models import Member, Scene
from combat.appeals import open_appeals
from combat.battle import Battle, Hold
from combat.models import Round, Status
from combat.running import Running
from healing.models import Plea
from healing.ward import Ward
from rulesets.core.narration import Narrator
from story.models import Cue

HOLDS = {
    Hold.REVIEW: (gettext_lazy("Review and publish"), "review"),
    Hold.PAUSE: (gettext_lazy("Resume the paused fight"), "fight"),
    Hold.SEAL: (gettext_lazy("Seal the NPCs' orders"), "fight"),
    Hold.END: (gettext_lazy("End the fight"), "end_fight"),
    Hold.RESOLVE: (gettext_lazy("Resolve the round"), "fight"),
}


@dataclass(frozen=True)
class Matter:
    what: str
    where: str
    url: str
    # What it is about, for a program, which has no use for a page's address.
    encounter: UUID | None = None
    scene: UUID | None = None
    character: UUID | None = None


def rulings(ward: Ward, fights: Sequence[Running], cues: Sequence[Cue]) -> list[Matter]:
    appealed, matters = _appealed(fights), list[Matter]()
    narrator = narrator_for(ward.reader) if appealed else None
    for battle in (fight.battle for fight in fights):
        matters += _of_fight(battle)
        if narrator and (last := appealed.get(battle.encounter.pk)):
            matters += _appeals(ward.reader, battle, last, narrator)
    asking = {cue.post.scene: cue.post for cue in reversed(cues) if cue.character is None}
    matters += (
        Matter(_("Write a reply"), scene.title, post.get_absolute_url(), scene=scene.pk)
        for scene, post in asking.items()
    )
    matters += _dying(ward)
    campaign = ward.reader.campaign
    for key in Plea.objects.filter(character__campaign=campaign).values_list("character__key", flat=True):
        if (patient := ward.characters.get(key)) and ward.chart(patient).relief:
            what = _("%(name)s asks to return to action early") % {"name": patient.name}
            url = f"{reverse('infirmary', args=[campaign.pk])}#bed-{patient.pk}"
            matters.append(Matter(what, _("Infirmary"), url, character=patient.pk))
    return matters


def awaited_in_scenes(cues: Sequence[Cue]) -> list[Matter]:
    names: dict[tuple[Scene, bool], dict[str, None]] = defaultdict(dict)
    for cue in cues:
        if cue.character:
            names[cue.post.scene, hasattr(cue.post, "challenge")][cue.character.name] = None
    return [
        Matter(
            scene.title,
            (_("A check from %(names)s") if check else _("A reply from %(names)s"))
            % {"names": ", ".join(some)},
            scene.get_absolute_url(),
            scene=scene.pk,
        )
        for (scene, check), some in names.items()
    ]


def _dying(ward: Ward) -> Iterator[Matter]:
    """Of the party only: beaten NPCs are left that way after most fights."""
    for key, one in ward.characters.items():
        if not one.npc and ward.ruleset.summary(ward.state.characters[key]).dying:
            what = _("Decide the fate of %(name)s") % {"name": one.name}
            url = reverse("edit_condition", args=[one.pk])
            yield Matter(what, _("Dying, outside any fight."), url, character=one.pk)


def _of_fight(battle: Battle) -> Iterator[Matter]:
    encounter, hold = battle.encounter, battle.hold()
    if hold in HOLDS:
        words, route = HOLDS[hold]
        yield Matter(str(words), encounter.name, reverse(route, args=[encounter.pk]), encounter.pk)
    # Before the seal, the GM may not know what the players have declared.
    for order in battle.unruled() if battle.round.sealed else ():
        what = _("Rule on %(name)s") % {"name": order.character.name}
        url = reverse("rule", args=[encounter.pk, order.character_id])
        yield Matter(what, encounter.name, url, encounter.pk, character=order.character_id)


def _appealed(fights: Sequence[Running]) -> dict[UUID, Round]:
    """By fight, its last resolved round, if anyone has appealed in it."""
    last = Q(pk__in=[])
    for battle in (fight.battle for fight in fights):
        last |= Q(encounter=battle.encounter, number=battle.round.number - 1)
    return {
        one.encounter_id: one for one in Round.objects.filter(last, status=Status.RESOLVED) if one.appeals
    }


def _appeals(gm: Member, battle: Battle, last: Round, narrator: Narrator) -> Iterator[Matter]:
    encounter = battle.encounter
    ruled = {one.subject for one in battle.ruleset.fight_type.load(last.fight).rulings}
    for appeal in open_appeals(last, gm, narrator):
        if appeal.asked_by and appeal.subject not in ruled:
            asked = _("Asked for by %(names)s") % {"names": ", ".join(appeal.asked_by)}
            url = reverse("appeal", args=[encounter.pk, last.number, appeal.id])
            yield Matter(appeal.title, f"{encounter.name} · {asked}", url, encounter.pk)
