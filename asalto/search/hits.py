"""One thing that a search found, whatever it is."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import TextChoices
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from asalto.search.excerpts import Pieces, as_html, excerpt, marked, plain, speaker_of
from asalto.search.terms import Terms
from campaign.models import Campaign, Character, Scene
from combat.models import Encounter, Order, Round
from story.models import Page, Post, Roll


class Sort(TextChoices):
    POST = "post", _("Post")
    WHISPER = "whisper", _("Whispered post")
    ROLL = "roll", _("Dice")
    PAGE = "page", _("Pinned page")
    SCENE = "scene", _("Scene")
    FIGHT = "fight", _("Fight")
    NARRATION = "narration", _("Narration")
    PROSE = "prose", _("In a round")
    CHARACTER = "character", _("Character")
    NOTES = "notes", _("Notes")


@dataclass(frozen=True)
class Hit:
    terms: Terms
    sort: Sort
    when: datetime
    place: Campaign | Character | Scene | Encounter | Round | Page | Post
    title: str
    text: str = ""
    where: str = ""  # the scene or the round that it is in

    @property
    def url(self) -> str:
        place = self.place
        if isinstance(place, Round) and place.entry_id:
            return reverse("in_story", args=[place.encounter.scene_id, place.entry_id])
        return place.get_absolute_url()

    def excerpt(self) -> Pieces:
        return excerpt(self.text, self.terms)

    def title_html(self) -> SafeString:
        return as_html(marked(self.title, self.terms))

    def excerpt_html(self) -> SafeString:
        return as_html(self.excerpt())


def of_post(terms: Terms, post: Post, when: datetime) -> Hit:
    sort, speaker = Sort.WHISPER if post.entry.whispered else Sort.POST, speaker_of(post)
    return Hit(terms, sort, when, post, speaker, _words(terms, speaker, post.text), post.scene.title)


def of_roll(terms: Terms, roll: Roll, when: datetime) -> Hit:
    return Hit(terms, Sort.ROLL, when, roll.post, roll.roller, roll.reason, roll.post.scene.title)


def of_page(terms: Terms, page: Page, when: datetime) -> Hit:
    return Hit(terms, Sort.PAGE, when, page, page.title, _words(terms, page.title, page.text))


def of_round(terms: Terms, round_: Round, when: datetime) -> Hit:
    return Hit(terms, Sort.NARRATION, when, round_, _name_of(round_), round_.narration)


def of_order(terms: Terms, order: Order, when: datetime) -> Hit:
    return Hit(terms, Sort.PROSE, when, order.round, order.character.name, order.prose, _name_of(order.round))


def _name_of(round_: Round) -> str:
    return f"{round_.encounter.name} · {gettext('Round %(number)s') % {'number': round_.number}}"


def _words(terms: Terms, title: str, markdown: str) -> str:
    """As it reads, unless what was found is in its marks or in a link's address."""
    words = plain(markdown)
    return words if terms.stand_in(f"{title}\n{words}") else markdown
