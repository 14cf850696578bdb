from django.urls import path

from simulator.api import views

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/simulations/", views.Simulations.as_view()),
    path("simulations/<uuid:simulation_id>/", views.simulation),
    path("simulations/<uuid:simulation_id>/cancel/", views.cancel),
    path("encounters/<uuid:encounter_id>/scenario/", views.scenario),
]
