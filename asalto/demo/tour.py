"""A pinned page in each language, which leads a visitor through the demo's campaigns."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from django.conf import settings
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from asalto.demo.story import Story
from campaign.actions.absence import set_away
from combat.actions.deadlines import set_tempo
from combat.tempo import Tempo
from story.actions.pages import pin_page
from story.actions.posting import ASIDE, write_post
from story.actions.scenes import begin_scene
from story.models import Page

LANGUAGES = [code for code, _name in settings.LANGUAGES]
ABSENCE = timedelta(days=180)
LATER_HOURS = 72  # so that the tour's own fight is the most pressing, and is listed first


def lay_out_tour(story: Story, others: Sequence[Story]) -> list[Page]:
    """The pages are in the order of the site's languages."""
    _leave_the_hero_alone(story)
    for other in others:
        _leave_the_hero_alone(other, deadline_hours=LATER_HOURS)
    gm, pages = story.gm, []
    for language, title in zip(LANGUAGES, tour_titles(), strict=True):
        with translation.override(language):
            pages.append(pin_page(gm, title=title, text="\n\n".join(_steps()) % _blanks(story, others)))
    _point_the_way(story, pages)
    return pages


def tour_titles() -> list[str]:
    return _in_each_language(gettext_noop("A five-minute tour"))


def _in_each_language(message: str) -> list[str]:
    translated = []
    for language in LANGUAGES:
        with translation.override(language):
            translated.append(_(message))
    return translated


def _leave_the_hero_alone(story: Story, **changes: int) -> None:
    """With the second player away, each order of the visitor's resolves a round."""
    friend = story.friend.owner
    assert friend
    set_away(friend, friend.pk, timezone.localdate(timezone=friend.zone) + ABSENCE)
    tempo = replace(Tempo.of(story.encounter), pauses_for_dying=False, **changes)  # type: ignore[arg-type]
    set_tempo(story.gm, story.encounter, tempo)


def _point_the_way(story: Story, pages: Sequence[Page]) -> None:
    """A post that awaits the player shows on the first page that they see."""
    title = " · ".join(_in_each_language(gettext_noop("Start here")))
    greetings = _in_each_language(gettext_noop("First time here? Take the [five-minute tour](%s)."))
    text = "\n\n".join(one % page.get_absolute_url() for one, page in zip(greetings, pages, strict=True))
    scene = begin_scene(story.gm, title=title, cast=[story.hero.pk], public=True)
    write_post(story.gm, scene, text, ASIDE, awaits=[story.hero.pk])


def _steps() -> list[str]:
    return [
        _("Everyone here is fiction, so try anything. To come back to this page, tap **Story**."),
        _("# As a player"),
        _("Sign in as `%(player)s`, with the password that the server printed."),
        _(
            "1. **Give an order.** Open [the fight](%(fight)s#orders) and press **Declare**. "
            "The other player is away, so the round resolves at once."
        ),
        _("2. **See why.** Tap a line that ends in **=**, and it opens to its arithmetic."),
        _(
            "3. **Read [the story](%(scene)s).** The round stands among the posts, "
            "and one of them is a whisper for you alone."
        ),
        _("# As the GM"),
        _("[Sign out](%(switch)s), and sign in as `%(gm)s`."),
        _(
            "4. **Look behind the screen.** In [the same fight](%(fight)s) you see the foes' numbers, "
            "and someone who lies in wait. Try **Undo**, and look at [your panel](%(panel)s)."
        ),
        _(
            "5. **Heal %(patient)s.** [End the fight](%(end)s), give the patient a doctor in "
            "[the infirmary](%(infirmary)s), and [let three days pass](%(advance)s?days=3)."
        ),
        _("# Under other rules"),
        _("The same accounts have a fight open in each:"),
        "%(others)s",
        _("Then [open a campaign of your own](%(new)s)."),
    ]


def _blanks(story: Story, others: Sequence[Story]) -> dict[str, object]:
    fight, campaign = story.encounter, story.encounter.campaign_id
    listed = (
        f"* [{one.encounter.campaign.ruleset.title}]({one.encounter.get_absolute_url()})" for one in others
    )
    return {
        "player": story.hero.owner and story.hero.owner.name,
        "gm": story.gm.name,
        "patient": story.patient.name,
        "fight": fight.get_absolute_url(),
        "scene": fight.scene.get_absolute_url(),
        "switch": f"{reverse('account_logout')}?next={reverse('story', args=[campaign])}",
        "panel": reverse("panel", args=[campaign]),
        "end": reverse("end_fight", args=[fight.pk]),
        "infirmary": reverse("infirmary", args=[campaign]),
        "advance": reverse("advance_clock", args=[campaign]),
        "others": "\n".join(listed),
        "new": reverse("new_campaign"),
    }
