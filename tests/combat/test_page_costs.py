import gzip
import re
from urllib.parse import urljoin

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.melee import muster
from combat.actions.rounds import resolve_round
from combat.history import LISTED_ROUNDS
from combat.models import Round
from combat.views.shelf import PAGES
from tests.support.listing import queries

FIRST_LOAD_BYTES = 150_000


@pytest.fixture
def browser_of(db, client):
    def sign_in(member):
        client.force_login(member.user)
        return client

    return sign_in


def lengthen(melee, rounds):
    """With bare copies of its one played round."""
    played = melee.encounter.last_resolved()
    melee.encounter.rounds.filter(status="open").update(number=rounds + 1)
    melee.encounter.rounds.filter(pk=played.pk).update(number=rounds)
    alike = {"encounter": melee.encounter, "status": "resolved", "sealed": True, "fight": {}, "opening": {}}
    Round.objects.bulk_create(Round(number=number, **alike) for number in range(1, rounds))


def costs(melee, browser_of):
    counts = []
    for member in (melee.gm, melee.player):
        browser = browser_of(member)
        counts += [
            queries(browser, url) for url in (melee.url, melee.encounter.last_resolved().get_absolute_url())
        ]
        PAGES.clear()
        with CaptureQueriesContext(connection) as afresh:
            browser.get(melee.url)
        counts.append(len(afresh))
    return counts


def fought(fighters):
    melee = muster(fighters, "nsd20")
    melee.play(1)
    melee.prepare()
    return melee


@pytest.mark.slow
def test_a_fights_pages_make_no_more_queries_for_more_fighters_and_rounds(browser_of):
    small, big = fought(4), fought(20)
    lengthen(big, 2000)

    for few, many in zip(costs(small, browser_of), costs(big, browser_of), strict=True):
        assert many <= few + 1  # the dice decide whether there is anything to appeal

    browser = browser_of(big.player)
    page = browser.get(big.url).text
    assert page.count('id="round-') == LISTED_ROUNDS
    assert f'href="{big.url}rounds/"' in page
    assert "<summary>Asalto 1</summary>" in browser.get(f"{big.url}rounds/?page=40").text


def test_resolving_makes_no_query_for_each_fighter(db):
    counts = []
    for melee in (muster(8, "nsd20"), muster(24, "nsd20")):
        number = melee.prepare()
        with CaptureQueriesContext(connection) as captured:
            resolve_round(melee.gm, melee.encounter, number)
        counts.append(len(captured))

    assert counts[1] <= counts[0] + 1  # the dice decide whether any condition is written


@pytest.mark.slow
@pytest.mark.sqlite
def test_the_first_load_of_a_20_fighter_page_is_under_150_kb_compressed(browser_of):
    melee = fought(20)
    for member in (melee.gm, melee.player):
        browser, weights, wanted = browser_of(member), {}, [melee.url]
        for url in wanted:
            response = browser.get(url, headers={"Accept-Encoding": "gzip"})
            assert response.status_code == 200, url
            weights[url] = len(body := response.getvalue())
            if response["Content-Type"].startswith(("text/html", "text/css")):
                source = (gzip.decompress(body) if response.has_header("Content-Encoding") else body).decode()
                found = re.findall(
                    r'(?:<link [^>]*href="|\ssrc="|url\("?|@import ")(?!data:|#)([^")]+)', source
                )
                wanted += {urljoin(url, one) for one in found} - set(wanted)

        assert {url.rpartition(".")[2] for url in weights} >= {"css", "js", "svg"}
        assert sum(weights.values()) < FIRST_LOAD_BYTES, weights
        print(sum(weights.values()))
