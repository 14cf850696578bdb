from django.http import HttpRequest, HttpResponseBase
from django.middleware.http import ConditionalGetMiddleware
from django.utils.cache import patch_cache_control

from accounts.api.problems import is_api


class ConditionalApiMiddleware(ConditionalGetMiddleware):
    """Tags each GET of the API by what it says, so that a client which polls gets a 304."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if not is_api(request) or response.status_code != 200:
            return response
        patch_cache_control(response, private=True, no_cache=True)
        return super().process_response(request, response)
