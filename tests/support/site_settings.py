"""The product's settings for a test's real processes, except that a password is hashed at once."""

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from asalto.settings import *  # noqa: F403


class QuickHasher(PBKDF2PasswordHasher):
    iterations = 1000


PASSWORD_HASHERS = [f"{__name__}.QuickHasher"]
