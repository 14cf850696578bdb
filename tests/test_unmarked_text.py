import pytest

from scripts.unmarked import in_script, in_template, unmarked


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("<p>Nobody is here</p>", "Nobody is here"),
        ("<p>{{ count }} más</p>", "más"),
        ("<b>{% if won %}won{% endif %}</b>", "won"),
        ("{% blocktranslate %}Fine{% endblocktranslate %} then", "then"),
        ('<a aria-label="Adjust {{ name }}"></a>', "Adjust"),
        ('<img alt="a map">', "a map"),
        ('<input type="submit" value="send">', "send"),
        ('<button data-done="Copied"></button>', "Copied"),
        ('{% include "tab.html" with title="Story" %}', "Story"),
        ('{{ name|default:"nobody" }}', "nobody"),
        ("<code>ls</code> lists", "lists"),
        ("{% block title %}Clock{% endblock %}", "Clock"),
    ],
)
def test_unmarked_text_in_a_template_is_found(source, text):
    assert in_template(f"<br>\n{source}") == [(2, text)]


@pytest.mark.parametrize(
    "source",
    [
        '<p class="notice error" title="{% translate "Round" %}">{% translate "Post" context "A verb" %}</p>',
        "{% blocktranslate count n=n %}One <b>die</b>{% plural %}Dice{% endblocktranslate %}",
        '{% with title=_("Story") %}{% url "fight" %}{% endwith %} {{ at|date:"Y-m-d" }} 3 kg · Asalto &gt;',
        "{# A note #}{% comment %}Another{% endcomment %}<!-- A third -->",
        '<button lang="es">Español</button><span translate="no">Discord</span><pre>import <b>os</b></pre>',
    ],
)
def test_what_needs_no_translation_is_let_be(source):
    assert in_template(source) == []


@pytest.mark.parametrize(
    ("source", "texts"),
    [
        ('const failed = "The site did not answer";', ["The site did not answer"]),
        ("const busy = 'Uploading…';", ["Uploading…"]),
        ('button.textContent = "copied";', ["copied"]),
        ('button.textContent = done ? "yes" : "no";', ["yes", "no"]),
        ("line.textContent = `${count} more`;", ["more"]),
        ('box.innerHTML = "<b>done</b>";', ["done"]),
        ('one.setAttribute("aria-label", "close"); alert("oops");', ["close", "oops"]),
        ('// "A comment is free."\nfind("textarea, select"); key === "Enter"; /"Not this one"/;', []),
        ("shut.textContent = `: ${picked.textContent}`; one.title = words.title;", []),
    ],
)
def test_words_in_a_script_are_told_from_its_other_strings(source, texts):
    assert [text for _, text in in_script(source)] == texts


def test_a_finding_names_its_file_and_line(tmp_path):
    for name, text in {"templates/a/letter.txt": "\n\nDear", "app/static/app/a.js": 'alert("Hello")'}.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)

    assert list(unmarked(tmp_path)) == [
        'templates/a/letter.txt:3: not marked for translation: "Dear"',
        'app/static/app/a.js:1: not marked for translation: "Hello"',
    ]
