"""What holds for every route of the API, whoever adds it."""

import inspect
from contextlib import suppress

import pytest
from rest_framework.decorators import api_view
from rest_framework.response import Response

from accounts.api.idempotency import once
from campaign.actions.campaigns import create_campaign
from campaign.actions.deleting import delete_campaign
from campaign.actions.invitations import invite
from campaign.models import Campaign, Role
from notify.models import Notice
from tests.support.api_routes import any_address, api_views, methods_of
from tests.support.archives import live_in
from tests.support.crawling import OURS, addresses, arguments, one_of_each, text_of
from webhooks.actions.keeping import add_webhook, send_test


def ask(api, method, url):
    return api.generic(method, url, "" if method == "GET" else "{}", "application/json", HTTP_IF_MATCH="*")


def code_of(answer):
    return answer.json()["code"] if answer.status_code >= 400 else None


@pytest.mark.slow
def test_a_read_only_token_is_refused_every_write_and_no_read(table):
    api, views = table.api(table.gm, read_only=True), api_views()
    assert len(views) > 40

    for route, view in views.items():
        for method in methods_of(view):
            refused = code_of(ask(api, method, any_address(route))) == "read_only_token"
            assert refused == (method != "GET"), (method, route)
    assert api.get(f"/api/v1/characters/{table.lurker.pk}/").status_code == 200


@pytest.mark.slow
def test_a_read_only_token_reads_nothing_that_would_let_it_write(table):
    link = invite(table.gm, role=Role.PLAYER)
    webhook = add_webhook(table.gm, url="http://127.0.0.1/whoever-has-this-may-post", language="en")
    send_test(table.gm, webhook.pk)
    keys = {link.token, "whoever-has-this", webhook.secret}
    dice = {table.campaign.secret, table.encounter.secret}
    values = arguments(table) | {"character_id": [table.hero.pk]}

    def found_by(api):
        routes = (route for route, view in api_views().items() if "GET" in methods_of(view))
        said = "".join(text_of(api.get(url)) for route in routes for url in addresses(route, values))
        return {one for one in keys | dice if one in said}

    reader = table.api(table.gm, read_only=True)
    assert (found_by(reader), found_by(table.api(table.gm))) == (set(), keys)
    assert code_of(reader.get(f"/api/v1/campaigns/{table.campaign.pk}/invitations/")) == "read_only_token"


def test_a_body_of_another_type_is_told_which_the_route_takes(table):
    api = table.api(table.gm)
    for route, taken in (("campaigns/", "application/json"), ("campaigns/import/", "multipart/form-data")):
        answer = api.generic("POST", f"/api/v1/{route}", "text", "text/plain")
        assert (answer.status_code, answer.json()["detail"]) == (
            415,
            f"This route takes a body of type {taken}.",
        )


@pytest.mark.parametrize("binned", [False, True])
@pytest.mark.slow
def test_a_token_for_another_campaign_is_an_outsider_everywhere(table, binned):
    live_in(table)
    other = create_campaign(table.gm.user, name="Elsewhere", system="nsd20").campaign
    values = one_of_each(table)
    if binned:
        delete_campaign(table.gm)
    Notice.objects.create(member=table.gm, entry=table.campaign.entries.latest("number"), url="/")
    confined, outsider = table.api(table.gm, campaign=other.pk), table.api(table.outsider)

    def state():
        return list(Campaign.objects.order_by("pk").values()), list(Notice.objects.order_by("pk").values())

    before = state()
    for route, view in api_views().items():
        for url in [*addresses(route, values)] or [any_address(route)]:
            for method in methods_of(view):
                answer = ask(confined, method, url)
                said = text_of(answer).replace(url, "")
                assert answer.status_code < 500, (method, route)
                assert str(table.campaign.pk) not in said, (method, route)
                assert table.campaign.name not in said, (method, route)
                if "<uuid:" in route and code_of(answer) != "token_for_one_campaign":
                    assert answer.status_code >= 400, (method, route)
                    assert answer.content == ask(outsider, method, url).content, (method, route)

    assert state() == before
    assert confined.get(f"/api/v1/campaigns/{other.pk}/").status_code == 200


def names_in(code):
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from names_in(inner)


def reaches_once(view):
    """Follows what its `post` names or closes over, through our functions, modules and its own methods."""
    waiting, seen = [view.post], set()
    while waiting:
        function = waiting.pop()
        if not inspect.isfunction(function) or function in seen:
            continue
        seen.add(function)
        for cell in function.__closure__ or ():
            with suppress(ValueError):
                waiting.append(cell.cell_contents)
        if function.__globals__["__name__"].startswith((*OURS, "accounts", "tests")):
            names = list(names_in(function.__code__))
            named = [function.__globals__.get(name) for name in names]
            holders = [view, *filter(inspect.ismodule, named)]
            waiting += [
                *named,
                *(inspect.getattr_static(one, name, None) for one in holders for name in names),
            ]
    return once in seen


def test_every_post_goes_through_once():
    posts = {route: view for route, view in api_views().items() if "POST" in methods_of(view)}

    assert len(posts) > 30
    assert [route for route, view in posts.items() if not reaches_once(view)] == []


def test_a_post_that_leaves_it_out_is_noticed():
    @api_view(["POST"])
    def careless(request):
        return Response({})

    assert not reaches_once(careless.cls)
