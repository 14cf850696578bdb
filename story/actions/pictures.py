from campaign.models import Member
from story.models.writings import Writing


def attach_pictures(by: Member, writing: Writing) -> None:
    """Notes which pictures a saved text shows, so that its readers may see them."""
    writing.pictures.set([one for one in by.campaign.pictures.filter(by=by) if one.key in writing.text])
