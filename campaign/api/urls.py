from django.urls import path

from campaign.api import absence, keeping, standing, views

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", views.campaign),
    path("campaigns/<uuid:campaign_id>/options/", views.house_rules),
    path("campaigns/<uuid:campaign_id>/members/<uuid:member_id>/away/", absence.away),
    path("characters/<uuid:character_id>/loan/", absence.lend),
    path("characters/<uuid:character_id>/", views.character),
    path("characters/<uuid:character_id>/standing/", standing.standing),
    path("campaigns/<uuid:campaign_id>/members/<uuid:member_id>/role/", keeping.set_role),
    path("campaigns/<uuid:campaign_id>/bin/", keeping.bin_list),
    path("campaigns/<uuid:campaign_id>/delete/", keeping.delete_campaign),
    path("campaigns/<uuid:campaign_id>/restore/", keeping.restore_campaign),
    path("characters/<uuid:character_id>/delete/", keeping.delete_character),
    path("characters/<uuid:character_id>/restore/", keeping.restore_character),
    path("scenes/<uuid:scene_id>/delete/", keeping.delete_scene),
    path("scenes/<uuid:scene_id>/restore/", keeping.restore_scene),
]
