"""Which of the database's errors are a 503, and what its page keeps."""

import sqlite3
from contextlib import closing

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import DatabaseError, connection
from django.urls import reverse

from asalto.database_outages import is_outage
from story.models import Page
from tests.support.forms import submit
from tests.support.rest import of_campaign, refused


def test_a_faulty_query_is_no_outage(db):
    with pytest.raises(DatabaseError) as raised, connection.cursor() as cursor:
        cursor.execute("SELECT * FROM no_such_table")
    assert not is_outage(raised.value)


@pytest.mark.sqlite
def test_while_sqlite_stays_locked_a_write_is_a_503_that_keeps_all_but_files_and_passwords(
    transactional_db, table
):
    api, browser = table.api(table.gm), table.browser(table.gm)
    writing = browser.get(reverse("new_page", args=[table.campaign.pk]))
    changing = browser.get(reverse("account_change_password"))
    api.raise_request_exception = browser.raise_request_exception = False
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN IMMEDIATE")
        connection.connection.execute("PRAGMA busy_timeout = 0")
        try:
            answer = api.post(of_campaign(table, "clock/"), {"days": 1})
            typed = {"title": "Lore", "text": '"><b>Old</b>'}
            page = submit(writing, "title", typed | {"picture": SimpleUploadedFile("map.png", b"map")})
            secret = submit(changing, "oldpassword", {"oldpassword": "open sesame"})
        finally:
            connection.close()

    assert refused(answer) == (503, "database_unavailable", None)
    assert {(one.status_code, one["Retry-After"]) for one in (answer, page, secret)} == {(503, "5")}
    assert "sesame" not in secret.text
    assert "The attached file is not" in page.text
    assert submit(page, "title").status_code == 302
    assert Page.objects.get(title="Lore").text == typed["text"]
