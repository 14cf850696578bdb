from django.urls import include, path

from combat.api import (
    checking,
    commanding,
    copying,
    deadlines,
    declaring,
    last_word,
    legal,
    listing,
    odds,
    planning,
    ruling,
    staging,
    views,
)

of_encounter = [
    path("", views.encounter),
    path("dice/", checking.dice),
    path("rounds/<int:number>/copy/", copying.copy_round),
    path("orders/", declaring.declare),
    path("orders/prose/", declaring.narrate_order),
    path("orders/appraise/", odds.appraise_order),
    path("orders/many/", commanding.order_many),
    path("standing/", commanding.drill_npcs),
    path("sealing/", commanding.set_sealing),
    path("fallen/clear/", commanding.clear_fallen),
    path("rounds/", listing.rounds),
    path("tempo/", deadlines.set_tempo),
    path("deadline/", deadlines.move_deadline),
    path("pause/", deadlines.pause_fight),
    path("resume/", deadlines.resume_fight),
    path("hold/", views.hold_for_review),
    path("seal/", views.seal_round),
    path("resolve/", views.resolve_round),
    path("undo/", views.undo_round),
    path("replay/preview/", last_word.preview_replay),
    path("replay/", last_word.replay_rounds),
    path("review/", last_word.review_round),
    path("review/publish/", last_word.publish_round),
    path("narration/", last_word.narrate_round),
    path("corrections/", last_word.correct_line),
    path("rounds/<int:number>/", last_word.resolved_round),
    path("end/", views.end_fight),
    path("fighters/", staging.station),
    path("fighters/withdraw/", staging.withdraw),
    path("fighters/recruit/", commanding.recruit_fighters),
    path("fighters/<uuid:character_id>/actions/", legal.legal_actions),
    path("adjustments/", staging.adjust),
    path("adjustments/lift/", staging.lift),
    path("rulings/", ruling.rule_on_order),
    path("appeals/", ruling.ask_for_appeal),
    path("appeals/grant/", ruling.grant_appeal),
]

of_plans = [
    path("", planning.Plans.as_view()),
    path("<uuid:plan_id>/", planning.OnePlan.as_view()),
    path("<uuid:plan_id>/duplicate/", planning.duplicate_plan),
    path("<uuid:plan_id>/start/", planning.start_plan),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/plans/", include(of_plans)),
    path("campaigns/<uuid:campaign_id>/encounters/", views.start_fight),
    path("encounters/<uuid:encounter_id>/", include(of_encounter)),
]
