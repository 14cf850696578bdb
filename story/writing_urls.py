"""The editor, pictures and pinned pages."""

from django.urls import include, path

from story.views import editor, pages, pictures

of_campaign = [
    path("editor/preview/", editor.preview, name="preview_prose"),
    path("editor/paste/", editor.paste, name="paste_prose"),
    path("pictures/", editor.upload, name="upload_picture"),
    path("pictures/<slug:key>/", pictures.picture, name="picture"),
    path("pages/new/", pages.new, name="new_page"),
]

of_page = [
    path("", pages.read, name="pinned_page"),
    path("edit/", pages.edit, name="edit_page"),
    path("up/", pages.move_up, name="raise_page"),
    path("remove/", pages.remove, name="remove_page"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", include(of_campaign)),
    path("pages/<uuid:page_id>/", include(of_page)),
    path("characters/<uuid:character_id>/portrait/", pictures.portrait, name="portrait"),
]
