"""What a phone needs to keep the site on its home screen."""

from django.conf import settings
from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

PAPER = "#f7f1e3"  # the stylesheet's --paper
ICONS = {"icon-192": (192, "any"), "icon-512": (512, "any"), "maskable-512": (512, "maskable")}
A_DAY = 24 * 60 * 60


@require_safe
@cache_control(max_age=A_DAY)
def manifest(request: HttpRequest) -> JsonResponse:
    """A browser asks for it without cookies, so the page puts its own language in the address."""
    asked = request.GET.get("language", "")
    language = asked if asked in dict(settings.LANGUAGES) else translation.get_language()
    with translation.override(language):
        described = {
            "id": reverse("home"),
            "name": "Asalto",
            "short_name": "Asalto",
            "description": _("Tabletop campaigns by post, in which the combat rounds resolve themselves."),
            "lang": language,
            "start_url": reverse("home"),
            "scope": reverse("home"),
            "display": "standalone",
            "background_color": PAPER,
            "theme_color": PAPER,
            "icons": [
                {
                    "src": static(f"asalto/icons/{name}.png"),
                    "sizes": f"{size}x{size}",
                    "type": "image/png",
                    "purpose": purpose,
                }
                for name, (size, purpose) in ICONS.items()
            ],
            "shortcuts": [{"name": _("Inbox"), "url": reverse("inbox")}],
        }
    headers = {"Content-Language": language}
    return JsonResponse(described, content_type="application/manifest+json", headers=headers)
