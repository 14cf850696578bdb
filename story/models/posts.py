from typing import Any

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.models import Character, Entry, Member, Picture, Scene
from campaign.models.characters import LONGEST_NAME
from campaign.models.rows import Row
from story.models.writings import Writing

UNDER_A_MADE_UP_NAME = models.Q(character=None) & ~models.Q(speaker="")


class Post(Writing):
    """Its entry in the chronicle gives it its place and its audience."""

    scene = models.ForeignKey(
        Scene, models.CASCADE, related_name="posts", db_index=False, verbose_name=_("scene")
    )
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="post", verbose_name=_("entry"))
    by = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("author")
    )
    in_character = models.BooleanField(_("in character"), default=True)
    character = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="posts", verbose_name=_("character")
    )
    # Blank for the narrator, and out of character.
    speaker = models.CharField(_("speaker"), max_length=LONGEST_NAME, blank=True)
    # Of a speaker who has no sheet.
    portrait = models.ForeignKey(
        Picture, models.SET_NULL, null=True, blank=True, related_name="voiced", verbose_name=_("portrait")
    )
    editor = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("edited by")
    )

    class Meta:
        verbose_name = _("post")
        verbose_name_plural = _("posts")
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

    post = models.ForeignKey(Post, models.CASCADE, related_name="cues", verbose_name=_("post"))
    character = models.ForeignKey(
        Character, models.CASCADE, null=True, blank=True, related_name="cues", verbose_name=_("character")
    )
    open = models.BooleanField(_("still open"), default=True)
    # The post's, so that the open ones are found without going through every post.
    scene = models.ForeignKey(
        Scene,
        models.CASCADE,
        null=True,
        blank=True,
        editable=False,
        related_name="cues",
        verbose_name=_("scene"),
    )

    class Meta:
        verbose_name = _("cue")
        verbose_name_plural = _("cues")
        ordering = ["created"]
        indexes = [models.Index(fields=["scene", "created"], condition=models.Q(open=True), name="open_cues")]

    def __str__(self) -> str:
        return f"{self.post} → {self.character or 'GM'}"

    def save(self, **options: Any) -> None:
        self.scene_id = self.post.scene_id
        super().save(**options)


class Bookmark(Row):
    member = models.ForeignKey(Member, models.CASCADE, related_name="bookmarks", verbose_name=_("member"))
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="bookmarks", verbose_name=_("scene"))
    number = models.PositiveBigIntegerField(_("number"))  # of the last entry that they have read there

    class Meta:
        verbose_name = _("bookmark")
        verbose_name_plural = _("bookmarks")
        constraints = [models.UniqueConstraint(fields=["member", "scene"], name="one_bookmark_in_each_scene")]

    def __str__(self) -> str:
        return f"{self.member}: {self.scene}"
