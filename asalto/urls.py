from django.urls import include, path, re_path
from django.views.i18n import set_language

from accounts.api.views import SchemaView, docs, unknown_route
from asalto.archive import api as archive_api
from asalto.archive.views import export_page, import_page
from asalto.book.api import StoryDownload
from asalto.book.views import download_story
from asalto.chronicle import api as chronicle_api
from asalto.chronicle.views import chronicle
from asalto.farewell import farewell
from asalto.guides.views import guide, reference
from asalto.health import healthz
from asalto.home import home, overview
from asalto.manifest import manifest
from asalto.me import me, preferences
from asalto.odds import api as odds_api
from asalto.odds.views import odds
from asalto.panel.views import loot, panel
from asalto.search import api as search_api
from asalto.search.views import search

urlpatterns = [
    path("", home, name="home"),
    path("campaigns/<uuid:campaign_id>/", overview, name="campaign"),
    path("campaigns/<uuid:campaign_id>/chronicle/", chronicle, name="chronicle"),
    path("campaigns/<uuid:campaign_id>/panel/", panel, name="panel"),
    path("campaigns/<uuid:campaign_id>/loot/", loot, name="loot"),
    path("campaigns/<uuid:campaign_id>/search/", search, name="search"),
    path("campaigns/<uuid:campaign_id>/story/download/", download_story, name="download_story"),
    path("campaigns/<uuid:campaign_id>/export/", export_page, name="export_campaign"),
    path("campaigns/import/", import_page, name="import_campaign"),
    path("", include("campaign.urls")),
    path("", include("healing.urls")),
    path("", include("combat.urls")),
    path("", include("simulator.urls")),
    path("", include("webhooks.urls")),
    path("api/v1/", include("webhooks.api.urls")),
    path("", include("story.urls")),
    path("", include("story.writing_urls")),
    path("odds/", odds, name="odds"),
    path("guides/player/", guide, {"name": "player"}, name="player_guide"),
    path("guides/gm/", guide, {"name": "gm"}, name="gm_guide"),
    path("guides/rules/<path:reference>/", reference, name="reference"),
    path("inbox/", include("notify.urls")),
    path("account/delete/", farewell, name="account_delete"),
    path("account/", include("accounts.urls")),
    path("api/v1/", include("campaign.api.urls")),
    path("api/v1/campaigns/import/", archive_api.Import.as_view()),
    path("api/v1/campaigns/<uuid:campaign_id>/export/", archive_api.Export.as_view()),
    path("api/v1/campaigns/<uuid:campaign_id>/", include("asalto.panel.api.urls")),
    path("api/v1/", include("healing.api.urls")),
    path("api/v1/", include("combat.api.urls")),
    path("api/v1/", include("simulator.api.urls")),
    path("api/v1/", include("notify.api.urls")),
    path("api/v1/campaigns/<uuid:campaign_id>/search/", search_api.search),
    path("api/v1/me/", me),
    path("api/v1/me/preferences/", preferences),
    path("api/v1/", include("story.api.urls")),
    path("api/v1/campaigns/<uuid:campaign_id>/chronicle/", chronicle_api.feed),
    path("api/v1/campaigns/<uuid:campaign_id>/story/download/", StoryDownload.as_view()),
    path("api/v1/odds/", odds_api.odds),
    path("api/v1/schema/", SchemaView.as_view(), name="schema"),
    path("api/v1/docs/", docs, name="api_docs"),
    re_path("^api/", unknown_route),
    path("language/", set_language, name="set_language"),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("healthz", healthz, name="healthz"),
    path("admin/", include("asalto.admin.urls")),
]

handler400 = "asalto.error_pages.bad_request"
handler429 = "accounts.views.too_many_attempts"  # allauth looks for it here
handler500 = "asalto.error_pages.server_error"
