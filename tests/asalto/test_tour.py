"""The tour of `asalto serve --demo`."""

import re
from html import unescape

import pytest
from django.test import Client

from accounts.models import User
from asalto.banner import banner
from asalto.demo import standing_demo, with_samples
from combat.models import Encounter
from tests.support.forms import submit

pytestmark = pytest.mark.sqlite


def browser_of(login):
    browser = Client()
    browser.force_login(User.objects.get(username=login[1]))
    return browser


def links_in(page):
    prose = page.text.partition('class="prose"')[2].partition("</div>")[0]
    return [unescape(url) for url in re.findall('href="([^"]+)"', prose)]


@pytest.mark.slow
def test_a_visitor_can_follow_the_printed_tour_alone(db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    demo = standing_demo()
    gm, player = map(browser_of, demo.logins[:2])
    spanish, english = (player.get(path) for path in demo.tour)

    printed = banner("http://127.0.0.1:8000/", tmp_path, demo.logins, demo.tour)
    assert all(f"http://127.0.0.1:8000{path}" in printed for path in demo.tour)
    assert "ficción" in spanish.text
    assert "fiction" in english.text
    assert links_in(spanish) == links_in(english)
    assert {url: gm.get(url).status_code for url in links_in(english)} == dict.fromkeys(
        links_in(english), 200
    )
    assert "Start here" in player.get("/").text

    fights = Encounter.objects.all()
    assert len(fights) == len(with_samples())
    for fight in fights:
        assert fight.get_absolute_url() in english.text
        assert submit(player.get(fight.get_absolute_url()), "prose").url.endswith("#log")
        assert fight.last_resolved().number == 1
    assert standing_demo().tour == demo.tour
