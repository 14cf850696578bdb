from django.urls import path

from campaign.api import standing, views

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", views.campaign),
    path("campaigns/<uuid:campaign_id>/options/", views.house_rules),
    path("characters/<uuid:character_id>/", views.character),
    path("characters/<uuid:character_id>/standing/", standing.standing),
]
