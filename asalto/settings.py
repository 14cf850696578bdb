"""Django's settings. What an operator can change is listed in docs/hosting.md."""

from datetime import timedelta
from importlib.metadata import version
from pathlib import Path
from typing import Any

import django_stubs_ext
from celery.schedules import crontab
from csp.constants import NONE, SELF

from asalto import environment
from asalto.compression import add_weak_etag
from asalto.datadir import prepare_data_dir, secret_key
from asalto.logs.config import logging_config

# Lets annotations such as ModelForm[Campaign] be evaluated.
django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = prepare_data_dir()
DEBUG = environment.flag("ASALTO_DEBUG")
SECRET_KEY = environment.text("ASALTO_SECRET_KEY") or secret_key(DATA_DIR)

INSTALLED_APPS = [
    "asalto",
    "simulator",
    "webhooks",
    "combat",
    "healing",
    "story",
    "notify",
    "campaign",
    "accounts",
    "allauth",
    "allauth.account",
    "corsheaders",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "knox",
    "rest_framework",
    "template_partials",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "asalto.health.ProbeMiddleware",
    "asalto.logs.requests.RequestLogMiddleware",
    "asalto.proxies.UndeclaredProxyMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "asalto.compression.CompressionMiddleware",
    "csp.middleware.CSPMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "campaign.lately.marking",
    "accounts.api.conditional.ConditionalApiMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "asalto.language.LanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.habits.HabitsMiddleware",
    "accounts.limiting.middleware.LimitsMiddleware",
    "accounts.drafts.DraftReceiptMiddleware",
    "accounts.second_taps.SecondTapMiddleware",
    "accounts.middleware.RefusalMiddleware",
]

DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # the form that starts a fight has several for each character

ROOT_URLCONF = "asalto.urls"

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Addresses

_public = environment.public_url()
PUBLIC_URL = f"{_public.scheme}://{_public.netloc}" if _public else ""
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.hosts()]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if _public else []
TRUSTED_PROXIES = environment.count("ASALTO_TRUSTED_PROXIES")

_https = PUBLIC_URL.startswith("https://")
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https or TRUSTED_PROXIES else None
SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60 if _https else 0
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _https
SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = environment.https_only(has_https=_https)
# The browsers' preload list takes a whole domain and is slow to leave, so that is for the domain's owner.
SILENCED_SYSTEM_CHECKS = ["security.W021"]

# Pages

# The wheel carries the templates inside the package; a checkout has them beside it.
_templates = PACKAGE_DIR / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_templates if _templates.is_dir() else PACKAGE_DIR.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.signing_up.for_templates",
            ],
        },
    },
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

MEDIA_ROOT = DATA_DIR / "uploads"  # never served as it is: a view checks who may see each file
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # so that nobody has to run collectstatic
WHITENOISE_ADD_HEADERS_FUNCTION = add_weak_etag

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF],
        "font-src": [SELF],
        "connect-src": [SELF],
        "manifest-src": [SELF],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "base-uri": [NONE],
    },
}

LANGUAGE_CODE = "es"
LANGUAGES = [("es", "Español"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

# Accounts

AUTH_USER_MODEL = "accounts.User"
SEATS_BY_CAMPAIGN = "campaign.access.seats_by_campaign"
SIGNUP = environment.choice("ASALTO_SIGNUP", ["open", "invitation", "closed"], "open")
IS_OPEN_INVITATION = "campaign.access.is_open_invitation"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60  # a campaign moves a post or two a day, for years

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.SignInForm",
    "signup": "accounts.forms.SignUpForm",
    "change_password": "accounts.forms.ChangePasswordForm",
    "reset_password": "accounts.forms.ResetRequestForm",
    "reset_password_from_key": "accounts.forms.NewPasswordForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"  # a site may have no mail server
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Asalto] "
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_SESSION_REMEMBER = True

# Mail

_mail_server = environment.mail_server()
HAS_MAIL_SERVER = bool(_mail_server)
EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
EMAIL_TIMEOUT = 10
EMAIL_LINKS_URL = PUBLIC_URL or "http://127.0.0.1:8000"  # `asalto serve` puts in its own address
DEFAULT_FROM_EMAIL = environment.text("ASALTO_FROM_EMAIL") or (
    f"Asalto <asalto@{_public.hostname if _public else 'localhost'}>"
)
globals().update(_mail_server)

# Webhooks

WEBHOOK_NETWORKS = environment.networks("ASALTO_WEBHOOK_NETWORKS")  # allowed besides the public addresses
WEBHOOKS_OFF = environment.flag("ASALTO_WEBHOOKS_OFF")

# API

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.authentication.BearerAuthentication"],
    "DEFAULT_PARSER_CLASSES": ["accounts.api.parsers.BoundedJSONParser"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "accounts.api.schema.ApiSchema",
    "EXCEPTION_HANDLER": "accounts.api.errors.handle_exception",
    "NUM_PROXIES": TRUSTED_PROXIES,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
KNOX_TOKEN_MODEL = "knox.AuthToken"  # the default, but a migration that points to it needs it said
REST_KNOX = {"AUTH_HEADER_PREFIX": "Bearer", "TOKEN_TTL": None}
SPECTACULAR_SETTINGS = {
    "TITLE": "Asalto",
    "DESCRIPTION": "Play-by-post tabletop campaigns in which the combat rounds resolve themselves.",
    "VERSION": version("asalto"),
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "WebhookFault": "webhooks.models.Fault",
        "WebhookFormat": "webhooks.models.Format",
        "WebhookProgress": "webhooks.models.Progress",
        "WebhookState": "webhooks.models.State",
        "WebhookTopic": "webhooks.topics.Topic",
    },
    "COMPONENT_SPLIT_PATCH": False,  # a PATCH's own serializer says which of its fields may be left out
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "campaign.api.game_shapes.add_game_shapes",
    ],
}

_origins = environment.origins("ASALTO_CORS_ORIGINS")
CORS_URLS_REGEX = "^/api/"
CORS_ALLOW_ALL_ORIGINS = "*" in _origins
CORS_ALLOWED_ORIGINS = [one for one in _origins if one != "*"]
CORS_ALLOW_HEADERS = ["Authorization", "Content-Type", "Idempotency-Key", "If-Match", "If-None-Match"]
CORS_EXPOSE_HEADERS = [
    "Content-Disposition",
    "ETag",
    "Idempotent-Replayed",
    "Location",
    "Retry-After",
    "WWW-Authenticate",
]

# Background work

REDIS_URL = environment.broker_url()
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"  # unused, but kombu warns without a host
# A task is only a nudge and a sweep finds what it missed, so publishing gives up at once.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_TRANSPORT_OPTIONS = {"max_retries": 0, "socket_timeout": 2, "socket_connect_timeout": 2}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True  # none acknowledges late; unset, it warns
CELERY_TASK_IGNORE_RESULT = True
CELERY_BEAT_SCHEDULER = "asalto.scheduler:Scheduler"
CELERY_WORKER_PREFETCH_MULTIPLIER = 1  # a busy worker leaves the deadlines to an idle one
# A worker that comes back need not run every sweep that it missed.
_sweep = {"schedule": timedelta(seconds=5), "options": {"expires": 60}}
_nightly = crontab(hour=4, minute=0)
CELERY_BEAT_SCHEDULE = {
    "resolve-ready-rounds": {"task": "combat.tasks.resolve_ready_rounds", **_sweep},
    "advance-paced-clocks": {"task": "healing.tasks.advance_paced_clocks", **_sweep},
    "mail-notices": {"task": "notify.tasks.mail_notices", **_sweep},
    "start-simulations": {"task": "simulator.tasks.start_simulations", **_sweep},
    "send-webhooks": {"task": "webhooks.tasks.send_webhooks", **_sweep},
    "forget-old-deliveries": {"task": "webhooks.tasks.forget_old_deliveries", "schedule": _nightly},
    "forget-old-simulations": {"task": "simulator.tasks.forget_old_simulations", "schedule": _nightly},
    "forget-old-notices": {"task": "notify.tasks.forget_old_notices", "schedule": _nightly},
    "purge-the-bins": {"task": "campaign.tasks.purge_the_bins", "schedule": _nightly},
    "forget-unused-pictures": {"task": "story.tasks.forget_unused_pictures", "schedule": _nightly},
    "clear-expired-sessions": {"task": "accounts.tasks.clear_expired_sessions", "schedule": _nightly},
    "forget-old-answers": {"task": "accounts.tasks.forget_old_answers", "schedule": _nightly},
}

# Rate limits

RATE_LIMITS = {
    "api": environment.rate("ASALTO_API_RATE", "6000/minute"),
    "bad_tokens": environment.rate("ASALTO_BAD_TOKEN_RATE", "600/minute"),
    "writes": environment.rate("ASALTO_WRITE_RATE", "600/minute"),
    "files": environment.rate("ASALTO_FILE_RATE", "60/minute"),
    "lookups": environment.rate("ASALTO_LOOKUP_RATE", "600/minute"),
}
# All are by the minute but an account's failed sign-ins, which is what `accounts.views` tells in Retry-After.
ACCOUNT_RATE_LIMITS: dict[str, str] | bool = {
    "login": "30/m/ip",
    "login_failed": "10/m/ip,5/5m/key",
    "signup": "20/m/ip",
    "reset_password": "20/m/ip,5/m/key",
    "reset_password_from_key": "20/m/ip",
    "change_password": "5/m/user",
    "manage_email": "10/m/user",
    "reauthenticate": "10/m/user",
}
if environment.flag("ASALTO_NO_RATE_LIMITS"):
    RATE_LIMITS = dict.fromkeys(RATE_LIMITS)
    ACCOUNT_RATE_LIMITS = False
CACHES = {
    "default": {
        "BACKEND": "accounts.limiting.cache.SharedCache"
        if REDIS_URL
        else "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "asalto",
        "KEY_FUNCTION": "asalto.backup.noticing.cache_key",
        "OPTIONS": {"MAX_ENTRIES": 10_000},  # with Django's 300, a crowd would push a guesser's count out
    }
}

LOGGING = logging_config(debug=DEBUG)
