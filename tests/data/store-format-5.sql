BEGIN TRANSACTION;
CREATE TABLE deal_strengths (   -- what simulated play has found, kept only to save time
    deal TEXT NOT NULL,         -- its number, or else its cards
    draw INTEGER NOT NULL,
    casual_wins INTEGER NOT NULL CHECK (casual_wins BETWEEN 0 AND 40),
    is_winnable INTEGER NOT NULL,
    PRIMARY KEY (deal, draw)
) WITHOUT ROWID;
CREATE TABLE game_puzzles (     -- what Practice has made of a lost game
    game INTEGER NOT NULL,
    plays INTEGER NOT NULL,
    themes TEXT NOT NULL,       -- a word for each mistake or missed move
    puzzles TEXT NOT NULL,      -- a line each; see puzzles/values.py
    PRIMARY KEY (game, plays)
) WITHOUT ROWID;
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
INSERT INTO "games" VALUES(1886121036577358486,'posted','033042093131094052061104054012092071081074103112084134123063083031021062023111124014011024082053102032101072133022091122034051013132043073041114113121064044',NULL,3,'standard',1,0,NULL,NULL,'2026-12-31','','won',NULL,0,0,0,0,0,0,0,NULL,610,0,137,1798745190,1798745190328,NULL,1798745190329,1798745190,0,0,137,'0 begin 
0 hint 
0 move AS>F
0 move 2C>1
0 move 6H>3
0 move TS>5
0 move JD>7
0 move 9D>7
0 move JC>4
0 move D
0 move 8D>5
0 move 7S>5
0 move 4D>3
0 move D
0 move D
0 move KH>2
0 move QS>2
0 move 5S>5
0 move D
0 move D
0 move D
0 move D
0 move D
0 move D
0 move D
0 move D
0 move D
0 move D
0 move 5C>6
0 move 3S>5
0 move 2H>5
0 move D
0 move 4H>6
0 move 3C>6
0 move QH>7
0 move 9S>4
0 move KS>5
0 move 8C>2
0 move TH>5
0 move AD>F
0 move D
0 move D
0 move D
0 move D
0 move D
0 move 5H>7
0 move D
0 move D
0 move D
0 move D
0 move D
0 move D
0 move 4S>7
0 move D
0 move D
0 move D
0 move D
0 move D
0 move 7H>2
0 move 3H>7
0 move KD>1
0 move D
0 move D
0 move 6S>2
0 move QC>1
0 move JH>1
0 move D
0 move D
0 move D
0 move D
0 move QD>4
0 move D
0 move JS>4
0 move D
0 move D
0 move TD>4
0 move D
0 move D
0 move AH>F
0 move 2H>F
0 move 9C>4
0 move 2D>F
0 move D
0 move D
0 move D
0 move 3D>F
0 move D
0 move D
0 move D
0 move TC>1
0 move 2S>F
0 move 3S>F
0 move 4D>F
0 move AC>F
0 move 2C>F
0 move 3H>F
0 move 3C>F
0 move 4S>F
0 move 4H>F
0 move 5H>F
0 move 5S>F
0 move 6S>F
0 move D
0 move 4C>F
0 move 5C>F
0 move 6C>F
0 move 6H>F
0 move 7H>F
0 move 6D>5
0 move 8H>F
0 move 8S>3
0 move 7C>F
0 then 5D>F
0 then 6D>F
0 then 7S>F
0 then 7D>F
0 then 8C>F
0 then 8S>F
0 then 8D>F
0 then 9D>F
0 then 9H>F
0 then 9C>F
0 then 9S>F
0 then TC>F
0 then TS>F
0 then TD>F
0 then TH>F
0 then JH>F
0 then JD>F
0 then JS>F
0 then JC>F
0 then QC>F
0 then QS>F
0 then QD>F
0 then QH>F
0 then KD>F
0 then KH>F
0 then KC>F
0 then KS>F
0 win 610 137 1798745190
0 leave 1798745190
','');
INSERT INTO "games" VALUES(1886121036700215655,'new','071021041031131121122134114112042051132092022062124063074111102091123061081052084044064043011083013094101024034104093023033012073032053082133072014054103113','2',3,'standard',1,0,NULL,NULL,'2026-12-31','','lost','lost',0,0,0,0,0,0,0,NULL,0,0,1,1798745190,1798745190348,1798745190357,NULL,1798745190,0,10,1,'0 begin 
0 hint 
0 move D
0 leave 1798745190
','');
INSERT INTO "games" VALUES(1886121036721302076,'new','123073052111093022112104094131132053071051133121012054041134024033031122092013114014043011042074034102044103083021113072062084082124061032081101064091023063','1',1,'vegas',1,0,NULL,NULL,'2026-12-31','','playing','playing',0,0,0,0,0,0,0,NULL,-47,12,2,NULL,1798745190483,NULL,NULL,1798745190,1,12060,4,'0 begin 
0 hint 
0 move AS>F3
12010 move D
12030 move D
0 redo 2
','');
CREATE TABLE helped_deals (deal TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE options (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
INSERT INTO "options" VALUES('back','royal');
INSERT INTO "options" VALUES('dark',1);
INSERT INTO "options" VALUES('deck','illustrated');
INSERT INTO "options" VALUES('felt','blue');
INSERT INTO "options" VALUES('sound',0);
CREATE TABLE puzzle_tries (     -- a day's tries, until one of them solves the puzzle
    puzzle TEXT NOT NULL,
    day TEXT NOT NULL CHECK (day IS date(day)),
    is_solved INTEGER NOT NULL,
    stars INTEGER NOT NULL DEFAULT 3 CHECK (stars IN (1, 2, 3)),  -- earned, or still to be earned
    PRIMARY KEY (puzzle, day)
) WITHOUT ROWID;
CREATE TABLE reserve (          -- graded deals that were found ahead of need
    number TEXT PRIMARY KEY CHECK (number NOT GLOB '*[^0-9]*'),
    draw INTEGER NOT NULL,
    scoring TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    house_rules TEXT NOT NULL DEFAULT ''
) WITHOUT ROWID;
CREATE TABLE reviews (
    game INTEGER NOT NULL,
    plays INTEGER NOT NULL,     -- it holds only until play goes on
    cause TEXT,
    analysis TEXT,              -- once it is finished
    PRIMARY KEY (game, plays)
) WITHOUT ROWID;
CREATE INDEX games_on_table ON games (played_order) WHERE on_table;
CREATE INDEX games_by_play ON games (played_order, result, kind);
CREATE INDEX games_by_number ON games (number);
CREATE INDEX games_by_deal ON games (substr(deal, 1, 18));
CREATE INDEX games_by_day ON games (day) WHERE day IS NOT NULL;
CREATE INDEX games_won_later ON games (draw, scoring) WHERE is_later_win;
CREATE INDEX games_in_balance ON games (money, counts_as, lost_order, won_order)
    WHERE money IS NOT NULL;
CREATE INDEX games_in_figures ON games (
    draw, scoring, counts_as, lost_order, won_order, difficulty, is_assisted, is_clean,
    sets_records, timed, score, seconds, moves, ended_at, house_rules
);
COMMIT;
PRAGMA user_version = 5;
