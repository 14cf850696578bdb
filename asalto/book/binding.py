"""Cuts the site's HTML loose from the site.

Patterns are enough here: the tags are all ours or Markdown's, and whatever people typed is escaped.
"""

import re
from base64 import b64encode
from collections.abc import Collection, Iterator

from PIL import Image

from campaign.models import Member, Picture
from story.gallery import visible_pictures

_ID = "[0-9a-f-]{36}"
_ACTIVE = re.compile(r"<(form|script)\b.*?</\1>", re.DOTALL)
_LINK = re.compile(r'(<a\b[^>]*?) href="([^"]*)"')
_PLACE = re.compile(rf"/\w[\w/-]*?/({_ID})/(?:at/({_ID})/)?")
_IMAGE = re.compile(r"<img\b[^>]*>")
_SOURCE = re.compile(r' src="/[^"]*/([0-9a-f]{16})/?"')
_ALT = re.compile(r' alt="([^"]*)"')


class Binding:
    def __init__(self, reader: Member, places: Collection[str]) -> None:
        """`places` has the ids of the scenes, pages and characters that have an anchor in the file."""
        self.reader, self.places = reader, places
        self.sizes: dict[str, tuple[int, int] | None] = {}  # by key; none for one that cannot be shown

    def bind(self, html: str) -> Iterator[str]:
        """The pictures that it is the first to show, and then itself."""
        html = _ACTIVE.sub("", html)
        shown = {key for tag in _IMAGE.findall(html) for key in _SOURCE.findall(tag)}
        if new := shown - self.sizes.keys():
            self.sizes |= dict.fromkeys(new)
            for picture in visible_pictures(self.reader).filter(key__in=new).order_by("key"):
                yield self._embed(picture)
        yield _IMAGE.sub(self._image, _LINK.sub(self._link, html))

    def _embed(self, picture: Picture) -> str:
        """As a style, which any number of images can share without a script."""
        try:
            with picture.file.open("rb") as file:
                media_type = Image.open(file).get_format_mimetype()
                file.seek(0)
                uri = f"data:{media_type};base64,{b64encode(file.read()).decode()}"
        except OSError:  # a lost file must not cut the story short
            return ""
        self.sizes[picture.key] = picture.width, picture.height
        return f'<style>[data-picture="{picture.key}"] {{ background-image: url({uri}) !important; }}</style>'

    def _image(self, tag: re.Match[str]) -> str:
        source = _SOURCE.search(tag[0])
        if not (source and (size := self.sizes[source[1]])):
            return "".join(_ALT.findall(tag[0]))
        frame = f"%3Csvg xmlns='http://www.w3.org/2000/svg' width='{size[0]}' height='{size[1]}'/%3E"
        return tag[0].replace(source[0], f' data-picture="{source[1]}" src="data:image/svg+xml,{frame}"')

    def _link(self, link: re.Match[str]) -> str:
        start, address = link.groups()
        if address.lower().startswith(("http://", "https://", "mailto:")):
            return link[0]
        if (place := _PLACE.match(address)) and place[1] in self.places:
            return f'{start} href="#at-{place[2] or place[1]}"'
        return start
