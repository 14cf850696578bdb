from django.urls import include, path

from combat.api import checking, commanding, copying, last_word, legal, listing, odds, planning, views

of_encounter = [
    path("", views.encounter),
    path("dice/", checking.dice),
    path("rounds/<int:number>/copy/", copying.copy_round),
    path("orders/", views.declare),
    path("orders/prose/", views.narrate_order),
    path("orders/appraise/", odds.appraise_order),
    path("orders/many/", commanding.order_many),
    path("standing/", commanding.drill_npcs),
    path("sealing/", commanding.set_sealing),
    path("fallen/clear/", commanding.clear_fallen),
    path("rounds/", listing.rounds),
    path("tempo/", views.set_tempo),
    path("deadline/", views.move_deadline),
    path("pause/", views.pause_fight),
    path("resume/", views.resume_fight),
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
    path("fighters/", views.station),
    path("fighters/withdraw/", views.withdraw),
    path("fighters/recruit/", commanding.recruit_fighters),
    path("fighters/<uuid:character_id>/actions/", legal.legal_actions),
    path("adjustments/", views.adjust),
    path("adjustments/lift/", views.lift),
    path("rulings/", views.rule_on_order),
    path("appeals/", views.ask_for_appeal),
    path("appeals/grant/", views.grant_appeal),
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
