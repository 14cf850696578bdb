"""Each fight from before scenes gets one of its own, which the whole table can read, as it could the fight."""

from typing import Any

from django.db import migrations


def give_scenes(apps: Any, schema_editor: Any) -> None:
    for fight in apps.get_model("combat", "Encounter").objects.filter(scene=None).order_by("created"):
        campaign = fight.campaign
        fight.scene = campaign.scenes.create(
            title=fight.name, public=True, finished=fight.ended, created=fight.created
        )
        fight.scene.cast.set(fight.characters.filter(npc=False))
        # Those entries named their fight, but did not point to it.
        own = campaign.entries.filter(scene=None, data__fight=fight.name).order_by("number")
        fight.entry = _claim(fight.scene, own.filter(kind="fight.began", created__gte=fight.created))
        fight.save()
        for played in fight.rounds.exclude(events=None).order_by("created"):
            told = own.filter(kind="round.resolved", data__round=played.number, created__gte=played.created)
            played.entry = _claim(fight.scene, told, undone=played.status == "undone")
            played.save()
        if last := fight.rounds.filter(status="unplayed").first():
            _claim(
                fight.scene,
                own.filter(kind__in=["fight.ended", "fight.ended_itself"], created__gte=last.created),
            )


def _claim(scene: Any, entries: Any, *, undone: bool = False) -> Any:
    if entry := entries.first():
        entry.scene, entry.undone = scene, undone
        entry.save()
    return entry


class Migration(migrations.Migration):
    dependencies = [("combat", "0004_scenes")]
    operations = [migrations.RunPython(give_scenes, migrations.RunPython.noop)]
