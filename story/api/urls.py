from django.urls import include, path

from story.api import checks, editor, pages, pictures, posts, scenes

of_campaign = [
    path("scenes/", scenes.Scenes.as_view()),
    path("pages/", pages.Pages.as_view()),
    path("pictures/", pictures.upload),
    path("pictures/<slug:key>/", pictures.PictureFile.as_view()),
    path("editor/preview/", editor.preview),
    path("editor/paste/", editor.paste),
]

of_scene = [
    path("", scenes.OneScene.as_view()),
    path("read/", scenes.mark_read),
    path("pass/", scenes.nothing_to_add),
    path("voices/", editor.list_voices),
    path("posts/", posts.Posts.as_view()),
    path("checks/", checks.call),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", include(of_campaign)),
    path("scenes/<uuid:scene_id>/", include(of_scene)),
    path("posts/<uuid:post_id>/", posts.OnePost.as_view()),
    path("posts/<uuid:post_id>/roll/", checks.roll),
    path("pages/<uuid:page_id>/", pages.OnePage.as_view()),
    path("pages/<uuid:page_id>/up/", pages.move_up),
    path("characters/<uuid:character_id>/checks/", checks.of_character),
    path("characters/<uuid:character_id>/portrait/", pictures.Portrait.as_view()),
]
