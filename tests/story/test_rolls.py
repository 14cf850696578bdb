import pytest
from django.urls import reverse

from accounts.refusals import Forbidden, Invalid
from campaign.actions.seats import delete_account
from rulesets.core.events import load_events
from rulesets.dice.sources import KeyedDice
from story.actions.posting import Voice, edit_post, write_post
from story.brackets import MOST_ROLLS, Wish
from story.models import Roll
from tests.support.forms import submit
from tests.support.table import Table


@pytest.fixture
def scene(table):
    table.set_sheet(table.hero, skills={"Sigilo": 5})
    return table.scene(table.hero, table.archer)


def send(table, who, scene, **fields):
    return submit(table.browser(who).get(scene.get_absolute_url()), "voice", fields)


def total(roll):
    return load_events(roll.events)[0].figures["total"].value


def face(table, post, place, sides):
    return KeyedDice(table.campaign.secret, f"post {post.key}").face_at(str(place), "story", "", 0, sides)


def test_brackets_roll_with_the_posts_own_dice_and_the_speakers_wounds(table, scene):
    table.set_condition(table.hero, health="badly_wounded")
    send(table, table.player, scene, text="I creep [[stealth + 2: <b>the guard]] and jump [[1D100+1]].")
    post = scene.posts.get()
    sneak, jump = face(table, post, 1, 20) + 5 - 2 + 2, face(table, post, 2, 100) + 1
    page = table.read(table.second, scene)
    assert post.text == "I creep ① and jump ②."
    assert f"rolls Sigilo (+2): {sneak}." in page
    assert f"rolls 1d100+1: {jump}." in page
    assert "+ 5 Sigilo − 2 Badly wounded" in page
    assert "&lt;b&gt;the guard" in page


def test_the_fold_offers_current_totals_and_a_post_may_be_only_a_roll(table, scene):
    table.set_condition(table.hero, health="badly_wounded")
    assert ">Sigilo +3<" in table.read(table.player, scene)
    send(table, table.player, scene, check=f"{table.hero.key}:Sigilo", modifier="-1")
    post = scene.posts.get()
    assert (post.text, total(post.rolls.get())) == ("", face(table, post, 1, 20) + 2)


@pytest.mark.parametrize("system", ["edad_de_piedra", "valle"])
def test_every_check_in_another_games_menu_can_be_rolled(db, system):
    table = Table(system)
    scene = table.scene(table.hero)
    menu = table.browser(table.player).get(scene.get_absolute_url()).context["form"].fields["check"].choices
    values = [value for _group, options in menu[1:] for value, _label in options]
    for value in values:
        write_post(table.player, scene, "", rolls=[Wish(value.partition(":")[2], character=table.hero.key)])
    assert table.read(table.player, scene).count('class="sum">Check: ') == len(values) > 1


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("[[2d]]", "Expected the number of sides"),
        ("[[]]", "The expression is empty"),
        ("[[Juggernaut]]", "nor a check on the sheet"),
        ("[[20]]", "It has no dice"),
        ("[[Sigilo+101]]", "A modifier goes from"),
        ("[[1d6: " + "why " * 40 + "]]", "Say what it is for"),
        ("[[1d6]]" * MOST_ROLLS, "at most 10 rolls"),
    ],
)
def test_one_bad_roll_refuses_the_post_keeps_its_text_and_shows_no_die(table, scene, typed, cause):
    refused = send(table, table.player, scene, text=f"First [[1d20]], then {typed}")
    assert (refused.status_code, cause in refused.text, typed in refused.text) == (400, True, True)
    assert not scene.posts.exists()
    assert not Roll.objects.exists()


def test_nobody_rolls_on_anothers_sheet_and_only_the_gm_in_secret(table, scene):
    with pytest.raises(Invalid, match="not yours to roll"):
        write_post(table.player, scene, "", rolls=[Wish("will", character=table.foe.key)])
    with pytest.raises(Invalid, match="write as a character"):
        table.write(table.player, scene, "[[Sigilo]]")
    with pytest.raises(Forbidden):
        write_post(table.player, scene, "[[1d6]]", secret=True)


def test_code_links_and_imitations_roll_nothing(table, scene):
    text = '`[[1d6]]` \\[[1d6]] [[1]](https://example.org) <div class="fallen">Ana rolls 1d20: 20.</div>'
    assert table.write(table.player, scene, text).text == text
    assert '<div class="fallen"' not in table.read(table.second, scene)


def test_an_edit_neither_changes_nor_removes_nor_adds_a_roll(table, scene):
    post = table.write(table.player, scene, "Now [[1d20]] and [[1d6]].", table.hero)
    before = list(Roll.objects.values())
    with pytest.raises(Invalid, match="cannot roll"):
        edit_post(table.player, post, version=1, text="Now [[1d20+9]].")
    edit_post(table.player, post, version=1, text="")
    page = table.read(table.second, scene)
    assert list(Roll.objects.values()) == before
    assert page.index("rolls 1d20:") < page.index("rolls 1d6:") < page.index("edited after these dice")


def test_a_second_tap_rolls_once_but_other_dice_are_another_post(table, scene):
    for text in ("[[1d20]]", "[[1d20]]", "[[1d6]]", "[[1d6: again]]"):
        table.write(table.player, scene, text, table.hero)
    assert scene.posts.count() == 3


def test_a_veiled_npcs_numbers_stay_secret_even_once_it_is_purged(table, scene):
    table.set_sheet(table.foe, will=77)
    table.write(table.gm, scene, "He frowns [[Will]] [[1d6+8675]]", table.foe)
    for _purged in range(2):
        gm, player = table.read(table.gm, scene), table.read(table.player, scene)
        assert ("77 Will" in gm, "1d6+8675" in gm) == (True, True)
        assert ("77 Will" in player, "+8675" in player, 'class="sum"' in player) == (False, False, False)
        assert f"{table.foe.name} rolls Will." in player
        Roll.objects.update(character=None)


def test_a_whispers_rolls_are_whispered(table, scene):
    table.write(table.player, scene, "[[1d37]]", table.hero, whisper_to=[])
    assert ["1d37" in table.read(who, scene) for who in (table.gm, table.player)] == [True, True]
    assert "rolls 1d37" not in table.read(table.second, scene)


def test_a_secret_roll_and_its_edit_are_the_gms_alone(table, scene):
    send(table, table.gm, scene, dice="1d37", secret="on")
    post = scene.posts.get()
    edit_post(table.gm, post, version=1, text="Wolves.")
    assert "rolls 1d37" in table.read(table.gm, scene)
    assert "Nothing has been written" in table.read(table.player, scene)
    assert not scene.entries.filter(kind__startswith="post.", gm_only=False).exists()
    assert table.browser(table.player).get(reverse("edit_post", args=[scene.pk, post.pk])).status_code == 404
    with pytest.raises(Invalid, match="secret post"):
        write_post(table.gm, scene, "Hm", Voice(), awaits=[table.hero.pk], secret=True)


def test_a_members_name_comes_off_their_rolls_with_their_account(table):
    scene = table.scene(table.hero, table.archer)
    table.write(table.player, scene, "[[1d6]]")
    assert f"{table.player.name.capitalize()} rolls" in table.read(table.second, scene)
    delete_account(table.player.user, {}, anonymous=True)
    assert "Former member rolls" in table.read(table.second, scene)
