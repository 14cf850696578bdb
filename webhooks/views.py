from collections.abc import Callable
from uuid import UUID

from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaign.forms.base import VersionForm
from campaign.models import Member
from campaign.views.pages import all_valid, campaign_page, page, posted, refusal_as_message, refusal_on
from webhooks.access import webhook_of, webhooks_of
from webhooks.actions.keeping import add_webhook, delete_webhook, edit_webhook
from webhooks.forms import WebhookForm

PER_PAGE = 25


@campaign_page
def webhooks(request: HttpRequest, gm: Member) -> HttpResponse:
    known = webhooks_of(gm)
    form = WebhookForm(posted(request), initial={"language": get_language()})
    if form.is_valid():
        with refusal_on(form):
            return redirect(add_webhook(gm, **form.cleaned_data))
    return page(request, "webhooks/list.html", gm, form=form, webhooks=known, off=settings.WEBHOOKS_OFF)


@never_cache
@campaign_page
def webhook(request: HttpRequest, gm: Member, webhook_id: UUID) -> HttpResponse:
    hook = webhook_of(gm, webhook_id)
    leaf = Paginator(hook.deliveries.all(), PER_PAGE).get_page(request.GET.get("page"))
    now, off = timezone.now(), settings.WEBHOOKS_OFF
    sending = hook.active and not off and hook.due_at is not None and hook.due_at <= now
    overlap = hook.overlap_until if hook.overlap_until and hook.overlap_until > now else None
    return page(
        request,
        "webhooks/webhook.html",
        gm,
        webhook=hook,
        leaf=leaf,
        sending=sending,
        overlap=overlap,
        off=off,
    )


@never_cache
@campaign_page
def edit(request: HttpRequest, gm: Member, webhook_id: UUID) -> HttpResponse:
    hook = webhook_of(gm, webhook_id)
    initial = {name: getattr(hook, name) for name in WebhookForm.base_fields}
    form, seen = WebhookForm(posted(request), initial=initial), VersionForm(posted(request))
    if all_valid(form, seen):
        with refusal_on(form):
            return redirect(edit_webhook(gm, hook.pk, **seen.cleaned_data, **form.cleaned_data))
    return page(request, "webhooks/edit.html", gm, webhook=hook, form=form, seen=seen, version=hook.version)


@require_POST
@campaign_page
def press(
    request: HttpRequest, gm: Member, /, webhook_id: UUID, action: Callable[..., object], **arguments: object
) -> HttpResponse:
    hook = webhook_of(gm, webhook_id)
    with refusal_as_message(request):
        action(gm, hook.pk, **arguments)
    return redirect(hook)


@require_POST
@campaign_page
def delete(request: HttpRequest, gm: Member, webhook_id: UUID) -> HttpResponse:
    delete_webhook(gm, webhook_id)
    return redirect("webhooks", gm.campaign_id)
