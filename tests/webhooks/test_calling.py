import ssl
import subprocess
from datetime import timedelta
from queue import Queue

import pytest
from django.utils import timezone
from django.utils.http import http_date

from tests.support.programs import find_openssl
from tests.support.receiver import receiving
from tests.support.site import PATIENCE
from webhooks import calling
from webhooks.calling import Answer, post
from webhooks.models import Fault


def test_a_redirect_is_not_followed(receiver):
    receiver.answer(307, headers={"Location": f"{receiver.url}/elsewhere"})
    answer = post(receiver.url, b"{}", {})
    assert (answer.status, answer.accepted, len(receiver.calls)) == (307, False, 1)


def test_an_answer_that_drips_in_is_cut_at_the_total_timeout(receiver, monkeypatch):
    def drip(handler):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
        while not receiver.let_go.wait(0.02):
            handler.wfile.write(b"z")

    monkeypatch.setattr(calling, "SECONDS", 0.3)
    receiver.script.append(drip)
    assert post(receiver.url, b"{}", {}) == Answer(fault=Fault.TIMEOUT)


@pytest.mark.parametrize(
    ("status", "rest"),
    [
        (200, "\r\n"),
        (302, "Location: /\r\n\r\n"),
        (429, "\r\n"),
        (429, "Transfer-Encoding: chunked\r\n\r\n-1\r\n"),
    ],
)
def test_a_huge_body_is_left_unread(receiver, status, rest):
    finished = Queue()

    def flood(handler):
        megabytes = 0
        try:
            handler.wfile.write(f"HTTP/1.1 {status} X\r\n{rest}".encode())
            while megabytes < 100:
                handler.wfile.write(b"[" * 2**20)
                megabytes += 1
        finally:
            finished.put(megabytes)

    receiver.script.append(flood)
    assert post(receiver.url, b"{}", {}).status == status
    assert finished.get(timeout=PATIENCE) < 100


def test_what_is_not_http_is_a_failed_connection(receiver):
    receiver.script.append(lambda handler: handler.wfile.write(b"220 a mail server\r\n"))
    assert post(receiver.url, b"{}", {}) == Answer(fault=Fault.CONNECTION)


@pytest.mark.parametrize(
    ("header", "body", "seconds"),
    [
        ("90", b"", 90),
        ("", b'{"retry_after": 64.5}', 64.5),
        ("2", b'{"retry_after": 7}', 7),
        ("9" * 30, b"", 24 * 3600),
        ("nan", b'{"retry_after": Infinity}', 0),
        ("-5", b"[]", 0),
        ("soon", b'{"retry_after": null}', 0),
    ],
)
def test_retry_after_is_read_from_the_header_or_the_body(receiver, header, body, seconds):
    receiver.answer(429, body, {"Retry-After": header})
    assert post(receiver.url, b"{}", {}).wait == timedelta(seconds=seconds)


def test_retry_after_may_be_a_date(realtime, receiver):
    receiver.answer(503, headers={"Retry-After": http_date(timezone.now().timestamp() + 600)})
    assert post(receiver.url, b"{}", {}).wait == timedelta(minutes=10)


@pytest.mark.parametrize(
    ("name", "trusted", "answer"),
    [
        ("IP:127.0.0.1", True, Answer(200)),
        ("IP:127.0.0.1", False, Answer(fault=Fault.CERTIFICATE)),
        ("DNS:other.test", True, Answer(fault=Fault.CERTIFICATE)),
    ],
)
def test_https_needs_a_trusted_certificate_for_that_host(
    receiver, tmp_path, monkeypatch, name, trusted, answer
):
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    command = [find_openssl(), "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=test"]
    command += ["-addext", f"subjectAltName={name}", "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    monkeypatch.setattr(calling, "_tls", calling._tls.__wrapped__)
    if trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with receiving(tls) as secure:
        assert post(secure.url, b"{}", {}) == answer
        assert len(secure.calls) == answer.accepted
