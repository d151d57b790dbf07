"""Every translation has the same values, in letters that the box can show."""

from string import Formatter

import pytest

from firmware.panel import fonts
from firmware.play.translator import ENGLISH, languages
from firmware.tools.catalogues import DOMAINS, compiled, forms, read, template_of

LANGUAGES = [code for code in languages() if code != ENGLISH]
FONTS = [fonts.load(name) for name in ("small", "small-bold", "medium", "large", "paper")]


def values_in(templates):
    fields = (field for each in templates for field in Formatter().parse(each))
    return {(name, spec) for _, name, spec, _ in fields if name is not None}


def test_the_box_speaks_five_languages():
    own_names = {
        "en": "English",
        "de": "Deutsch",
        "es": "Español",
        "fr": "Français",
        "it": "Italiano",
    }
    assert own_names.items() <= languages().items()


@pytest.mark.parametrize("domain", DOMAINS, ids=lambda domain: domain.name)
def test_each_catalogue_is_up_to_date_and_compiled(domain):
    """If not: python -m firmware.tools.catalogues"""
    template = template_of(domain)
    for language in LANGUAGES:
        catalogue = read(domain, language)
        assert {each.id for each in catalogue} == {each.id for each in template}, language
        assert domain.file(language, ".mo").read_bytes() == compiled(catalogue), language
        for message in filter(lambda message: message.id, catalogue):
            english, translated = forms(message.id), forms(message.string)
            assert all(translated), (language, english)
            assert not message.fuzzy, (language, english)
            assert values_in(translated) == values_in(english), (language, english)
            assert {each.count("\t") for each in translated} == {english[0].count("\t")}, english
            letters = set("".join(translated)) - set("".join(english)) - {"\xa0"}
            assert all(font.has(each) for each in letters for font in FONTS), translated
