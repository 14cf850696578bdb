"""What the story writes in the chronicle."""

from django.utils.translation import gettext_lazy as _

from campaign.chronicle.writing import Kind

SCENE_BEGAN = Kind("scene.began", _("%(by)s began the scene “%(scene)s”."))
SCENE_EDITED = Kind("scene.edited", _("%(by)s changed the scene “%(scene)s”."), routine=True)
SCENE_JOINED = Kind("scene.joined", _("%(character)s entered the scene “%(scene)s”."), routine=True)
POSTED = Kind("post.written", _("%(by)s wrote in “%(scene)s”."), routine=True)
WHISPERED = Kind("post.whispered", _("%(by)s whispered in “%(scene)s”."), routine=True)
REPLY_AWAITED = Kind("post.awaits", _("%(by)s awaits a reply from %(name)s in “%(scene)s”."), routine=True)
GM_AWAITED = Kind("post.awaits_gm", _("%(by)s awaits the GM's reply in “%(scene)s”."), routine=True)
POST_EDITED = Kind("post.edited", _("%(by)s edited a post in “%(scene)s”."), routine=True)
WROTE_IN_SECRET = Kind("post.secret", _("%(by)s rolled or wrote in secret in “%(scene)s”."), routine=True)
CHECK_ASKED = Kind("check.asked", _("%(by)s called for a check in “%(scene)s”."), routine=True)
CHECK_MADE = Kind("check.made", _("%(by)s rolled a check in “%(scene)s”."), routine=True)

PAGE_PINNED = Kind("page.pinned", _("%(by)s pinned the page “%(title)s”."))
PAGE_EDITED = Kind("page.edited", _("%(by)s edited the page “%(title)s”."), routine=True)
PAGE_REMOVED = Kind("page.removed", _("%(by)s removed the page “%(title)s”."), routine=True)
PORTRAIT_SET = Kind("character.portrait", _("%(by)s changed the portrait of %(character)s."), routine=True)
