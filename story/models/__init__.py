from story.models.pages import Page
from story.models.posts import Bookmark, Cue, Post
from story.models.rolls import Challenge, Roll

__all__ = ["Bookmark", "Challenge", "Cue", "Page", "Post", "Roll"]
