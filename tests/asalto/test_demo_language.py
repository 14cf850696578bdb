"""The language of the demo's story."""

import pytest

from accounts.models import User
from asalto.banner import banner
from asalto.cli import main
from asalto.commands.languages import VARIABLES, of_the_terminal
from asalto.demo import standing_demo
from campaign.models import Campaign
from combat.models import Encounter
from story.models import Post


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "en_GB.UTF-8"}, "en"),
        ({"LANG": "C.UTF-8"}, "es"),
        ({"LANG": "et_EE"}, "es"),
        ({"LANG": "es_ES", "LC_ALL": "en_US"}, "en"),
        ({"LANG": "ca_ES", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "English_Ireland.1252"}, "en"),
    ],
)
def test_it_is_english_where_the_locale_asks_for_it_and_otherwise_spanish(monkeypatch, variables, language):
    for name in VARIABLES:
        monkeypatch.setenv(name, variables.get(name, ""))
    assert of_the_terminal() == language


def test_the_flag_is_refused_without_a_demo(capsys):
    assert main(["serve", "--language", "en"]) == 2
    assert "--demo" in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.sqlite
def test_each_language_has_its_own_demo_and_a_later_start_keeps_the_one_that_is_there(
    db, settings, tmp_path, monkeypatch
):
    def gm_of(demo):
        return User.objects.get(username=demo.logins[0][1])

    settings.DATA_DIR = tmp_path
    monkeypatch.setattr("asalto.demo.table.with_samples", lambda: ["valle"])  # one campaign is quicker
    english = standing_demo(usual="en")
    assert Encounter.objects.get().name == "At the mill door"
    assert "fiction" in Campaign.objects.get().description
    assert Post.objects.filter(text__contains="The birds have gone quiet").exists()
    assert "For Spanish, add --language es." in banner("/", tmp_path, english.logins, (), english.language)
    assert gm_of(standing_demo(usual="es")) == gm_of(english)

    spanish = standing_demo("es", usual="en")
    assert "ficticios" in Campaign.objects.get(members__user=gm_of(spanish)).description
    assert gm_of(standing_demo(usual="en")) == gm_of(english)
