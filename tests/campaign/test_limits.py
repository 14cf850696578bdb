from io import BytesIO

import pytest

from accounts import tokens
from accounts.refusals import Refusal
from asalto.archive.container import LARGE
from asalto.archive.importing import import_campaign
from campaign import limits
from campaign.actions.invitations import accept_invitation, invite
from campaign.actions.mustering import muster_npcs
from campaign.bestiary import Muster
from campaign.models import Campaign, Role
from combat.actions.fights import start_fight
from combat.actions.planning import duplicate_plan
from rulesets.core.state import Place
from story import pictures
from story.actions.pages import edit_page, pin_page
from tests.support.archives import imported, live_in, newcomer, whole
from tests.support.forms import submit
from tests.support.plans import prepare
from tests.support.rest import of_campaign, refused


@pytest.fixture
def lower(monkeypatch):
    return lambda limit, most: monkeypatch.setitem(vars(limit), "most", most)


def creature(table):
    return {table.campaign.ruleset.bestiary[0].id: 1}


def fight(table):
    two = [table.create(table.gm, "Duelist") for _ in range(2)]
    start_fight(table.gm, name="Duel", places=[Place(key=one.key, side=one.name) for one in two])


ADDING = {
    "joining": (limits.MEMBERS, lambda t: accept_invitation(newcomer(), invite(t.gm, role=Role.PLAYER))),
    "keeping a seat": (limits.MEMBERS, lambda t: invite(t.gm, role=Role.PLAYER, name="Eva")),
    "inviting": (limits.INVITATIONS, lambda t: invite(t.gm, role=Role.PLAYER)),
    "a character": (limits.CHARACTERS, lambda t: t.create(t.player, "Eva")),
    "mustering": (limits.CHARACTERS, lambda t: muster_npcs(t.gm, Muster(creature(t)))),
    "a scene": (limits.SCENES, lambda t: t.scene()),
    "a fight's scene": (limits.SCENES, fight),
    "a page": (limits.PAGES, lambda t: pin_page(t.gm, title="Map", text="")),
    "a plan": (limits.PLANS, lambda t: prepare(t, "Ambush", creature(t))),
    "a fight": (limits.RUNNING_FIGHTS, fight),
}


@pytest.mark.parametrize("what", ADDING)
def test_the_last_that_fits_is_taken_and_the_next_refused(table, lower, what):
    limit, add = ADDING[what]
    lower(limit, most := limit.rows(table.campaign).count() + 1)
    add(table)
    with pytest.raises(Refusal, match=f"at most {most} "):
        add(table)
    assert limit.rows(table.campaign).count() == most


def test_a_kept_seat_can_be_taken_at_a_full_table(table, lower):
    invitation = invite(table.gm, role=Role.PLAYER, name="Eva")
    lower(limits.MEMBERS, 1)
    assert accept_invitation(newcomer(), invitation) == invitation.seat


def test_one_player_cannot_use_up_the_campaigns_characters(table, monkeypatch):
    monkeypatch.setattr(limits, "MOST_OWN_CHARACTERS", table.player.characters.count())
    answer = table.api(table.player).post(of_campaign(table, "characters/"), {"name": "Eva"})
    assert refused(answer)[:2] == (409, "too_many_characters")
    assert table.create(table.gm, "Eva").npc


def test_a_refused_form_keeps_what_was_typed(table, lower, monkeypatch):
    for limit in limits.OF_A_CAMPAIGN:
        lower(limit, 0)
    monkeypatch.setattr(limits, "MOST_CAMPAIGNS", 1)
    monkeypatch.setattr(tokens, "MOST_TOKENS", 0)
    gm, home = table.browser(table.gm), table.campaign.get_absolute_url()
    for url, field, more in [
        ("/campaigns/new/", "name", {"system": "nsd20"}),
        ("/account/", "name", {}),
        (f"{home}table/", "name", {}),
        (f"{home}npcs/new/", "name", {}),
        (f"{home}scenes/new/", "title", {}),
        (f"{home}pages/new/", "title", {}),
    ]:
        answer = submit(gm.get(url), field, {field: "Long thought over", **more})
        assert "at most" in answer.text, url
        assert 'value="Long thought over"' in answer.text, url


def test_a_campaign_over_every_limit_is_still_edited_and_played(table, lower):
    table.rig()
    page, plan = pin_page(table.gm, title="Map", text=""), prepare(table, "Ambush", creature(table))
    for limit in limits.OF_A_CAMPAIGN:
        lower(limit, 0)

    edit_page(table.gm, page, version=page.version, title="Chart", text="", gm_only=False)
    table.set_sheet(table.hero, attack=9)
    table.write(table.gm, table.encounter.scene, "Rain")
    table.resolve()

    assert table.round == 2
    assert "Chart" in table.read(table.player, page)
    with pytest.raises(Refusal, match="prepared fights"):
        duplicate_plan(table.gm, plan.pk)


@pytest.mark.slow
def test_an_import_keeps_to_the_limits_unless_the_operator_lifts_them(table, lower, monkeypatch):
    content = whole(live_in(table).campaign)
    monkeypatch.setattr(limits, "MOST_CAMPAIGNS", 1)
    with pytest.raises(Refusal, match="at most 1 campaigns"):
        imported(content, table.gm.user)
    monkeypatch.setattr(pictures, "MOST_PICTURES", 0)
    with pytest.raises(Refusal, match="no room for more pictures"):
        imported(content)
    lower(limits.SCENES, 1)
    with pytest.raises(Refusal, match="at most 1 scenes"):
        imported(content)
    assert Campaign.objects.count() == 1

    assert import_campaign(BytesIO(content), None, LARGE).campaign.scenes.count() > 1
