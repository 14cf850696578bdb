"""Views stay synchronous, which halves their cost; only the event streams run on the event loop."""

import os

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from asalto.capacity import WEB_THREADS
from asalto.open_files import raise_limit
from asalto.streams import with_streams

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "asalto.settings")
raise_limit()

# The stubs of a2wsgi and of Django describe WSGI differently.
application = with_streams(WSGIMiddleware(get_wsgi_application(), WEB_THREADS))  # type: ignore[arg-type]

from campaign.relay.hearing import hear_other_processes  # noqa: E402 (it needs the models loaded)

hear_other_processes()
