"""How an action says no. Pages show the message, and the API turns it into a problem document."""

from http import HTTPStatus


class Refusal(Exception):
    """Nothing was changed. `code` is stable, for programs; `field` names the value at fault."""

    status = HTTPStatus.BAD_REQUEST

    def __init__(self, code: str, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.field = field
        self.headers: dict[str, str] = {}


class Invalid(Refusal):
    """The request itself is wrong."""


class Forbidden(Refusal):
    """The request is for someone else to make. What they may not even see is an Http404."""

    status = HTTPStatus.FORBIDDEN


class Conflict(Refusal):
    """The request would have been right at another moment."""

    status = HTTPStatus.CONFLICT


class TooMany(Refusal):
    """The same request will do after `wait` seconds."""

    status = HTTPStatus.TOO_MANY_REQUESTS

    def __init__(self, code: str, message: str, *, wait: int) -> None:
        super().__init__(code, message)
        self.headers = {"Retry-After": str(wait)}
