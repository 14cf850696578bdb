from typing import Any

from allauth.account import forms as allauth
from allauth.account.models import EmailAddress
from allauth.account.utils import filter_users_by_email
from django import forms
from django.conf import settings
from django.db import transaction
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import Mailing, User
from accounts.preferences import save_preferences
from accounts.zones import TimeZoneField

LABELS = {
    "login": _("Username or email"),
    "username": _("Username"),
    "email": _("Email"),
    "oldpassword": _("Current password"),
}
HINTS = {"password1": _("At least 8 characters, and not a common password.")}


class SiteWording(forms.Form):
    """Our labels on allauth's forms, and no placeholders that only repeat them."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.widget.attrs.pop("placeholder", None)
            field.label = LABELS.get(name, field.label)
            field.help_text = HINTS.get(name, field.help_text)


class SignInForm(SiteWording, allauth.LoginForm):  # type: ignore[misc]
    pass


class SignUpForm(SiteWording, allauth.SignupForm):  # type: ignore[misc]
    field_order = ["username", "email", "password1"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = _("Your table sees it. One word, with no spaces.")


class ChangePasswordForm(SiteWording, allauth.ChangePasswordForm):  # type: ignore[misc]
    pass


class ResetRequestForm(SiteWording, allauth.ResetPasswordForm):  # type: ignore[misc]
    pass


class NewPasswordForm(SiteWording, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    pass


class PasswordForm(forms.Form):
    """For what an open session alone must not be enough to do."""

    password = forms.CharField(
        label=_("Current password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your current password."), code="wrong")


class ChangeEmailForm(PasswordForm):
    """Asks for the password, since allauth's confirmation by mail cannot work without a mail server."""

    email = forms.EmailField(label=_("New email"), max_length=254)

    field_order = ["email", "password"]

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if any(owner != self.user for owner in filter_users_by_email(email)):
            raise forms.ValidationError(_("Another account already uses this email."), code="taken")
        return email

    @transaction.atomic
    def save(self) -> None:
        EmailAddress.objects.filter(user=self.user).delete()
        EmailAddress.objects.create(user=self.user, email=self.cleaned_data["email"]).set_as_primary()


class PreferencesForm(forms.Form):
    mailing = forms.ChoiceField(
        label=_("Send my notices by email"),
        choices=Mailing.choices,
        widget=forms.RadioSelect,
        help_text=_("A deadline that cannot wait for the morning is sent at once."),
    )
    time_zone = TimeZoneField(required=False, help_text=_("Left blank, your browser sets it."))

    def __init__(self, user: User, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"mailing": user.mailing, "time_zone": user.time_zone})
        self.user = user
        if not settings.HAS_MAIL_SERVER:
            del self.fields["mailing"]

    def save(self) -> None:
        save_preferences(self.user, **self.cleaned_data)
