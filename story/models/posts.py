from typing import Any

from django.db import models
from django.urls import reverse

from campaign.models import Character, Entry, Member, Picture, Scene
from campaign.models.characters import LONGEST_NAME
from campaign.models.rows import Row
from story.models.writings import Writing

UNDER_A_MADE_UP_NAME = models.Q(character=None) & ~models.Q(speaker="")


class Post(Writing):
    """Its entry in the chronicle gives it its place and its audience."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="posts", db_index=False)
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="post")
    by = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    in_character = models.BooleanField(default=True)
    character = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="posts")
    speaker = models.CharField(
        max_length=LONGEST_NAME, blank=True
    )  # blank for the narrator, and out of character
    portrait = models.ForeignKey(  # of a speaker who has no sheet
        Picture, models.SET_NULL, null=True, blank=True, related_name="voiced"
    )
    editor = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["created"]
        indexes = [
            models.Index(fields=["scene", "created"], name="posts_of_a_scene"),
            models.Index(fields=["key", "scene"], name="posts_by_key"),
            models.Index(
                fields=["character", "scene"], condition=UNDER_A_MADE_UP_NAME, name="made_up_voices"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.scene}: {self.speaker or self.by}"

    def get_absolute_url(self) -> str:
        return reverse("in_story", args=[self.scene_id, self.entry_id])

    def searchable(self) -> str:
        return f"{self.speaker}\n{super().searchable()}"


class Cue(Row):
    """A post awaits a reply from this character, or from the GM if there is none."""

    post = models.ForeignKey(Post, models.CASCADE, related_name="cues")
    character = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="cues")
    open = models.BooleanField(default=True)
    # The post's, so that the open ones are found without going through every post.
    scene = models.ForeignKey(
        Scene, models.CASCADE, null=True, blank=True, editable=False, related_name="cues"
    )

    class Meta:
        ordering = ["created"]
        indexes = [models.Index(fields=["scene", "created"], condition=models.Q(open=True), name="open_cues")]

    def __str__(self) -> str:
        return f"{self.post} → {self.character or 'GM'}"

    def save(self, **options: Any) -> None:
        self.scene_id = self.post.scene_id
        super().save(**options)


class Bookmark(Row):
    member = models.ForeignKey(Member, models.CASCADE, related_name="bookmarks")
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="bookmarks")
    number = models.PositiveBigIntegerField()  # of the last entry that they have read there

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "scene"], name="one_bookmark_in_each_scene")]

    def __str__(self) -> str:
        return f"{self.member}: {self.scene}"
