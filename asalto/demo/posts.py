"""A few posts before the demo's fight, to show how a scene reads."""

from django.utils.translation import gettext as _

from campaign.models import Character, Member, Scene
from story.actions.posting import ASIDE, NARRATOR, Voice, write_post


def set_the_scene(gm: Member, scene: Scene, opening: str, hero: Character, friend: Character) -> None:
    assert hero.owner
    assert friend.owner
    quiet = _("The birds have gone quiet, and the wind smells of **smoke**.")
    write_post(gm, scene, f"{opening}\n\n{quiet}", NARRATOR)
    wary = _("I raise a hand and the others stop.\n\n“Wait. We are *not* alone.”")
    write_post(hero.owner, scene, f"{wary} [[1d20]]", Voice(hero.pk))
    tracks = _("Only you notice the tracks. There are more of them than there are faces ahead.")
    write_post(gm, scene, tracks, NARRATOR, whisper_to=[hero.pk])
    away = _("I am traveling. If I do not answer, %(name)s follows my standing orders.")
    write_post(friend.owner, scene, away % {"name": friend.name}, ASIDE)
