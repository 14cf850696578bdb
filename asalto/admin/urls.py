"""Django's routes, less those that check a password past the site's throttle or give away a link."""

from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, re_path, reverse
from django.views.generic import RedirectView


def sign_in(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))
    if not admin.site.has_permission(request):
        raise PermissionDenied
    return redirect("admin:index")


def view_on_site(request: HttpRequest) -> HttpResponse:
    """It would send any staff to any row's address, and an invitation's holds its token."""
    raise Http404


urlpatterns = [
    path("login/", sign_in),
    path("password_change/", RedirectView.as_view(pattern_name="account_change_password")),
    re_path("^r/", view_on_site),
    path("", admin.site.urls),
]
