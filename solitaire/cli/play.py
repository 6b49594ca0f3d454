"""solitaire play"""

from argparse import Namespace
from contextlib import suppress

from solitaire.cli.arguments import CommandError, reading_store, record_of
from solitaire.launch import launch
from solitaire.options import Options
from solitaire.store.options import read_options


def run(flags: Namespace) -> int:
    if flags.deal is None:
        raise CommandError("rules go with a deal, as in: solitaire play 1 --draw 1")
    options = Options()
    # The window deals with a store that cannot be read.
    with suppress(CommandError), reading_store() as db:
        options = read_options(db)
    return launch(record_of(flags.deal, flags, options.rules))
