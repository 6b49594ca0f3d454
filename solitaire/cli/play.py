"""solitaire play"""

from argparse import Namespace
from contextlib import suppress

from solitaire.cli.arguments import RefusalError, record_of, rules_of
from solitaire.cli.store import reading_store
from solitaire.launch import launch
from solitaire.options import Options
from solitaire.storage.preferences import read_options


def run(flags: Namespace) -> int:
    if flags.deal is None:
        raise RefusalError("--draw and --scoring go with a deal, as in: solitaire play 1 --draw 1")
    options = Options()
    # The window deals with a store that cannot be read.
    with suppress(RefusalError), reading_store() as db:
        options = read_options(db)
    return launch(record_of(flags.deal, rules_of(flags, options.rules)))
