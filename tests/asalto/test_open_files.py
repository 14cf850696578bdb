import resource

import pytest

from asalto.open_files import raise_limit

pytestmark = pytest.mark.sqlite


def test_the_server_raises_its_limit_on_open_files_as_far_as_it_may():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (512, hard))
        raise_limit()
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] >= min(hard, 10_240)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
