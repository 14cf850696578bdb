from webhooks.actions.delivering import claim
from webhooks.actions.keeping import add_webhook
from webhooks.outbox import due_webhooks
from webhooks.sending import work_through


def hook_up(table, receiver, **options):
    return add_webhook(table.gm, **{"url": receiver.url, "language": "en", **options})


def sweep():
    """As the task does, but in this thread, which alone sees the test's rows."""
    for webhook in due_webhooks():
        if claim(webhook):
            work_through(webhook)


def say(table, *texts):
    for text in texts:
        table.write(table.gm, table.encounter.scene, text)


def heard(receiver):
    return [call.json["data"]["post"]["text"] for call in receiver.calls if call.json["data"]["post"]]
