"""Pinned pages. An entry names a page by its title at the time, and is as secret as the page then was."""

from uuid import UUID

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaign import limits
from campaign.actions.guards import lock_as_gm, require_version
from campaign.chronicle.writing import Kind, announce, record
from campaign.models import Member
from story import kinds
from story.actions.pictures import attach_pictures
from story.models import Page


@transaction.atomic
def pin_page(gm: Member, *, title: str, text: str, gm_only: bool = False) -> Page:
    gm = lock_as_gm(gm)
    limits.PAGES.require_room(gm.campaign)
    last = gm.campaign.pages.last()
    page = gm.campaign.pages.create(
        title=title, text=text, gm_only=gm_only, position=last.position + 1 if last else 0
    )
    attach_pictures(gm, page)
    _record(gm, kinds.PAGE_PINNED, page)
    return page


@transaction.atomic
def edit_page(gm: Member, page: Page, *, version: int, title: str, text: str, gm_only: bool) -> None:
    gm, page = _lock(gm, page.pk)
    require_version(page.version, version)
    if (title, text, gm_only) == (page.title, page.text, page.gm_only):
        return
    revealed = page.gm_only and not gm_only
    if gm_only and not page.gm_only:
        announce(gm.campaign)  # to those who are about to lose it
    page.title, page.text, page.gm_only = title, text, gm_only
    page.edited = None if revealed else timezone.now()  # it is new to the players
    page.version += 1
    page.save()
    attach_pictures(gm, page)
    _record(gm, kinds.PAGE_PINNED if revealed else kinds.PAGE_EDITED, page)


@transaction.atomic
def raise_page(gm: Member, page: Page) -> None:
    """One place up the list."""
    gm, page = _lock(gm, page.pk)
    pages = list(gm.campaign.pages.defer("text", "folded"))
    if at := pages.index(page):
        passed = pages[at - 1]
        pages[at - 1 : at + 1] = [page, passed]
        for position, one in enumerate(pages):
            one.position = position
        Page.objects.bulk_update(pages, ["position"])
        announce(gm.campaign, gm_only=page.gm_only or passed.gm_only)


@transaction.atomic
def remove_page(gm: Member, page: Page) -> None:
    gm, page = _lock(gm, page.pk)
    _record(gm, kinds.PAGE_REMOVED, page)
    page.delete()


def _lock(gm: Member, page_id: UUID) -> tuple[Member, Page]:
    gm = lock_as_gm(gm)
    return gm, get_object_or_404(gm.campaign.pages, pk=page_id)


def _record(gm: Member, kind: Kind, page: Page) -> None:
    record(gm.campaign, kind, by=gm, gm_only=page.gm_only, title=page.title, page=page.key)
