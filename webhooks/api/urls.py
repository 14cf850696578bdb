from django.urls import include, path

from webhooks.api import deliveries, views

of_a_webhook = [
    path("", views.WebhookView.as_view()),
    path("pause/", views.pause),
    path("enable/", views.enable),
    path("secret/", views.secret),
    path("rotate/", views.rotate),
    path("test/", deliveries.test),
    path("deliveries/", deliveries.log),
    path("deliveries/<uuid:delivery_id>/event/", deliveries.event),
    path("deliveries/<uuid:delivery_id>/retry/", deliveries.retry),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/webhooks/", views.WebhooksView.as_view()),
    path("campaigns/<uuid:campaign_id>/webhooks/<uuid:webhook_id>/", include(of_a_webhook)),
]
