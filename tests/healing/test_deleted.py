from django.urls import reverse

from campaign.actions.deleting import delete_character, restore_character
from healing.actions.care import take_on
from healing.actions.clock import advance_clock


def doctors(table):
    return table.fresh(table.patient).condition["doctors"]


def test_a_deleted_doctor_leaves_the_infirmary_and_comes_back_to_their_patient(journey):
    delete_character(journey.gm, journey.archer)
    advance_clock(journey.gm, days=1)
    page = journey.browser(journey.gm).get(reverse("infirmary", args=[journey.campaign.pk]))
    assert journey.archer.name not in page.text
    restore_character(journey.gm, journey.archer.pk)
    assert doctors(journey) == [journey.archer.key]


def test_a_new_doctor_takes_a_deleted_ones_place(journey):
    delete_character(journey.gm, journey.archer)
    journey.set_sheet(journey.hero, skills={"medicine": 5})
    take_on(journey.gm, journey.hero.pk, journey.patient.pk)
    assert doctors(journey) == [journey.hero.key]
