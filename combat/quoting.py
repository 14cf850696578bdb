"""A resolved round as plain text, for the email that tells of it."""

from collections.abc import Iterator

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaign.access import narrator_for
from campaign.models import Entry, Member
from combat.forum.post import states_after
from combat.log import RoundLog, round_log
from combat.models import Round, Status

LONGEST_PROSE = 1500  # each, so that one long speech does not crowd out the blows
LONGEST_STORY = 8000


def quote_round(reader: Member, entry: Entry) -> str:
    """What its page shows this reader, without the arithmetic, and how everyone was left."""
    round_ = Round.objects.filter(entry=entry, status=Status.RESOLVED).first()
    if round_ is None:
        return ""
    story = "\n\n".join(filter(None, _paragraphs(round_log(round_, narrator_for(reader)))))
    states = [_("After the round"), *(f"- {one.text}" for one in states_after(round_, reader))]
    return "\n\n".join(filter(None, (Truncator(story).chars(LONGEST_STORY), "\n".join(states))))


def _paragraphs(log: RoundLog) -> Iterator[str]:
    yield _shortened(log.round.narration)
    for turn in log.turns:
        lines = [f"{turn.name}: {_shortened(turn.prose)}"] if turn.prose else []
        lines += [f"- {line.sentence}" for line in turn.lines]
        if turn.by_default:
            lines.append(_("(%(name)s followed standing orders.)") % {"name": turn.name})
        yield "\n".join(lines)


def _shortened(prose: str) -> str:
    return Truncator(prose.strip()).chars(LONGEST_PROSE)
