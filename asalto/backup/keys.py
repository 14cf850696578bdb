"""The secret key, which signs sessions and the links in emails."""

from django.utils.crypto import salted_hmac

from asalto.environment import text


def key_is_generated() -> bool:
    """One that the operator sets is theirs to keep: no backup holds it, and no restore changes it."""
    return not text("ASALTO_SECRET_KEY")


def key_fingerprint() -> str:
    return salted_hmac("asalto.backup", "fingerprint", algorithm="sha256").hexdigest()[:16]
