from celery import shared_task

from story.actions import pictures


@shared_task
def forget_unused_pictures() -> None:
    pictures.forget_unused_pictures()
