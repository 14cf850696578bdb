"""Sends a page's form as a browser without JavaScript would."""

from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms = []
        self._open = None  # the select or the text area being read
        self._inert = False

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.forms.append((attrs.get("action"), {}))
        self._inert |= tag == "template"
        if self._inert or not self.forms:
            return
        fields, name = self.forms[-1][1], attrs.get("name")
        if tag == "input" and name and (attrs.get("type") not in ("radio", "checkbox") or "checked" in attrs):
            fields.setdefault(name, []).append(attrs.get("value", "on" if "checked" in attrs else ""))
        elif tag in ("select", "textarea"):
            self._open = (tag, fields.setdefault(name, []))
        elif tag == "option" and self._open and (not self._open[1] or "selected" in attrs):
            self._open[1][:] = [attrs["value"]]

    def handle_data(self, data):
        if self._open and self._open[0] == "textarea":
            self._open[1].append(data.removeprefix("\n"))

    def handle_endtag(self, tag):
        self._inert &= tag != "template"
        if tag in ("select", "textarea"):
            self._open = None


OTHER_TAB = {"csrfmiddlewaretoken": "masked anew"}  # the same page, loaded twice, differs in this alone


def form_in(response, having):
    """The address and the values of the page's first form that has this field."""
    parser = _Forms()
    parser.feed(response.text)
    action, fields = next(form for form in parser.forms if having in form[1])
    return action or response.request["PATH_INFO"], fields


def submit(response, having, changes=None):
    action, fields = form_in(response, having)
    return response.client.post(action, {**fields, **(changes or {})})
