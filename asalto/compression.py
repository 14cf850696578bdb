from pathlib import Path
from wsgiref.headers import Headers

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware


class CompressionMiddleware(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        # WhiteNoise's 304 is an empty stream, to which gzip would add a body that HTTP forbids.
        return response if response.status_code == 304 else super().process_response(request, response)


def add_weak_etag(headers: Headers, path: str, url: str) -> None:
    """Gzip weakens a strong ETag, and WhiteNoise would then never see its own again and answer 304."""
    file = Path(path).stat()
    headers["ETag"] = f'W/"{file.st_mtime_ns:x}-{file.st_size:x}"'
