"""An entry of the chronicle as a spectator reads it now. It is worked out again for every try."""

from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.access import any_spectator
from campaign.chronicle.reading import entries_for, passages
from campaign.models import Entry, Member
from combat.access import visible_encounters
from combat.log import RoundLog
from combat.models import Status
from story.access import open_cues
from story.feed import TELLERS, tales
from story.kinds import GM_AWAITED, REPLY_AWAITED
from story.models import Cue
from story.telling import Told
from webhooks.models import Delivery
from webhooks.topics import AWAITING


@dataclass(frozen=True)
class Writing:
    id: UUID
    speaker: str
    in_character: bool
    text: str


@dataclass
class News:
    campaign: UUID
    sentence: str
    url: str
    entry: UUID | None = None
    by: UUID | None = None
    scene: UUID | None = None
    character: UUID | None = None
    encounter: UUID | None = None
    round: int | None = None
    narration: str = ""
    lines: list[str] = field(default_factory=list)
    post: Writing | None = None
    awaited: str = ""
    deadline: datetime | None = None


@dataclass(frozen=True)
class Event:
    type: str
    timestamp: datetime
    data: News


def event_of(delivery: Delivery) -> Event | None:
    """In the active language. None if it has been hidden or undone since, or is a call that is over."""
    campaign = delivery.webhook.campaign
    if delivery.entry_id is None:
        sentence = _("This is a test from the campaign “%(name)s”.") % {"name": campaign.name}
        test = News(campaign.pk, sentence, _link(campaign.get_absolute_url()))
        return Event(delivery.kind, delivery.created, test)
    reader = any_spectator(campaign)
    entry = entries_for(reader).filter(pk=delivery.entry_id, undone=False).first()
    if entry and (news := _news(reader, entry)):
        return Event(entry.kind, entry.created, news)
    return None


def _news(reader: Member, entry: Entry) -> News | None:
    [passage] = passages(reader, [entry])
    page = reverse("in_story", args=[entry.scene_id, entry.pk]) if entry.scene_id else None
    news = News(
        campaign=entry.campaign_id,
        sentence=passage.text,
        url=_link(page or reverse("chronicle", args=[entry.campaign_id])),
        entry=entry.pk,
        by=entry.by_id,
        scene=entry.scene_id,
        character=entry.character_id,
        round=entry.data.get("round"),
        lines=[line.sentence for line in passage.lines],
    )
    if entry.kind in AWAITING:
        news.awaited = entry.data.get("names") or entry.data.get("name", "")
    if "encounter" in entry.data and not _add_fight(news, reader, entry):
        return None
    if entry.kind in (REPLY_AWAITED.key, GM_AWAITED.key) and not _awaits_reply(reader, entry):
        return None
    if entry.kind in TELLERS:
        if not (told := tales(reader, [entry])):
            return None
        if isinstance(tale := told[0].of, RoundLog):
            _add_round(news, tale)
        elif isinstance(tale, Told):
            _add_post(news, tale)
    return news


def _add_fight(news: News, reader: Member, entry: Entry) -> bool:
    """False for a call to a round that has closed."""
    if fight := visible_encounters(reader).filter(key=entry.data["encounter"]).first():
        news.encounter, news.url = fight.pk, _link(fight.get_absolute_url())
        if entry.kind in AWAITING:
            round_ = fight.rounds.filter(status=Status.OPEN, number=entry.data["round"]).first()
            if round_ is None or round_.in_review:
                return False
            news.deadline = round_.deadline
    return True


def _awaits_reply(reader: Member, entry: Entry) -> bool:
    cues = open_cues(reader).filter(post__key=entry.data.get("post"))
    # The entry keeps the name that its character had then, so after a renaming any other's cue will do.
    answered = Cue.objects.filter(
        post__in=cues.values("post"), open=False, character__name=entry.data["name"]
    )
    return cues.filter(character__isnull=entry.kind == GM_AWAITED.key).exists() and not answered.exists()


def _add_round(news: News, log: RoundLog) -> None:
    news.encounter, news.url = log.round.encounter_id, _link(log.round.get_absolute_url())
    news.narration = log.round.narration
    news.lines = [line.sentence for line in (*log.opening, *log.lines())]


def _add_post(news: News, told: Told) -> None:
    post = told.post
    news.post = Writing(post.pk, post.speaker, post.in_character, post.text)
    news.character = told.character.pk if told.character else None
    if told.rolls:
        news.lines = [line.sentence for roll in told.rolls.fallen for line in roll.lines]
        news.awaited = ", ".join(one.name for one in told.rolls.awaited)


def _link(path: str) -> str:
    return f"{settings.EMAIL_LINKS_URL}{path}"
