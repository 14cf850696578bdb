from django.urls import path

from notify.api import views

urlpatterns = [
    path("notices/", views.notices),
    path("notices/read/", views.read),
]
