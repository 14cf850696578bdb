from django.urls import reverse

from story.actions.pages import edit_page, pin_page
from tests.support.forms import submit


def test_the_gm_pins_raises_and_removes_pages_and_players_only_read(table):
    gm, player = table.browser(table.gm), table.browser(table.player)
    pin_page(table.gm, title="Lore", text="")
    submit(
        gm.get(reverse("new_page", args=[table.campaign.pk])), "title", {"title": "Map", "text": "*North*"}
    )
    page = table.campaign.pages.get(title="Map")
    assert "<em>North</em>" in table.read(table.spectator, page)
    for route in ("edit_page", "raise_page", "remove_page"):
        assert player.post(reverse(route, args=[page.pk])).status_code == 403
    gm.post(reverse("raise_page", args=[page.pk]))
    contents = table.read(table.player, reverse("story", args=[table.campaign.pk]))
    assert contents.index(">Map<") < contents.index(">Lore<")
    assert "cannot be brought back" in table.read(table.gm, reverse("remove_page", args=[page.pk]))
    gm.post(reverse("remove_page", args=[page.pk]))
    assert [one.title for one in table.campaign.pages.all()] == ["Lore"]


def test_an_edit_that_was_overtaken_keeps_its_text_and_can_be_saved_again(table):
    page = pin_page(table.gm, title="Lore", text="One")
    form = table.browser(table.gm).get(reverse("edit_page", args=[page.pk]))
    edit_page(table.gm, page, version=1, title="Lore", text="Two", gm_only=False)
    conflict = submit(form, "title", {"text": "Three"})
    assert (conflict.status_code, table.campaign.pages.get().text) == (409, "Two")
    submit(conflict, "title")
    assert table.campaign.pages.get().text == "Three"


def test_a_secret_title_stays_secret_after_the_page_is_renamed_and_opened(table):
    page = pin_page(table.gm, title="TRAITOR", text="", gm_only=True)
    assert table.browser(table.player).get(page.get_absolute_url()).status_code == 404
    assert "TRAITOR" not in table.read(table.player, reverse("story", args=[table.campaign.pk]))
    edit_page(table.gm, page, version=1, title="The abbot", text="", gm_only=False)
    chronicle = table.read(table.player, reverse("chronicle", args=[table.campaign.pk]))
    assert ("The abbot" in chronicle, "TRAITOR" in chronicle) == (True, False)
