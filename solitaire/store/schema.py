"""The store's newest format."""

FORMAT_VERSION = 5
OLDER_FORMATS = (1, 3, 4)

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
    puzzles TEXT NOT NULL,      -- a line each; see features/practice/puzzles/
    PRIMARY KEY (game, plays)
) WITHOUT ROWID;
CREATE TABLE puzzle_tries (     -- a day's tries, until one of them solves the puzzle
    puzzle TEXT NOT NULL,
    day TEXT NOT NULL CHECK (day IS date(day)),
    is_solved INTEGER NOT NULL,
    stars INTEGER NOT NULL DEFAULT 3 CHECK (stars IN (1, 2, 3)),  -- earned, or still to be earned
    PRIMARY KEY (puzzle, day)
) WITHOUT ROWID;
CREATE TABLE options (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
CREATE TABLE reserve (          -- graded deals that were found ahead of need
    number TEXT PRIMARY KEY CHECK (number NOT GLOB '*[^0-9]*'),
    draw INTEGER NOT NULL,
    scoring TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    house_rules TEXT NOT NULL DEFAULT ''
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
