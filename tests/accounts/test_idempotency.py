from datetime import timedelta
from functools import partial

import pytest
from django.contrib.auth.models import Group
from django.test import Client
from django.utils import timezone

from accounts.models import StoredAnswer
from accounts.tasks import forget_old_answers
from accounts.tokens import issue_token
from tests.support.racing import race

pytestmark = pytest.mark.urls("tests.accounts.sample_urls")


def post(api, key="first", name="oak", path="/api/v1/tables/"):
    headers = {} if key is None else {"Idempotency-Key": key}
    return api.post(path, {"name": name}, "application/json", headers=headers)


def client_of(user):
    return Client(headers={"Authorization": f"Bearer {issue_token(user)}"})


def test_a_retry_gets_the_first_answer_and_writes_nothing(api):
    first, second = post(api), post(api)

    assert (second.status_code, second.content, second["Location"]) == (201, first.content, first["Location"])
    assert second["Content-Type"] == "application/json"
    assert [each.get("Idempotent-Replayed") for each in (first, second)] == [None, "true"]
    assert Group.objects.count() == 1


@pytest.mark.parametrize(("kind", "content"), [("nothing", b""), ("bytes", b"\0\xff"), ("file", b"\0\xff")])
@pytest.mark.parametrize("body", ["", "null", '[1, "ñ"]'])
def test_any_body_and_any_answer_can_be_retried(api, body, kind, content):
    send = partial(api.generic, "POST", f"/api/v1/tables/{kind}/", body, "application/json")
    first, second = (send(headers={"Idempotency-Key": "first"}) for _ in range(2))

    assert first.getvalue() == second.getvalue() == content
    assert (first.status_code, first.get("Content-Type")) == (second.status_code, second.get("Content-Type"))
    assert Group.objects.count() == 1


def test_another_key_another_user_or_no_key_writes_again(api, beto):
    answers = [post(api), post(api, "second"), post(client_of(beto)), post(api, None), post(api, None)]
    assert len({each.json()["name"] for each in answers}) == Group.objects.count() == 5


@pytest.mark.parametrize("change", [{"name": "elm"}, {"path": "/api/v1/benches/"}])
def test_a_key_cannot_be_reused_for_another_request(api, change):
    post(api)
    response = post(api, **change)

    assert (response.status_code, response.json()["code"]) == (422, "idempotency_key_reused")
    assert Group.objects.count() == 1


@pytest.mark.parametrize("how", ["raise", "return"])
def test_a_refusal_is_rolled_back_and_leaves_the_key_free(api, how):
    assert post(api, name=how).status_code == 409
    assert not Group.objects.exists()
    assert post(api).status_code == 201


@pytest.mark.parametrize("key", ["", "k" * 256, "ñ", "a\0"])
def test_a_malformed_key_is_refused(api, key):
    assert post(api, key).json()["code"] == "bad_idempotency_key"
    assert not Group.objects.exists()


def test_only_answers_over_a_day_old_are_forgotten(api):
    for key, hours in [("old", 25), ("recent", 23)]:
        post(api, key)
        StoredAnswer.objects.filter(key=key).update(created=timezone.now() - timedelta(hours=hours))

    forget_old_answers()

    assert [answer.key for answer in StoredAnswer.objects.all()] == ["recent"]


@pytest.mark.race
def test_requests_that_arrive_together_write_once(transactional_db, ana):
    for attempt in range(5):
        answers = race(*(partial(post, client_of(ana), f"key {attempt}") for _ in range(4)))

        assert {(each.status_code, each.json()["name"]) for each in answers} == {(201, f"Table {attempt}")}
        assert Group.objects.count() == attempt + 1
