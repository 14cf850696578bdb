from django.urls import path

from simulator import views

urlpatterns = [
    path("plans/<uuid:plan_id>/simulate/", views.simulate_plan, name="simulate"),
    path("fights/<uuid:encounter_id>/simulate/", views.simulate_fight, name="simulate_fight"),
    path("fights/<uuid:encounter_id>/scenario/", views.download_scenario, name="download_scenario"),
    path("simulations/<uuid:simulation_id>/", views.simulation, name="simulation"),
    path("simulations/<uuid:simulation_id>/cancel/", views.cancel, name="cancel_simulation"),
]
