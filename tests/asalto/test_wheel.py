"""The package as a stranger installs it, run outside the checkout."""

import re
import subprocess
import sys

import pytest

pytestmark = [pytest.mark.wheel, pytest.mark.sqlite]


def uv(folder, *args):
    subprocess.run(["uv", "--quiet", *args], cwd=folder, check=True)


def install(site, folder, package):
    uv(folder, "venv", "--python", sys.executable, "venv")
    uv(folder, "pip", "install", "--python", "venv", package)
    site.program = folder / "venv/bin/asalto"
    del site.env["DJANGO_SETTINGS_MODULE"]


def test_the_wheel_serves_the_demo_with_its_templates_files_and_translations(
    unstarted_site, pytestconfig, tmp_path
):
    site = unstarted_site
    uv(tmp_path, "build", pytestconfig.rootpath, "--out-dir", "dist")  # the sdist, and the wheel from that
    install(site, tmp_path, *tmp_path.glob("dist/*.whl"))

    site.start("--demo", from_nothing=True)

    login = site.request("/account/login/").text
    assert 'lang="es"' in login
    assert "Create an account" in site.request("/account/login/", headers={"Accept-Language": "en"}).text
    assert "Create an account" not in login  # only the site's own catalog can translate it
    gm = site.sign_in(*site.logins[0])
    fights = set(re.findall(r'href="(/fights/[\w-]+/)', site.request("/", headers=gm).text))
    pages = [site.request(path, headers=gm) for path in (*fights, "/api/v1/docs/")]
    assert [page.status for page in pages] == [200] * 4  # a fight in each rule set
    assert any("Ileso" in page.text for page in pages)  # from a rule set's own catalog
    files = {path for page in pages for path in re.findall(r'"(/static/[^"]+)"', page.text)}
    assert {path.rpartition(".")[2] for path in files} >= {"css", "js", "svg"}
    assert {site.request(path).status for path in files} == {200}
    assert "Sentarme a la mesa" in site.request("/guides/player/").text
    assert site.request("/guides/rules/nsd20/blows/").status == 200
    assert site.stop() == 0
