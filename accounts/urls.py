from allauth.account import views as allauth
from django.conf import settings
from django.urls import path, re_path

from accounts import resending, views

reset_requested = allauth.PasswordResetDoneView.as_view(
    extra_context={"has_mail_server": lambda: settings.HAS_MAIL_SERVER}
)

# allauth's routes are listed one by one, to leave out those of the features that the site does not offer.
urlpatterns = [
    path("", views.account, name="account"),
    path("preferences/", views.set_preferences, name="account_preferences"),
    path("tokens/<slug:key>/revoke/", views.revoke, name="account_revoke_token"),
    path("resend/", resending.resend, name="resend"),
    path("email/", views.change_email, name="account_email"),
    path("signup/", views.SignUp.as_view(), name="account_signup"),
    path("login/", views.SignIn.as_view(), name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/change/", allauth.password_change, name="account_change_password"),
    path("password/set/", allauth.password_set, name="account_set_password"),
    path("password/reset/", allauth.password_reset, name="account_reset_password"),
    path("password/reset/done/", reset_requested, name="account_reset_password_done"),
    path(
        "password/reset/key/done/",
        allauth.password_reset_from_key_done,
        name="account_reset_password_from_key_done",
    ),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        allauth.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
]
