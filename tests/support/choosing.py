"""A pytest plugin, loaded before Django, that chooses which tests run, and on which database."""

import os
import signal
from contextlib import ExitStack

import pytest

from tests.support.postgres import running_postgres

STARTS_A_PROGRAM = {"chromium", "postgres_url", "shared_site", "unstarted_site"}
HAS_A_DATABASE = {"db", "transactional_db", "unstarted_site"}
WORTH_POSTGRES = ("both_databases", "postgres", "race", "rather_on_postgres")  # however slow

left_out = pytest.StashKey[int]()


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too")
    parser.addoption(
        "--postgres", action="store_true", help="run the tests that use a database, on a throwaway PostgreSQL"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    """The server must be up before the settings are read. Workers inherit its address."""
    if early_config.known_args_namespace.postgres and "PYTEST_XDIST_WORKER" not in os.environ:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # or the server would outlive the run
        stack = ExitStack()
        early_config.add_cleanup(stack.close)
        try:
            os.environ["DATABASE_URL"] = stack.enter_context(running_postgres())
        except (pytest.skip.Exception, pytest.fail.Exception) as missing:
            raise pytest.UsageError(f"--postgres: {missing}") from None


def pytest_ignore_collect(collection_path, config):
    """The rules never reach a database, so collecting their tests would be wasted."""
    return (config.option.postgres and collection_path.parts[-2:] == ("tests", "rulesets")) or None


def pytest_itemcollected(item):
    fixtures = set(item.fixturenames)
    repeats = _has_a_database(item) and _repeats_for_another_game(item)
    if fixtures & STARTS_A_PROGRAM or repeats or item.get_closest_marker("before_release"):
        item.add_marker("slow")
    if fixtures & {"chromium", "visit"}:
        item.add_marker("browser")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    def leave_out(unwanted):
        out = [item for item in items if unwanted(item)]
        config.hook.pytest_deselected(items=out)
        items[:] = [item for item in items if not unwanted(item)]
        return len(out)

    if config.option.postgres:
        leave_out(lambda item: not _has_a_database(item))
    if os.environ.get("DATABASE_URL", "").startswith("postgres"):
        leave_out(lambda item: item.get_closest_marker("sqlite"))
    else:
        leave_out(lambda item: item.get_closest_marker("postgres"))
    if not (config.option.all or config.option.markexpr or config.args_source == config.ArgsSource.ARGS):
        config.stash[left_out] = leave_out(lambda item: _is_slow(item) and not _is_wanted(item, config))
        getattr(config, "workeroutput", {})["left_out"] = config.stash[left_out]
        items.sort(key=_is_slow, reverse=True)  # so that no worker is left alone with a long one


def _repeats_for_another_game(item):
    """No app asks which rule set it has, so the database gets the same queries from each."""
    given = item.callspec.params if hasattr(item, "callspec") else {}
    return any(given.get(name, "nsd20") != "nsd20" for name in ("table", "system"))


def _is_slow(item):
    return bool(item.get_closest_marker("slow"))


def _is_wanted(item, config):
    if item.get_closest_marker("before_release") or _repeats_for_another_game(item):
        return False
    return config.option.postgres and any(map(item.get_closest_marker, WORTH_POSTGRES))


def _has_a_database(item):
    return HAS_A_DATABASE.intersection(item.fixturenames) or item.get_closest_marker("django_db")


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """Only the workers collect, so only they know."""
    node.config.stash[left_out] = getattr(node, "workeroutput", {}).get("left_out", 0)


def pytest_terminal_summary(terminalreporter, config):
    if count := config.stash.get(left_out, 0):
        command = "uv run pytest --all" + " --postgres" * config.option.postgres
        terminalreporter.write_line(f"Slow tests left out: {count}. To run them too: {command}", yellow=True)
