from django.urls import path

from asalto.panel.api import agenda, deeds, loot

urlpatterns = [
    path("panel/", agenda.agenda),
    path("panel/harm/", deeds.harm),
    path("panel/heal/", deeds.heal),
    path("panel/state/", deeds.set_state),
    path("panel/reward/", deeds.reward),
    path("panel/give-gear/", deeds.give_gear),
    path("panel/give-item/", deeds.give_item),
    path("panel/take/", deeds.take),
    path("loot/", loot.Loot.as_view()),
]
