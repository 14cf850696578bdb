import pytest
from django.test import Client

from asalto.cli import main


def test_the_page_plots_and_lists_each_expression(table):
    page = table.browser(table.player, "es").get("/odds/", {"q": ["2d6", "1d12!", ""]})
    assert page.status_code == 200
    assert page.text.count('<path class="series-') == 4
    assert '<th scope="row">7</th><td>16,67%</td><td>58,33%</td>' in page.text
    assert Client().get("/odds/").status_code == 302


def test_the_page_keeps_a_bad_expression_beside_its_cause(table):
    page = table.browser(table.player).get("/odds/", {"q": ["2d6<b>", "100d100kh50", "5", "1d4"]})
    assert page.status_code == 400
    for text in ('value="2d6&lt;b&gt;"', "Expected a number", "too many ways", "at most 3", "100.00%"):
        assert text in page.text


def test_the_api_gives_the_distribution_or_the_cause(table):
    api = table.api(table.player)
    assert api.get("/api/v1/odds/", {"q": "1d2+1"}).json()["distribution"] == {"2": 0.5, "3": 0.5}
    for query in ({}, {"q": "2d"}, {"q": "100d100kh50"}):
        assert api.get("/api/v1/odds/", query).status_code == 400


@pytest.mark.parametrize(("text", "code"), [("-1d4+3", 0), ("1d1!", 2)])
def test_the_command_takes_a_leading_minus_and_refuses_nonsense(text, code):
    assert main(["odds", text, "--json"]) == code
