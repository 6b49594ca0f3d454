"""Brings each language's catalogue in `locale/` up to date with the messages in the source."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from solitaire.features.looks.themes import themes
from solitaire.ui.words.languages import ENGLISH, LANGUAGES

ROOT = Path(__file__).parent.parent
_HEADER = "# Solitaire. This translation is machine-made, and no native speaker has checked it."


def extracted() -> Catalog:
    template = Catalog(project="Solitaire")
    found = extract_from_dir(
        ROOT / "solitaire",
        keywords={"_": None, "pgettext": ((1, "c"), 2), "ngettext": (1, 2)},
        comment_tags=("Translators:",),
        strip_comment_tags=True,
    )
    for file, _line, message, notes, context in found:
        template.add(
            message, None, [(Path(file).as_posix(), 0)], auto_comments=notes, context=context
        )
    for theme in themes().values():
        template.add(theme.name, None, [("themes.toml", 0)], context="theme")
    return template


def catalogue_of(language: str) -> Catalog:
    path = ROOT / "locale" / f"{language}.po"
    if not path.exists():
        return Catalog(language, header_comment=_HEADER, project="Solitaire", fuzzy=False)
    with path.open("rb") as source:
        return read_po(source, language)


def main() -> None:
    template = extracted()
    for language in sorted(LANGUAGES.keys() - {ENGLISH}):
        catalogue = catalogue_of(language)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        catalogue.last_translator = catalogue.language_team = "none"
        catalogue.msgid_bugs_address = catalogue.version = ""
        with (ROOT / "locale" / f"{language}.po").open("wb") as target:
            write_po(target, catalogue, 100, ignore_obsolete=True, include_lineno=False)
        missing = sum(1 for m in catalogue if m.id and not (m.string and all(m.string)))
        print(f"{language}: {missing} of {len(catalogue)} messages to translate")


if __name__ == "__main__":
    main()
