"""The requests that cost far more than a page, known by how their address ends, on pages and in the API."""

from django.http import HttpRequest

from accounts.api.problems import is_api

LOOKUPS = ("/search/", "/odds/", "/editor/preview/", "/editor/paste/")
DOWNLOADS = ("/download/", "/scenario/")
UPLOADS = ("/import/", "/pictures/", "/portrait/")


def costs_of(request: HttpRequest) -> list[str]:
    """The names of the rate limits that it counts against, besides the general ones."""
    if request.path_info.endswith(LOOKUPS):
        return ["lookups"]
    return ["files"] if _moves_a_file(request) else []


def _moves_a_file(request: HttpRequest) -> bool:
    path, posts = request.path_info, request.method == "POST"
    if path.endswith("/export/"):
        return posts or is_api(request)  # the page's GET is only a form
    if path.endswith(DOWNLOADS):
        return True
    # Without JavaScript, any form with an editor may bring a picture.
    return posts and (path.endswith(UPLOADS) or (not is_api(request) and bool(request.FILES)))
