"""Accounts and their API tokens."""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.utils import filter_users_by_email
from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.forms import UserChangeForm
from django.db import IntegrityError, transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.refusals import Forbidden, Invalid
from accounts.sessions import end_sessions
from accounts.zones import TimeZoneField
from asalto.admin.deleting import Deleting
from asalto.admin.links import link_column, relatives
from asalto.admin.reading import ReadOnly
from asalto.farewell import FarewellForm
from campaign.actions.seats import delete_account
from campaign.views.pages import posted

POWERS = ["is_staff", "is_superuser", "groups", "user_permissions"]


def set_operator(username: str, granted: bool) -> User:
    user = User.objects.filter(username__iexact=username).first()
    if user is None:
        raise Invalid("unknown_user", f"No account is named {username!r}. Sign up on the site first.")
    user.is_staff = user.is_superuser = granted
    user.is_active |= granted
    user.save(update_fields=["is_staff", "is_superuser", "is_active"])
    return user


class AccountForm(UserChangeForm[User]):
    """Signing in ignores case, and takes an email too, so each must name one account."""

    time_zone = TimeZoneField(required=False)

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(username__iexact=username).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(_("Another account already has this username."), code="taken")
        return username

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if email and any(owner != self.instance for owner in filter_users_by_email(email)):
            raise forms.ValidationError(_("Another account already uses this email."), code="taken")
        return email


class RemovalForm(FarewellForm):
    password = None  # type: ignore[assignment]
    anonymous = forms.BooleanField(label=gettext_lazy("Take their name off what they wrote"), required=False)


class UserAdmin(Deleting, auth.UserAdmin[User]):
    form = AccountForm
    change_form_template = "admin/asalto/user.html"
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "time_zone", "mailing", "is_active"]}),
        (gettext_lazy("Permissions"), {"fields": [*POWERS]}),
        (None, {"fields": ["date_joined", "last_login"]}),
    ]
    list_display = ["username", "email", "is_active", "is_staff", "date_joined", "last_login"]
    list_filter = ["is_active", "is_staff", "is_superuser", "date_joined", "last_login"]
    search_fields = ["username", "email"]
    aftermath = gettext_lazy(
        "This cannot be undone. Their posts and characters stay. "
        "A campaign that they run, and where nobody else has an account, goes to the bin."
    )

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["date_joined", "last_login", *([] if _is_superuser(request) else POWERS)]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_change_permission(request, obj) and (obj is None or _outranks(request, obj))

    # Django's own two take the write lock first, and would hold it while a password is hashed.
    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        response: HttpResponse = self._add_view(request, form_url, extra_context)  # type: ignore[attr-defined]
        return response

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        view: Any = self._changeform_view  # type: ignore[attr-defined]
        try:
            response: HttpResponse = view(request, object_id, form_url, extra_context)
        except IntegrityError:  # a double click took the name meanwhile, which the form will now say
            response = view(request, object_id, form_url, extra_context)
        return response

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if user := context["original"]:
            context["relatives"] = list(relatives(request, user))
        return super().render_change_form(request, context, *args, **kwargs)

    @transaction.atomic
    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.save()
        if "email" in form.changed_data:  # or the old one would still sign in, and reset the password
            EmailAddress.objects.filter(user=obj).delete()
            if obj.email:
                EmailAddress.objects.create(user=obj, email=obj.email, primary=True)

    def removal_form(self, request: HttpRequest, row: User) -> forms.Form:
        return RemovalForm(row, posted(request))

    def remove(self, request: HttpRequest, row: User, form: RemovalForm | None) -> None:
        if row == request.user:
            raise Forbidden("own_account", _("Delete your own account from your account page."))
        if not _outranks(request, row):
            raise Forbidden("staff", _("Only a superuser can delete an account that opens the admin."))
        user_id, anonymous = row.pk, bool(form and form.cleaned_data["anonymous"])
        delete_account(row, form.heirs() if form else {}, anonymous=anonymous, by_operator=True)
        transaction.on_commit(lambda: end_sessions(user_id))


def _is_superuser(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and request.user.is_superuser


def _outranks(request: HttpRequest, user: User) -> bool:
    """Whoever can set an account's password has its permissions."""
    return _is_superuser(request) or not (user.is_staff or user.is_superuser)


def _name_in_our_words(token: Any) -> None:
    """knox has no translations. Migrations read the names as they were declared, so these call for none."""
    meta = token._meta
    meta.verbose_name = gettext_lazy("API token")
    meta.verbose_name_plural = meta.app_config.verbose_name = gettext_lazy("API tokens")
    meta.get_field("user").verbose_name = gettext_lazy("user")
    meta.get_field("created").verbose_name = gettext_lazy("created")
    meta.get_field("expiry").verbose_name = gettext_lazy("expiry")


class TokenAdmin(ReadOnly):
    """A token's key and its name both hold its digest, so it has a line in the list and no page."""

    list_display_links = None

    def __init__(self, model: type[Model], admin_site: admin.AdminSite) -> None:
        _name_in_our_words(model)
        super().__init__(model, admin_site)
        self.list_display = [link_column("user", model), "created", "expiry"]

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> None:
        return None
