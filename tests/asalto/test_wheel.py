import re
import subprocess
import sys

import pytest


@pytest.mark.wheel
@pytest.mark.sqlite
def test_the_installed_wheel_serves_a_styled_spanish_page(unstarted_site, pytestconfig, tmp_path):
    def uv(*args):
        subprocess.run(["uv", "--quiet", *args], cwd=tmp_path, check=True)

    uv("build", pytestconfig.rootpath, "--out-dir", "dist")  # builds the sdist, and the wheel from that
    uv("venv", "--python", sys.executable, "venv")
    uv("pip", "install", "--python", "venv", *tmp_path.glob("dist/*.whl"))
    site = unstarted_site
    site.program = tmp_path / "venv/bin/asalto"

    site.start("--demo", from_nothing=True)
    page = site.request("/account/login/")
    stylesheet = site.request(re.search(r'rel="stylesheet" href="([^"]+)"', page.text)[1])

    assert (stylesheet.status, stylesheet.headers.get_content_type()) == (200, "text/css")
    assert 'lang="es"' in page.text
    assert "Create an account" in site.request("/account/login/", headers={"Accept-Language": "en"}).text
    assert "Create an account" not in page.text  # only the site's own catalog can translate it
    assert "Sentarme a la mesa" in site.request("/guides/player/").text
    assert site.stop() == 0
