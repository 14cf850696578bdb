from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import get_language

from asalto.book.writing import book
from campaign.models import Member
from campaign.views.pages import campaign_page

LONGEST_NAME = 60  # in letters of up to four bytes, of which a file's name may have 255


@campaign_page  # type: ignore[arg-type]
def download_story(request: HttpRequest, reader: Member) -> StreamingHttpResponse:
    return book_response(reader)


def book_response(reader: Member) -> StreamingHttpResponse:
    name = slugify(reader.campaign.name, allow_unicode=True)[:LONGEST_NAME] or "asalto"
    headers = {
        "Content-Disposition": content_disposition_header(True, f"{name}.html"),
        "Cache-Control": "private, no-store",
    }
    return StreamingHttpResponse(book(reader, get_language()), "text/html; charset=utf-8", headers=headers)
