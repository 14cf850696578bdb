import pytest
from django.urls import reverse

from combat.actions.fights import end_fight
from combat.actions.narrating import narrate
from combat.actions.undoing import undo_round
from combat.models import Round
from tests.support.forms import form_in, submit


def review_url(table):
    return reverse("review", args=[table.encounter.pk])


def hold(table):
    table.rig()
    table.attack(table.player, table.hero, table.foe, prose="First blood")
    Round.objects.filter(status="open").update(in_review=True)


def test_a_review_stores_nothing_and_the_round_is_published_as_it_read(
    table, django_capture_on_commit_callbacks
):
    hold(table)
    before, entries = table.conditions(), table.campaign.entries.count()
    with django_capture_on_commit_callbacks() as signals:
        page = table.browser(table.gm).get(review_url(table))
    assert (table.round, table.conditions(), table.campaign.entries.count()) == (1, before, entries)
    assert (signals, "First blood" in page.text) == ([], True)
    previewed = page.context["review"].log.round.events

    submit(page, "text", {"text": "Steel <b>rings</b>.\r\nCrows rise.", "publish": ""})
    assert table.encounter.last_resolved().events == previewed
    assert "Steel &lt;b&gt;rings&lt;/b&gt;.<br>Crows rise." in table.read(table.player, table.encounter)


def test_a_round_that_changed_since_its_review_is_not_published_and_the_text_is_kept(table):
    hold(table)
    page = table.browser(table.gm).get(review_url(table))
    table.set_sheet(table.foe, defense=3)
    refused = submit(page, "text", {"text": "Crows rise.", "publish": ""})
    assert (refused.status_code, table.round) == (409, 1)
    submit(refused, "text", {"publish": ""})
    assert table.encounter.last_resolved().narration == "Crows rise."


def test_no_die_shows_while_players_can_declare_and_early_narration_is_secret(table):
    page = table.browser(table.gm).get(review_url(table))
    assert page.context["review"] is None
    assert table.api(table.gm).get(f"/api/v1/encounters/{table.encounter.pk}/review/").data["turns"] is None
    submit(page, "text", {"text": "Crows rise."})
    assert "Crows rise." not in table.read(table.player, table.encounter)
    assert "narration" not in table.read(table.player, reverse("chronicle", args=[table.campaign.pk]))
    assert table.browser(table.player).get(review_url(table)).status_code == 403
    table.resolve()
    assert "Crows rise." in table.read(table.player, table.encounter)


@pytest.mark.parametrize("moved_on", ["undone", "ended"])
def test_narration_for_a_round_that_is_gone_comes_back_to_its_writer(table, moved_on):
    table.resolve()
    page = table.browser(table.gm).get(review_url(table))
    if moved_on == "undone":
        undo_round(table.gm, table.encounter, 1)
    else:
        end_fight(table.gm, table.encounter, 2, {})
    refused = submit(page, "text", {"text": "Crows rise."})
    assert (refused.status_code, form_in(refused, "text")[1]["text"]) == (409, ["Crows rise."])


def test_of_two_narrations_at_once_neither_is_lost(table):
    table.resolve()
    url = reverse("narration", args=[table.encounter.pk, table.encounter.last_resolved().pk])
    page = table.browser(table.gm).get(url)
    narrate(table.gm, table.encounter, 1, "From the phone")
    refused = submit(page, "text", {"text": "From the desk"})
    assert (refused.status_code, "From the phone" in refused.text) == (409, True)
    submit(refused, "text")
    assert "From the desk" in table.read(table.player, table.encounter)
    assert "wrote the narration of round 1" in table.read(
        table.player, reverse("chronicle", args=[table.campaign.pk])
    )


def test_the_api_reviews_publishes_and_narrates(table):
    hold(table)
    gm, player, url = (
        table.api(table.gm),
        table.api(table.player),
        f"/api/v1/encounters/{table.encounter.pk}/",
    )
    review = gm.get(f"{url}review/").json()
    assert player.get(f"{url}review/").status_code == 403
    assert gm.post(f"{url}review/publish/", {"round": 1, "seen": "other"}, "json").status_code == 409
    assert gm.post(f"{url}review/publish/", {"round": 1, "seen": review["seen"]}, "json").data["round"] == 2
    assert gm.get(f"{url}rounds/1/").json()["turns"] == review["turns"]
    assert player.post(f"{url}narration/", {"round": 1, "text": "Mine"}, "json").status_code == 403
    gm.post(f"{url}narration/", {"round": 1, "text": "Crows rise."}, "json")
    assert player.get(f"{url}rounds/1/").data["narration"] == "Crows rise."
    assert player.get(f"{url}rounds/2/").status_code == 404


@pytest.mark.parametrize("button", ["hold", "resolve"])
def test_a_button_that_names_no_round_says_so(table, button):
    page = table.browser(table.gm).post(reverse(button, args=[table.encounter.pk]), follow=True)
    assert ("did not say which round" in page.text, table.battle().round.in_review) == (True, False)
