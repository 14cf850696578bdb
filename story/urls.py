from django.urls import include, path

from story.views import challenges, posting, reading, scenes

of_scene = [
    path("", reading.scene, name="scene"),
    path("at/<uuid:entry_id>/", reading.in_story, name="in_story"),
    path("edit/", scenes.edit, name="edit_scene"),
    path("write/", posting.write, name="write_post"),
    path("pass/", posting.nothing_to_add, name="pass_turn"),
    path("posts/<uuid:post_id>/", posting.edit, name="edit_post"),
    path("posts/<uuid:post_id>/roll/", challenges.roll, name="make_check"),
    path("check/", challenges.call, name="call_for_check"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/story/", scenes.contents, name="story"),
    path("campaigns/<uuid:campaign_id>/scenes/new/", scenes.new_scene, name="new_scene"),
    path("scenes/<uuid:scene_id>/", include(of_scene)),
]
