from http import HTTPStatus
from typing import cast

from allauth.account.views import LoginView, SignupView
from allauth.core.ratelimit import consume_or_429
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import NON_FIELD_ERRORS
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.forms import ChangeEmailForm, PreferencesForm, SignInForm, SignUpForm
from accounts.models import User
from accounts.refusals import Conflict
from accounts.second_taps import note_second_tap
from accounts.token_form import TokenForm
from accounts.tokens import revoke_token

ATTEMPTS_SECONDS = 60
FAILED_SIGN_INS_SECONDS = 5 * 60


def too_many_attempts(request: HttpRequest) -> HttpResponse:
    response = render(request, "429.html", status=HTTPStatus.TOO_MANY_REQUESTS)
    response["Retry-After"] = ATTEMPTS_SECONDS
    return response


class SignIn(LoginView):  # type: ignore[misc]
    def form_invalid(self, form: SignInForm) -> HttpResponse:
        response: HttpResponse = super().form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, "too_many_login_attempts"):
            response.status_code = HTTPStatus.TOO_MANY_REQUESTS
            response["Retry-After"] = FAILED_SIGN_INS_SECONDS
        return response


class SignUp(SignupView):  # type: ignore[misc]
    def closed(self) -> HttpResponse:
        response: HttpResponse = super().closed()
        response.status_code = HTTPStatus.FORBIDDEN
        return response

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        try:
            return cast(HttpResponse, super().form_valid(form))
        except IntegrityError:  # a double click: the other request took the name while this one was hashing
            form.add_error("username", _("This account has just been created. If it is yours, sign in."))
            return cast(HttpResponse, self.form_invalid(form))


@login_required
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    """A POST creates a token. It is shown without a redirect, which would have to store it somewhere."""
    user = cast(User, request.user)
    asked = TokenForm(user, request.POST if request.method == "POST" else None)
    if asked.is_valid():
        try:
            token = asked.issue()
        except Conflict as refusal:
            asked.add_error(None, refusal.message)
        else:
            lost = _("A token is shown only once. If you could not copy it, revoke it and create another.")
            note_second_tap(request, request.path, lost)
            return _account_page(request, PreferencesForm(user), TokenForm(user), token)
    return _account_page(request, PreferencesForm(user), asked)


@login_required
def set_preferences(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        form = PreferencesForm(cast(User, request.user), request.POST)
        if not form.is_valid():
            return _account_page(request, form, TokenForm(form.user))
        form.save()
        messages.success(request, _("Your preferences were saved."))
    return redirect("account")


def _account_page(
    request: HttpRequest, form: PreferencesForm, token_form: TokenForm, new_token: str | None = None
) -> HttpResponse:
    context = {"form": form, "token_form": token_form, "new_token": new_token, "tokens": token_form.made()}
    status = HTTPStatus.BAD_REQUEST if form.errors or token_form.errors else HTTPStatus.OK
    return render(request, "accounts/account.html", context, status=status)


@login_required
@require_POST
def revoke(request: HttpRequest, key: str) -> HttpResponse:
    if not revoke_token(cast(User, request.user), key):
        raise Http404
    messages.success(request, _("The token was revoked."))
    return redirect("account")


@login_required
def change_email(request: HttpRequest) -> HttpResponse:
    if too_many := consume_or_429(request, action="manage_email"):
        return cast(HttpResponse, too_many)
    form = ChangeEmailForm(cast(User, request.user), request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.save()
        messages.success(request, _("Your email was changed."))
        return redirect("account")
    return render(request, "accounts/change_email.html", {"form": form})
