from django.urls import path

from campaign.api import absence, standing, views

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", views.campaign),
    path("campaigns/<uuid:campaign_id>/options/", views.house_rules),
    path("campaigns/<uuid:campaign_id>/members/<uuid:member_id>/away/", absence.away),
    path("characters/<uuid:character_id>/loan/", absence.lend),
    path("characters/<uuid:character_id>/", views.character),
    path("characters/<uuid:character_id>/standing/", standing.standing),
]
