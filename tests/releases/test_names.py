"""Every public name of each earlier release, as `keep.py` listed them, is still there and takes its calls."""

import json
import lzma

import pytest

from tests.releases.keep import FOLDER
from tests.releases.names import commands_and_routes, find, parameters_of, takes_every_call

pytestmark = pytest.mark.sqlite


@pytest.mark.slow
@pytest.mark.parametrize("file", sorted(FOLDER.glob("*-names.json.xz")), ids=lambda file: file.name)
def test_every_name_command_flag_and_route_of_a_release_still_works(file):
    outer, broken = commands_and_routes(), {}
    for name, old in json.loads(lzma.decompress(file.read_bytes())).items():
        try:
            is_python = ":" in name and not name.startswith("/")
            new = parameters_of(find(name)) if is_python else outer[name]
        except (AttributeError, ImportError, KeyError):
            broken[name] = "is gone"
        else:
            if not takes_every_call(old, new):
                broken[name] = f"took {old}, and takes {new}"
    assert not broken, json.dumps(broken, indent=1)


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("a b= * c", True),
        ("a= b= more= * c= also=", True),
        ("a b= c=", True),
        ("...", True),
        ("a b * c", False),
        ("b= a= * c", False),
        ("a * b= c", False),
        ("a b= *", False),
        ("a b= * c more", False),
    ],
)
def test_parameters_may_only_gain_defaults_and_optional_ones(new, fits):
    assert takes_every_call(["a", "b=", "*", "c"], new.split()) == fits
