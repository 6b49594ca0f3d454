"""The card set and the cloth that the options ask for."""

import re
from contextlib import suppress
from pathlib import Path

from solitaire.common.paths import Folders
from solitaire.options import Options
from solitaire.ui.art.backs import is_own_back
from solitaire.ui.art.card_set_files import facts_in, rendered_folder
from solitaire.ui.art.card_sets import CardSet, DrawnCardSet, PictureCardSet
from solitaire.ui.art.faces import OWN_CARD_SETS
from solitaire.ui.art.table import FELTS, Cloth, scene_at

_DEFAULTS = Options()


def picture_at(name: str, folders: Folders) -> Path | None:
    """The player's picture, if that is what a back or a felt names."""
    is_picture = re.fullmatch(r"(back|felt)-[0-9a-f]+\.jpg", name)
    return folders.data / "pictures" / name if is_picture else None


def pictures_for(option: str, folders: Folders) -> list[str]:
    """The names of the player's backs or felts, the newest first."""
    with suppress(OSError):
        paths = (folders.data / "pictures").glob(f"{option}-*.jpg")
        newest_first = sorted(paths, key=lambda path: -path.stat().st_mtime_ns)
        return [path.name for path in newest_first if picture_at(path.name, folders)]
    return []


def own_card_set(options: Options) -> DrawnCardSet:
    """The built-in card set closest to the options. It needs none of the player's files."""
    key = options.deck if options.deck in OWN_CARD_SETS else _DEFAULTS.deck
    back = options.back if is_own_back(options.back) else _DEFAULTS.back
    return DrawnCardSet(key, back, options.large_index, options.four_colour)


def rendered_card_set(options: Options, folders: Folders) -> PictureCardSet | None:
    """The third-party card set that the options name, if at least its preview is rendered."""
    folder = rendered_folder(options.deck, folders)
    if not (folder and (facts := facts_in(folder))):
        return None
    return PictureCardSet(
        folder, facts, None if facts.border else own_card_set(options).back_design
    )


def card_set_of(options: Options, folders: Folders) -> CardSet:
    """The card set to play with. A built-in one stands in until a third party's is rendered."""
    rendered, picture = rendered_card_set(options, folders), picture_at(options.back, folders)
    card_set = rendered if rendered and rendered.facts.is_whole else own_card_set(options)
    return card_set._replace(back_design=picture) if picture else card_set


def cloth_of(options: Options, folders: Folders) -> Cloth:
    if scene := scene_at(options.felt):
        return Cloth("charcoal", scene, is_scene=True)
    key = options.felt if options.felt in FELTS else _DEFAULTS.felt
    return Cloth(key, picture_at(options.felt, folders))
