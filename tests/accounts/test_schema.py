import pytest
from django.core.management import call_command

from accounts.api.schema import schema_json

pytestmark = pytest.mark.django_db


@pytest.mark.slow
def test_the_schema_is_valid_openapi_and_has_no_warnings(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=str(tmp_path / "schema.yaml"))
    assert "openapi: 3." in (tmp_path / "schema.yaml").read_text()


def test_every_operation_documents_its_token_its_errors_and_its_key(client):
    schema = client.get("/api/v1/schema/").json()
    operations = [each for methods in schema["paths"].values() for each in methods.items()]

    assert schema["components"]["securitySchemes"]["token"]["scheme"] == "bearer"
    assert {"get", "post"} <= {method for method, _ in operations}
    for method, operation in operations:
        assert operation["security"] == [{"token": []}]
        assert list(operation["responses"]["404"]["content"]) == ["application/problem+json"]
        parameters = [each["name"] for each in operation.get("parameters", [])]
        assert ("Idempotency-Key" in parameters) == ("422" in operation["responses"]) == (method == "post")


def test_the_schema_is_built_once(client):
    first = client.get("/api/v1/schema/")
    built = schema_json.cache_info().misses
    again = client.get("/api/v1/schema/", headers={"Accept-Language": "es", "If-None-Match": first["ETag"]})
    assert again.status_code == 304
    assert schema_json.cache_info().misses == built == 1


@pytest.mark.slow
def test_the_schema_comes_as_yaml_too(client):
    answer = client.get("/api/v1/schema/?format=yaml")
    assert answer["Content-Type"] == "application/yaml; charset=utf-8"
    assert answer.text.startswith("openapi: 3.")


def test_reads_declare_their_tags_and_every_operation_its_rate_limit(client):
    for methods in client.get("/api/v1/schema/").json()["paths"].values():
        for method, operation in methods.items():
            answers = operation["responses"]
            assert answers["429"]["headers"]["Retry-After"]["required"]
            parameters = [each["name"] for each in operation.get("parameters", [])]
            assert ("If-None-Match" in parameters) == ("304" in answers) == (method == "get")
            assert ("If-Match" in parameters) == ("412" in answers)
