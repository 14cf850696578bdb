"""The product's own settings, with the floor added to its addresses."""

from asalto.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.urls"
