"""Standing orders: what a fighter does for whom nobody declares."""

from rulesets.core.documents import Document


class Standing(Document):
    """With nothing chosen: fight my opponent, else the nearest foe."""
