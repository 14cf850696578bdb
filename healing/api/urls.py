from django.urls import path

from healing.api import calendar, care, infirmary, preview, routines, views

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/clock/", views.clock),
    path("campaigns/<uuid:campaign_id>/clock/undo/", views.undo),
    path("campaigns/<uuid:campaign_id>/clock/pace/", views.pace),
    path("campaigns/<uuid:campaign_id>/clock/preview/", preview.preview_advance),
    path("campaigns/<uuid:campaign_id>/clock/calendar/", calendar.CalendarView.as_view()),
    path("campaigns/<uuid:campaign_id>/routines/", routines.set_routine),
    path("campaigns/<uuid:campaign_id>/infirmary/", infirmary.infirmary),
    path("characters/<uuid:character_id>/care/take-on/", care.take_on),
    path("characters/<uuid:character_id>/care/discharge/", care.discharge),
    path("characters/<uuid:character_id>/care/treat/", care.treat),
    path("characters/<uuid:character_id>/relief/ask/", care.ask_for_relief),
    path("characters/<uuid:character_id>/relief/answer/", care.answer_relief),
]
