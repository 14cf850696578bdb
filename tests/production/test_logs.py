import json
import logging
from io import StringIO

import pytest
from django.test import Client
from django.utils import timezone

from accounts.tokens import issue_token
from asalto.environment import BadSetting
from asalto.logs.config import logging_config
from asalto.logs.lines import JsonFormatter, PlainFormatter, RequestFilter
from campaign.actions.deleting import delete_campaign
from campaign.actions.invitations import invite
from campaign.models import Campaign, Role
from combat import tasks as combat_tasks
from combat.models import Round
from healing import tasks as healing_tasks


class Log(logging.StreamHandler):
    def __init__(self):
        super().__init__(StringIO())
        self.addFilter(RequestFilter())
        self.setFormatter(JsonFormatter())

    @property
    def text(self):
        return self.stream.getvalue()

    def lines(self, message):
        return [line for line in map(json.loads, self.text.splitlines()) if message in line["message"]]


@pytest.fixture
def log(caplog):
    for package in ("accounts", "asalto", "combat"):
        caplog.set_level(logging.INFO, package)
    logging.root.addHandler(log := Log())
    yield log
    logging.root.removeHandler(log)


def test_each_request_has_a_line_with_its_route_its_user_and_its_id(table, log):
    page = table.browser(table.player).get(f"/campaigns/{table.campaign.pk}/search/?q=dragon")
    token = issue_token(table.gm.user)
    Client().get("/api/v1/me/", headers={"Authorization": f"Bearer {token}"})
    Client().get("/nowhere/dragon/")

    lines = log.lines("Request")
    assert [(one["method"], one["route"], one["status"], one["user"]) for one in lines] == [
        ("GET", "/campaigns/<uuid:campaign_id>/search/", 200, str(table.player.user_id)),
        ("GET", "/api/v1/me/", 200, str(table.gm.user_id)),
        ("GET", "(none)", 404, None),
    ]
    assert lines[0]["request"] == page["X-Request-ID"] != lines[1]["request"]
    assert lines[0]["ms"] > 0
    assert "dragon" not in log.text
    assert token not in log.text


def test_no_link_reaches_the_log_even_when_its_page_fails(table, log, monkeypatch):
    token = invite(table.gm, role=Role.PLAYER).token
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    reset = f"/account/password/reset/key/1-{token}/"
    assert client.post(reset).status_code == 403
    referrer = {"Referer": f"https://other.example.org/join/{token}/"}
    assert client.post(f"/join/{token}/", secure=True, headers=referrer).status_code == 403
    monkeypatch.setattr("campaign.views.members.invitation_for", lambda _: 1 / 0)
    failed = client.get(f"/join/{token}/")

    (error,) = log.lines("Internal Server Error: /join/<slug:token>/")
    assert "ZeroDivisionError" in error["traceback"]
    assert error["request"] == failed["X-Request-ID"]
    assert len(log.lines("Forbidden")) == 2
    assert token not in log.text


def test_a_refused_sign_in_is_logged_without_what_was_typed(client, db, log):
    for _ in range(6):
        client.post("/account/login/", {"login": "hunter2", "password": "hunter3"})
    refusals = [(one["reason"], one["address"]) for one in log.lines("Sign-in refused")]
    assert refusals == [("wrong_credentials", "127.0.0.1")] * 5 + [("too_many_attempts", "127.0.0.1")]
    assert "hunter" not in log.text


def test_a_round_is_logged_once_it_is_saved(table, log, django_capture_on_commit_callbacks):
    log.setFormatter(PlainFormatter())
    with django_capture_on_commit_callbacks(execute=True):
        table.resolve()
        assert not log.text
    ids = f"campaign={table.campaign.pk} encounter={table.encounter.pk} round=1 user={table.gm.user_id}"
    assert log.text.endswith(f" INFO combat.actions.closing: Round resolved {ids}\n")


def test_a_failed_task_is_logged_with_its_name_and_traceback(db, log, monkeypatch):
    monkeypatch.setattr(combat_tasks, "_take_pulse", lambda now: 1 / 0)
    combat_tasks.resolve_ready_rounds.apply()
    (line,) = log.lines("combat.tasks.resolve_ready_rounds")
    assert "ZeroDivisionError" in line["traceback"]


@pytest.mark.parametrize(
    ("tasks", "sweep", "step"),
    [(combat_tasks, "resolve_ready_rounds", "check_round"), (healing_tasks, "advance_paced_clocks", "tick")],
)
def test_a_campaign_deleted_in_mid_sweep_is_no_error(table, log, monkeypatch, tasks, sweep, step):
    Round.objects.update(due_at=timezone.now())
    Campaign.objects.update(due_at=timezone.now())
    real = getattr(tasks, step)
    monkeypatch.setattr(tasks, step, lambda *ids: (delete_campaign(table.gm), real(*ids)))
    getattr(tasks, sweep)()
    assert Campaign.objects.get().deleted
    assert not log.text


@pytest.mark.parametrize("name", ["ASALTO_LOG_LEVEL", "ASALTO_LOG_FORMAT"])
def test_a_bad_log_setting_is_named(monkeypatch, name):
    monkeypatch.setenv(name, "loud")
    with pytest.raises(BadSetting, match=f"{name} must be one of"):
        logging_config(debug=False)
