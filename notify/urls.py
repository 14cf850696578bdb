from django.urls import path

from notify import views

urlpatterns = [
    path("", views.inbox, name="inbox"),
    path("unsubscribe/<uuid:user_id>/<slug:signature>/", views.unsubscribe, name="unsubscribe"),
]
