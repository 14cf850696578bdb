from accounts.models import User


def save_preferences(user: User, **changes: str) -> None:
    """Writes only these, so that a change made meanwhile to another is kept."""
    User.objects.filter(pk=user.pk).update(**changes)
