"""The demo's accounts, and the campaign that they share."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import translation

from accounts.models import User
from accounts.tokens import issue_token
from asalto.demo.story import Story, stage
from asalto.demo.tour import LANGUAGES, lay_out_tour, tour_titles
from rulesets.registry import installed
from story.models import Page

Logins = list[tuple[str, str, str]]
USUAL_SYSTEM = "nsd20"  # outside programs rely on `asalto demo` giving this one
NAMES = {"gm": "dj", "player": "alba", "second_player": "bruno", "outsider": "nadie"}


@dataclass(frozen=True)
class Accounts:
    logins: Logins
    tour: Sequence[str] = field(default=(), kw_only=True)  # the path of its page in each language
    language: str = field(default="", kw_only=True)  # of its story


@dataclass(frozen=True)
class Demo(Accounts):
    story: Story
    users: dict[str, User]

    def public(self) -> dict[str, Any]:
        """With new API tokens, since only their hashes are kept."""
        story = self.story
        return {
            "campaign": str(story.encounter.campaign_id),
            "encounter": str(story.encounter.pk),
            "hero": str(story.hero.pk),
            "foe": str(story.foe.pk),
            "patient": str(story.patient.pk),
            "tokens": {role: issue_token(self.users[role]) for role in ("gm", "player", "outsider")},
            "secret": story.lurker.name,
        }


def create_demo(
    language: str = "es", systems: Sequence[str] = (USUAL_SYSTEM,), *, posts: bool = True, tour: bool = False
) -> Demo:
    """A campaign in each of these rule sets, for the same people. The story and tour are the last one's."""
    with translation.override(language), transaction.atomic():
        suffix = _free_suffix()
        users = {role: User.objects.create_user(f"{name}-{suffix}") for role, name in NAMES.items()}
        gm, players = users["gm"], [users["player"], users["second_player"]]
        *others, story = (stage(system, gm, players, posts=posts) for system in systems)
        paths = [page.get_absolute_url() for page in lay_out_tour(story, others)] if tour else []
    return Demo(_new_passwords([gm, *players]), story, users, tour=paths, language=language)


def standing_demo(language: str | None = None, *, usual: str = "es") -> Accounts:
    """The demo of an earlier start, if its accounts are still there. Either way the passwords are new.

    Each language has its own. If none is asked for, any that is there will do, and the `usual` one first.
    """
    for one in [language] if language else sorted(LANGUAGES, key=usual.__ne__):
        if users := _kept_accounts(one):
            return Accounts(_new_passwords(users), tour=_tour_of(users[0]), language=one)
    demo = create_demo(language or usual, sorted(with_samples(), key=USUAL_SYSTEM.__eq__), tour=True)
    ids = (str(user.pk) for role, user in demo.users.items() if role != "outsider")
    _note(demo.language).write_text("\n".join(ids))
    return demo


def _note(language: str) -> Path:
    """The Spanish one has the name under which earlier releases wrote it."""
    return Path(settings.DATA_DIR, "demo-accounts" if language == "es" else f"demo-accounts-{language}")


def _kept_accounts(language: str) -> list[User]:
    """All of them, or none."""
    note = _note(language)
    ids = note.read_text().split() if note.exists() else []
    found = {str(user.pk): user for user in User.objects.filter(pk__in=ids)}
    return [found[pk] for pk in ids] if len(found) == len(ids) else []


def with_samples() -> list[str]:
    return [system for system, ruleset in installed().items() if ruleset.sample]


def _tour_of(gm: User) -> list[str]:
    """Those of its pages that a visitor has not removed or renamed."""
    theirs = Page.objects.filter(campaign__members__user=gm, campaign__deleted=None, gm_only=False)
    return [page.get_absolute_url() for page in theirs.filter(title__in=tour_titles())]


def _free_suffix() -> str:
    while True:
        suffix = secrets.token_hex(2)
        if not User.objects.filter(username__iendswith=f"-{suffix}").exists():
            return suffix


def _new_passwords(users: list[User]) -> Logins:
    """The GM comes first."""
    logins = []
    for role, user in zip(("GM", "Player", "Player"), users, strict=True):
        password = "-".join(secrets.token_hex(2) for _ in range(4))
        user.set_password(password)
        user.save(update_fields=["password"])
        logins.append((role, user.username, password))
    return logins
