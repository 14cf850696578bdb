"""The floor: the least that a page for a signed-in reader costs on this server."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.urls import path

from asalto import urls
from campaign.models import Campaign, Character, Member


@login_required
def floor(request: HttpRequest) -> HttpResponse:
    """Three queries of one row each, by index, after the two that find the session and its user."""
    member = Member.objects.filter(user=request.user.pk)[0]
    campaign = Campaign.objects.get(pk=member.campaign_id)
    characters = Character.objects.filter(campaign=campaign).order_by()[:1]
    return HttpResponse(f"{member.pk} {len(characters)}", content_type="text/plain")


urlpatterns = [path("floor/", floor), *urls.urlpatterns]
handler400, handler500 = urls.handler400, urls.handler500
