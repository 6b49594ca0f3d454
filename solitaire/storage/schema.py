"""The store's format, and how its file is opened."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from solitaire.storage.faults import NewerStoreError

FILE_NAME = "solitaire.sqlite3"
FORMAT_VERSION = 5
OLDER_FORMATS = (1, 3, 4)
CACHED_PAGES = 64  # The system caches the file anyway, and more would grow with every game.
BUSY_SECONDS = 2.0  # longer than another window takes to commit, on a slow disk too

# A value that breaks a CHECK is damage like any other, so no query has to guard against one.
TABLES = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    -- The game's Origin.
    kind TEXT NOT NULL,
    deal TEXT NOT NULL,
    number TEXT CHECK (number NOT GLOB '*[^0-9]*'),  -- text, as it can outgrow 64 bits
    draw INTEGER NOT NULL CHECK (draw IN (1, 3)),
    scoring TEXT NOT NULL CHECK (scoring IN ('standard', 'vegas', 'none')),
    timed INTEGER NOT NULL,
    cumulative INTEGER NOT NULL,
    difficulty TEXT,
    day TEXT CHECK (day IS date(day)),
    dealt_on TEXT CHECK (dealt_on IS date(dealt_on)),
    task TEXT NOT NULL,
    -- Its Standing.
    result TEXT CHECK (result IN ('playing', 'won', 'lost', 'assisted win')),
    counts_as TEXT CHECK (counts_as IN ('playing', 'won', 'lost', 'assisted win')),
    is_practice INTEGER NOT NULL,
    is_assisted INTEGER NOT NULL,
    is_clean INTEGER NOT NULL,
    sets_records INTEGER NOT NULL,
    is_later_win INTEGER NOT NULL,
    has_crown INTEGER NOT NULL,
    is_begun_on_its_day INTEGER NOT NULL,
    money INTEGER,
    score INTEGER NOT NULL CHECK (typeof(score) = 'integer'),
    seconds INTEGER NOT NULL CHECK (typeof(seconds) = 'integer'),
    moves INTEGER NOT NULL CHECK (typeof(moves) = 'integer'),
    ended_at INTEGER CHECK (ended_at BETWEEN 0 AND 32e9),
    -- Orders are times in milliseconds that never go back. A Reset makes the last two negative.
    played_order INTEGER NOT NULL CHECK (typeof(played_order) = 'integer'),
    lost_order INTEGER CHECK (typeof(lost_order) IN ('integer', 'null')),
    won_order INTEGER CHECK (typeof(won_order) IN ('integer', 'null')),
    played_at INTEGER NOT NULL CHECK (played_at BETWEEN 0 AND 32e9),
    on_table INTEGER NOT NULL,  -- a launch may resume it
    clock_ms INTEGER NOT NULL,
    plays INTEGER NOT NULL,     -- the moves, undos and redos in its log
    log TEXT NOT NULL,          -- see klondike/play_log.py
    house_rules TEXT NOT NULL DEFAULT ''  -- a word for each rule beyond the draw and the scoring
);
CREATE TABLE helped_deals (deal TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE reviews (
    game INTEGER NOT NULL,
    plays INTEGER NOT NULL,     -- it holds only until play goes on
    cause TEXT,
    analysis TEXT,              -- once it is finished
    PRIMARY KEY (game, plays)
) WITHOUT ROWID;
CREATE TABLE game_puzzles (     -- what Practice has made of a lost game
    game INTEGER NOT NULL,
    plays INTEGER NOT NULL,
    themes TEXT NOT NULL,       -- a word for each mistake or missed move
    puzzles TEXT NOT NULL,      -- a line each; see puzzles/values.py
    PRIMARY KEY (game, plays)
) WITHOUT ROWID;
CREATE TABLE puzzle_tries (     -- only the first of a day counts
    puzzle TEXT NOT NULL,
    day TEXT NOT NULL CHECK (day IS date(day)),
    is_solved INTEGER NOT NULL,
    PRIMARY KEY (puzzle, day)
) WITHOUT ROWID;
CREATE TABLE options (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
CREATE TABLE reserve (          -- graded deals that were found ahead of need
    number TEXT PRIMARY KEY CHECK (number NOT GLOB '*[^0-9]*'),
    draw INTEGER NOT NULL,
    scoring TEXT NOT NULL,
    difficulty TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE deal_strengths (   -- what simulated play has found, kept only to save time
    deal TEXT NOT NULL,         -- its number, or else its cards
    draw INTEGER NOT NULL,
    casual_wins INTEGER NOT NULL CHECK (casual_wins BETWEEN 0 AND 40),
    is_winnable INTEGER NOT NULL,
    PRIMARY KEY (deal, draw)
) WITHOUT ROWID;
"""
INDEXES = """
CREATE INDEX IF NOT EXISTS games_on_table ON games (played_order) WHERE on_table;
CREATE INDEX IF NOT EXISTS games_by_play ON games (played_order, result, kind);
CREATE INDEX IF NOT EXISTS games_by_number ON games (number);
CREATE INDEX IF NOT EXISTS games_by_deal ON games (substr(deal, 1, 18));
CREATE INDEX IF NOT EXISTS games_by_day ON games (day) WHERE day IS NOT NULL;
CREATE INDEX IF NOT EXISTS games_won_later ON games (draw, scoring) WHERE is_later_win;
CREATE INDEX IF NOT EXISTS games_in_balance ON games (money, counts_as, lost_order, won_order)
    WHERE money IS NOT NULL;
CREATE INDEX IF NOT EXISTS games_in_figures ON games (
    draw, scoring, counts_as, lost_order, won_order, difficulty, is_assisted, is_clean,
    sets_records, timed, score, seconds, moves, ended_at, house_rules
);
"""


def connect(target: Path | str) -> sqlite3.Connection:
    """An empty target is a scratch store, which SQLite deletes when it is closed."""
    db = sqlite3.connect(target, timeout=BUSY_SECONDS, isolation_level=None, uri=True)
    db.text_factory = lambda text: text.decode(errors="replace")
    return db


@contextmanager
def transaction(db: sqlite3.Connection, mode: str = "IMMEDIATE") -> Iterator[None]:
    with db:
        db.execute(f"BEGIN {mode}")
        yield


def format_of(db: sqlite3.Connection) -> int:
    """0 for an empty file. Raises NewerStoreError."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version not in (0, *OLDER_FORMATS, FORMAT_VERSION):
        raise NewerStoreError
    if not version:  # A store that was rebuilt from an SQL dump has lost its number.
        columns = {name for (name,) in db.execute("SELECT name FROM pragma_table_info('games')")}
        first_with = {"house_rules": 5, "log": 4, "played_order": 3, "deal": 1}
        version = next((first for name, first in first_with.items() if name in columns), 0)
    return version


def migrated(db: sqlite3.Connection) -> sqlite3.Connection:
    if format_of(db) != FORMAT_VERSION:
        from solitaire.storage.migrations import migrate

        migrate(db)
    return db


def open_to_write(path: Path) -> sqlite3.Connection:
    """The store in the newest format. It is made if there is none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(connect(path)))
        format_of(db)
        # Between commits the one file is the whole store. EXTRA also syncs the journal's removal.
        db.executescript(
            "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA journal_mode = DELETE;"
            f"PRAGMA cache_size = {CACHED_PAGES}"
        )
        migrated(db)
        on_failure.pop_all()
    return db


def open_as_it_is(path: Path) -> sqlite3.Connection:
    """It makes no file and writes nothing, but for undoing a commit that a kill cut short."""
    return connect(uri_of(path, "rw"))


def uri_of(path: Path, mode: str) -> str:
    # With every byte escaped, SQLite takes no part of the path, such as a share, for a host.
    return f"file:%{bytes(path).hex('%')}?mode={mode}"


def open_to_read(path: Path) -> sqlite3.Connection:
    """The store in the newest format, with the file left as it is."""
    if not path.is_file():
        return migrated(connect(""))
    with closing(open_as_it_is(path)) as db:
        if format_of(db) != FORMAT_VERSION:
            db.backup(copy := connect(""))
            return migrated(copy)
    return open_as_it_is(path)


def is_sound(db: sqlite3.Connection) -> bool:
    """Only SQLite's own word, or a table that is not as we made it, makes a store damaged."""
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        return False
    with closing(migrated(connect(""))) as model:
        return _definitions(model) <= _definitions(db)


def _definitions(db: sqlite3.Connection) -> set[tuple[str, ...]]:
    """The words of each table and index. Comments and quotes differ in a migrated store."""
    rows = db.execute("SELECT coalesce(sql, '') FROM sqlite_master")
    return {tuple(re.findall(r"\w+", re.sub("--.*", "", sql))) for (sql,) in rows}
