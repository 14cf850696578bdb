from django.db import migrations

from accounts.titling import SetTitles


class Migration(migrations.Migration):
    dependencies = [("story", "0004_scenes_of_old_cues")]

    operations = [
        SetTitles(
            "page",
            ("page", "pages"),
            {
                "created": "created",
                "key": "key",
                "text": "text",
                "folded": "text for search",
                "edited": "last edit",
                "version": "version",
                "campaign": "campaign",
                "gm_only": "for the GM alone",
                "position": "position",
                "pictures": "pictures",
            },
        ),
        SetTitles(
            "post",
            ("post", "posts"),
            {
                "created": "created",
                "key": "key",
                "text": "text",
                "folded": "text for search",
                "edited": "last edit",
                "version": "version",
                "scene": "scene",
                "entry": "entry",
                "by": "author",
                "in_character": "in character",
                "character": "character",
                "speaker": "speaker",
                "portrait": "portrait",
                "editor": "edited by",
                "pictures": "pictures",
            },
        ),
        SetTitles(
            "cue",
            ("cue", "cues"),
            {
                "created": "created",
                "post": "post",
                "character": "character",
                "open": "still open",
                "scene": "scene",
            },
        ),
        SetTitles(
            "bookmark",
            ("bookmark", "bookmarks"),
            {"created": "created", "member": "member", "scene": "scene", "number": "number"},
        ),
        SetTitles(
            "roll",
            ("roll", "rolls"),
            {
                "created": "created",
                "post": "post",
                "place": "place in the post",
                "character": "character",
                "name": "name",
                "veiled": "numbers hidden",
                "formula": "formula",
                "modifier": "modifier",
                "reason": "reason",
                "folded": "text for search",
                "by": "author",
                "events": "events",
            },
        ),
        SetTitles(
            "challenge",
            ("challenge", "challenges"),
            {
                "created": "created",
                "post": "post",
                "difficulty": "difficulty",
                "outcome_shown": "outcome shown",
            },
        ),
    ]
