"""Every word is extracted, and every language has all of them."""

import ast
import re
from string import Formatter

import pytest

from solitaire.cards import CardDeck
from solitaire.features.looks.themes import themes
from solitaire.ui.commands import MENUS
from solitaire.ui.widgets.menu import mnemonic
from solitaire.ui.words import catalogue
from solitaire.ui.words.cards import Named, card_name, forms_of
from solitaire.ui.words.commands import command_labels, menu_label
from solitaire.ui.words.languages import ENGLISH, IDEOGRAPHIC, LANGUAGES, translations_for
from tools.update_catalogues import ROOT, catalogue_of, extracted

TRANSLATED = sorted(LANGUAGES.keys() - {ENGLISH})
SPEAKING = ("features", "ui")
TRANSLATING = {"_", "pgettext", "ngettext"}
# Names, the files of fonts and card sets, and the one message that has to be English.
NOT_FOR_TRANSLATION = ("languages.py", "system_fonts.py", "card_set_files.py", "own_files")
NAMES = {"Solitaire", "Cmd", "Widget"}


@pytest.fixture(scope="module")
def template():
    return extracted()


def texts_of(message):
    return [message.string] if isinstance(message.string, str) else message.string


def fields_of(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def names_of(text):
    return {name for name, _ in fields_of(text)}


def loose_words(node):
    """String literals that read as words for a player, but pass through no catalogue."""
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in TRANSLATING:
        count = 1 if node.func.id == "_" else 2
        yield from (ast.unparse(a) for a in node.args[:count] if not isinstance(a, ast.Constant))
        children = [*node.args[count:], *node.keywords]
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        children = []  # a docstring
    else:
        annotations = (getattr(node, "annotation", None), getattr(node, "returns", None))
        children = [child for child in ast.iter_child_nodes(node) if child not in annotations]
        text = node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
        if re.match(r"OK$|[A-Z][a-z]+([ .!?…]|$)|[a-z]+ [a-z]+ [a-z]+", text) and text not in NAMES:
            yield text
    for child in children:
        yield from loose_words(child)


def test_no_string_for_a_player_escapes_extraction():
    files = [path for package in SPEAKING for path in (ROOT / "solitaire" / package).rglob("*.py")]
    files += [ROOT / "solitaire" / name for name in ("app.py", "piles.py")]
    loose = {
        (path.name, text)
        for path in files
        if not {path.name, path.parent.name}.intersection(NOT_FOR_TRANSLATION)
        for text in loose_words(ast.parse(path.read_text("utf-8")))
    }
    assert loose == set()
    assert [*loose_words(ast.parse('Label("New game"), _(f"{x}")'))] == ["New game", "f'{x}'"]


def test_babel_finds_every_message(template):
    trees = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "solitaire").rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    in_source = {
        call.args[call.func.id == "pgettext"].value
        for call in calls
        if getattr(call.func, "id", "") in TRANSLATING
    }
    theme_names = {theme.name for theme in themes().values()}
    assert in_source | theme_names == {
        m.id[0] if m.pluralizable else m.id for m in template if m.id
    }


@pytest.mark.parametrize("language", TRANSLATED)
class TestEachLanguage:
    def test_no_entry_is_missing_stale_or_untranslated(self, language, template):
        found = catalogue_of(language)
        assert {(m.context, m.id) for m in found} == {(m.context, m.id) for m in template}
        assert [m.id for m in found if m.id and (m.fuzzy or not all(texts_of(m)))] == []
        assert [m.id for m in found if m.pluralizable and len(m.string) != found.num_plurals] == []
        assert not found.obsolete

    def test_the_compiled_catalogue_is_that_of_the_source(self, language):
        compiled = translations_for(language)
        plain = [m for m in catalogue_of(language) if m.id and not (m.context or m.pluralizable)]
        assert [m.id for m in plain if compiled.gettext(m.id) != m.string] == []

    def test_the_fields_are_the_originals(self, language):
        for message in catalogue_of(language):
            original = message.id[-1] if message.pluralizable else message.id
            for text in texts_of(message) if message.id else ():
                assert names_of(text) == names_of(original), original

    def test_every_card_has_every_form_that_a_sentence_asks_for(self, language):
        catalogue.use(translations_for(language))
        texts = [
            text for message in catalogue_of(language) if message.id for text in texts_of(message)
        ]
        asked = {
            form
            for text in texts
            for name, form in fields_of(text)
            if name not in ("move", "choice")
        }
        for form in asked:
            assert len({format(Named(card), form) for card in CardDeck()}) == 52
        assert len({len(forms_of(card).splitlines()) for card in CardDeck()}) == 1
        assert "{" not in card_name(next(iter(CardDeck())))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_menu_has_two_items_with_one_mnemonic(language):
    catalogue.use(translations_for(language))
    labels = command_labels()
    menus = [[labels[e.command] for group in groups for e in group] for groups in MENUS.values()]
    # Each is on a letter key of the language's usual layout.
    letter = r"\(&[A-Z]\)$" if language in IDEOGRAPHIC else "&[A-Za-z]"
    letter = "(?i)&[фисвуапршолдьтщзйкыегмцчня]" if language == "ru" else letter
    for menu in (*menus, [*map(menu_label, MENUS)]):
        assert [label for label in menu if not re.search(letter, label)] == []
        assert len({*map(mnemonic, menu)}) == len(menu), menu
