from story.models.pages import Page
from story.models.posts import Bookmark, Cue, Post

__all__ = ["Bookmark", "Cue", "Page", "Post"]
