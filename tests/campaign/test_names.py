import pytest
from django.utils import translation

from campaign.templatetags.names import in_prose


@pytest.mark.parametrize(
    ("language", "names", "words"),
    [
        ("en", [], ""),
        ("en", ["Tello"], "Tello"),
        ("en", ["Urka", "Tello", "Ilduara"], "Urka, Tello and Ilduara"),
        ("es", ["Ilduara", "Tello"], "Ilduara y Tello"),
        ("es", ["Tello", "Ilduara"], "Tello e Ilduara"),
        ("es", ["Tello", "Íñigo"], "Tello e Íñigo"),
        ("es", ["Tello", "Hilda"], "Tello e Hilda"),
        ("es", ["Tello", "Hierro"], "Tello y Hierro"),
    ],
)
def test_names_in_a_sentence_end_with_the_languages_own_and(language, names, words):
    with translation.override(language):
        assert in_prose(names) == words
