"""Campaigns with something in every table, their files, and ways to spoil those."""

import hashlib
import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.base import ContentFile
from PIL import Image

from accounts.models import User
from asalto.archive.exporting import export_for, export_whole
from asalto.archive.importing import import_campaign
from campaign.actions.armory import stock
from campaign.actions.bestiary import save_npc
from campaign.actions.invitations import accept_invitation
from campaign.models import Campaign, Character, Member, Weapon
from combat.actions.undoing import undo_round
from combat.models import Correction
from healing.actions.clock import advance_clock
from healing.models import Plea
from story.actions.challenges import call_for_check
from story.models import Page
from story.pictures import reencode
from story.unread import move_bookmark
from tests.support.plans import prepare
from tests.support.table import Table


def png(size=(8, 6), mode="RGB"):
    file = BytesIO()
    Image.new(mode, size).save(file, "PNG")
    return file.getvalue()


def add_picture(by):
    image = ContentFile(reencode(png()).data, "map.webp")
    return by.campaign.pictures.create(by=by, file=image, width=8, height=6, size=image.size)


def live_in(table):
    """Round 2 is open again after an undo, and the patient has had a day's rest."""
    scene = table.scene(table.hero, table.archer)
    table.write(table.player, scene, "Ñandú <script>alert(1)</script>", table.hero, awaits=[table.archer])
    whisper = table.write(table.gm, scene, "The key is under the altar", whisper_to=[table.hero])
    move_bookmark(table.player, scene, whisper.entry)
    table.write(table.player, scene, "[[2d6+1: luck]]", table.hero)
    call_for_check(table.gm, scene, characters=[table.hero.pk], check=table.check, difficulty=9)
    picture = add_picture(table.player)
    Character.objects.filter(pk=table.hero.pk).update(portrait=picture)
    Page.objects.create(campaign=table.campaign, title="Map", text="North").pictures.add(picture)
    table.hero.items.create(name="Rope", position=0, weight_kg="1.5")
    save_npc(table.gm, table.foe)
    stock(table.gm, Weapon, table.fresh(table.foe).in_rules().weapons[0])
    prepare(table, "The way back", {table.campaign.ruleset.bestiary[0].id: 1})
    Plea.objects.create(character=table.patient)
    advance_clock(table.gm, days=1)
    table.attack(table.player, table.hero, table.foe, prose="Steps into the open")
    while table.round < 3:
        table.resolve()
    undo_round(table.gm, table.encounter, 2)
    Correction.objects.create(round=table.encounter.last_resolved(), event=0, by=table.gm, note="My slip")
    return table


def whole(campaign):
    file = BytesIO()
    export_whole(Campaign.objects.get(pk=campaign.pk), file)
    return file.getvalue()


def gms_copy(gm):
    file = BytesIO()
    export_for(Member.objects.get(pk=gm.pk), file)
    return file.getvalue()


def newcomer():
    return User.objects.create_user(f"newcomer{User.objects.count()}")


def imported(content, user=None):
    return import_campaign(BytesIO(content), user)


def copy_of(table, content, *, claimed=True):
    """The same table in the imported campaign, with new accounts."""
    copy = Table.__new__(Table)
    copy.campaign, copy.outsider = imported(content, newcomer()).campaign, table.outsider
    for invitation in copy.campaign.invitations.all() if claimed else ():
        accept_invitation(newcomer(), invitation)
    for part, row in vars(table).items():
        if hasattr(row, "key"):
            setattr(copy, part, type(row).objects.get(campaign=copy.campaign, key=row.key))
    return copy


def parts_of(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(parts, *, reseal=True, **manifest):
    """With `reseal` the checksums are made to fit, as anyone can do."""
    parts = dict(parts)
    stated = json.loads(parts.pop("manifest.json")) | manifest
    if reseal:
        stated["sha256"] = {name: hashlib.sha256(part).hexdigest() for name, part in parts.items()}
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, part in {**parts, "manifest.json": json.dumps(stated)}.items():
            archive.writestr(name, part)
    return file.getvalue()


def rows_in(parts, table):
    return [json.loads(line) for line in parts[f"tables/{table}.jsonl"].splitlines()]


def with_rows(parts, table, rows):
    return {**parts, f"tables/{table}.jsonl": "".join(json.dumps(row) + "\n" for row in rows).encode()}
