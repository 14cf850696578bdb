from django.urls import include, path

from webhooks import views
from webhooks.actions.keeping import retry, rotate_secret, send_test, set_active

of_a_webhook = [
    path("", views.webhook, name="webhook"),
    path("edit/", views.edit, name="edit_webhook"),
    path("delete/", views.delete, name="delete_webhook"),
    path("pause/", views.press, {"action": set_active, "active": False}, name="pause_webhook"),
    path("enable/", views.press, {"action": set_active, "active": True}, name="enable_webhook"),
    path("rotate/", views.press, {"action": rotate_secret}, name="rotate_webhook"),
    path("test/", views.press, {"action": send_test}, name="test_webhook"),
    path("deliveries/<uuid:delivery_id>/retry/", views.press, {"action": retry}, name="retry_delivery"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/webhooks/", views.webhooks, name="webhooks"),
    path("campaigns/<uuid:campaign_id>/webhooks/<uuid:webhook_id>/", include(of_a_webhook)),
]
