from django.urls import include, path

from combat.actions.deadlines import pause_fight, resume_fight
from combat.actions.rounds import resolve_round, seal_round
from combat.views import (
    checking,
    commanding,
    copying,
    deadlines,
    declaring,
    mending,
    narrating,
    planning,
    reading,
    ruling,
    running,
    staging,
)

of_fight = [
    path("", reading.fight, name="fight"),
    path("rounds/", reading.rounds, name="rounds"),
    path("rounds/<uuid:round_id>/", reading.past_round, name="round"),
    path("rounds/<uuid:round_id>/copy/", copying.copy_round, name="copy_round"),
    path("dice/", checking.check_dice, name="check_dice"),
    path("dice/download/", checking.download_dice, name="download_dice"),
    path("orders/", commanding.order_many, name="order_many"),
    path("fallen/", commanding.clear_fallen, name="clear_fallen"),
    path("orders/<uuid:character_id>/", declaring.order, name="order"),
    path("orders/<uuid:character_id>/prose/", declaring.prose, name="order_prose"),
    path("rulings/<uuid:character_id>/", ruling.rule, name="rule"),
    path("appeals/<int:number>/<slug:appeal_id>/", ruling.appeal, name="appeal"),
    path("fighters/new/", staging.join, name="join_fight"),
    path("fighters/<uuid:character_id>/", staging.fighter, name="stage"),
    path("seal/", running.press, {"action": seal_round}, name="seal"),
    path("sealing/", running.sealing, name="sealing"),
    path("resolve/", running.press, {"action": resolve_round}, name="resolve"),
    path("hold/", running.hold, name="hold"),
    path("pause/", running.press, {"action": pause_fight}, name="pause"),
    path("resume/", running.press, {"action": resume_fight}, name="resume"),
    path("tempo/", deadlines.tempo, name="tempo"),
    path("undo/", mending.undo, name="undo"),
    path("replay/", mending.replay, name="replay"),
    path("review/", narrating.review, name="review"),
    path("rounds/<uuid:round_id>/narration/", narrating.narration, name="narration"),
    path("rounds/<uuid:round_id>/lines/", mending.lines, name="round_lines"),
    path("rounds/<uuid:round_id>/lines/<int:event>/", mending.correct, name="correct"),
    path("end/", running.end, name="end_fight"),
]

of_plans = [
    path("", planning.plans, name="plans"),
    path("new/", planning.prepare, name="new_plan"),
    path("<uuid:plan_id>/", planning.prepare, name="edit_plan"),
    path("<uuid:plan_id>/start/", planning.start, name="start_plan"),
    path("<uuid:plan_id>/duplicate/", planning.duplicate, name="duplicate_plan"),
    path("<uuid:plan_id>/delete/", planning.delete, name="delete_plan"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/plans/", include(of_plans)),
    path("campaigns/<uuid:campaign_id>/fights/new/", running.start, name="start_fight"),
    path("fights/<uuid:encounter_id>/", include(of_fight)),
]
