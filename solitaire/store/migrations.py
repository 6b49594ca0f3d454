"""The way from each released format to the newest."""

from solitaire.store.schema import TABLES

# This leaves out format 3's indexes and triggers, which the next step would only drop again.
_FROM_1_TO_3 = """
ALTER TABLE games ADD COLUMN played_order INTEGER;
ALTER TABLE games ADD COLUMN ended_order INTEGER;
ALTER TABLE games ADD COLUMN banked INTEGER;
ALTER TABLE games ADD COLUMN replayed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN clean INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN won_on TEXT;
ALTER TABLE games ADD COLUMN cause TEXT;
UPDATE games SET played_order = ranks.played, ended_order = ranks.ended FROM (
    SELECT id, row_number() OVER (ORDER BY played_at, id) played,
        iif(ended_at IS NULL, NULL, row_number() OVER (ORDER BY ended_at, id)) ended
    FROM games
) ranks WHERE games.id = ranks.id;
INSERT INTO options SELECT 'statistics_start_after', coalesce(max(ended_order), 0) FROM games
    WHERE ended_at <= (SELECT value FROM options WHERE name = 'statistics_reset_at');
UPDATE games SET outcome = 'won', ended_at = played_at
WHERE preplayed AND outcome IS NOT 'won' AND 4 = (
    SELECT total(move LIKE '%F%') FROM (
        SELECT move, max(ply) FROM moves
        WHERE game = id AND ply <= cursor AND move LIKE 'K%' GROUP BY substr(move, 2, 1)
    )
);
UPDATE games SET won_on = date(ended_at, 'unixepoch', 'localtime')
    WHERE daily IS NOT NULL AND outcome = 'won';
UPDATE games SET difficulty = 'medium' WHERE daily IS NOT NULL;
UPDATE games SET banked = score WHERE assisted OR reviewed;
INSERT INTO options SELECT 'vegas_difficulty',
    coalesce((SELECT value FROM options WHERE name = 'difficulty'), 'medium')
    FROM options WHERE name = 'scoring' AND value = 'vegas';
INSERT OR IGNORE INTO options SELECT * FROM (
    VALUES ('deck', 'illustrated'), ('back', 'royal'), ('felt', 'green'), ('dark', 1)
) WHERE EXISTS (SELECT 1 FROM games);
"""

# Each game keeps the figures that format 3 gave it, and gets a log whose standing is just those.
# Format 3 kept no undo, so a game that was not clean gets a hint.
_FROM_3_TO_5 = f"""
DROP VIEW IF EXISTS next_order;
DROP TRIGGER IF EXISTS game_added;
DROP TRIGGER IF EXISTS game_played;
DROP TRIGGER IF EXISTS game_ended;
ALTER TABLE games RENAME TO old_games;
ALTER TABLE options RENAME TO old_options;
ALTER TABLE reserve RENAME TO old_reserve;
{TABLES}
WITH placed AS (
    SELECT *, outcome IS 'won' won,
        CAST(score AS INTEGER) points, CAST(coalesce(banked, score) AS INTEGER) bank,
        CAST(max(0, min(32e9, coalesce(ended_at, played_at))) AS INTEGER) end_time,
        (SELECT count(*) FROM moves WHERE game = id) plies,
        iif(ended_order > (
            SELECT coalesce(max(value + 0), 0) FROM old_options
            WHERE name = 'statistics_start_after'
        ), 1, -1) * CAST(
            ended_order + 1000 * max(min(32e9, coalesce(ended_at, 0))) OVER (ORDER BY ended_order)
        AS INTEGER) end_place,
        CAST(
            played_order + 1000 * max(min(32e9, played_at)) OVER (ORDER BY played_order)
        AS INTEGER) play_place
    FROM old_games
), old AS (
    SELECT *, outcome IS 'lost' is_left,
        outcome IS NULL AND (assisted OR reviewed) AND coalesce(end_place, 0) > 0 stays_lost,
        daily IS NOT NULL AND won AND NOT assisted AND NOT preplayed crown,
        CASE WHEN won THEN iif(assisted, 'assisted win', 'won')
            WHEN counted OR preplayed THEN coalesce(outcome, 'playing') END state
    FROM placed
) INSERT OR IGNORE INTO games SELECT
    id, iif(preplayed, 'posted', iif(daily IS NULL, 'new', 'daily')),
    deal, number, draw, scoring, timed, cumulative, difficulty, daily,
    coalesce(won_on, date(played_at, 'unixepoch', 'localtime')), '',
    state, iif(counted AND NOT preplayed, iif(stays_lost, 'lost', state), NULL),
    0, assisted, clean,
    counted AND NOT (preplayed OR assisted OR replayed) AND (won OR is_left AND scoring = 'vegas'),
    0, crown, crown AND won_on IS daily,
    iif(cumulative AND NOT preplayed, iif(assisted, bank, points), NULL),
    points, CAST(seconds AS INTEGER), CAST(moves AS INTEGER), iif(won OR is_left, end_time, NULL),
    play_place, iif(is_left OR stays_lost, coalesce(end_place, -1), NULL),
    iif(won, end_place, NULL),
    CAST(max(0, min(32e9, played_at)) AS INTEGER), on_table, clock_ms, plies + (cursor < plies),
    iif(replayed AND NOT preplayed, '0 repeat ' || char(10), '')
    || iif(counted, '0 begin ' || char(10), '')
    || iif(clean, '', '0 hint ' || char(10))
    || coalesce((SELECT group_concat(line, '') FROM (
        SELECT at_ms || iif(chained, ' then ', ' move ') || move || char(10) line
        FROM moves WHERE game = id ORDER BY ply
    )), '')
    || iif(assisted, '0 coach ' || bank || ' 0' || char(10), '')
    || iif(won, (1000 * seconds) || ' win ' || points || ' ' || moves || ' ' || end_time
        || char(10), '')
    || iif(cursor < plies, '0 redo ' || cursor || char(10), '')
    || iif(is_left OR stays_lost OR won AND NOT on_table, '0 leave ' || end_time || char(10), '')
    || iif(stays_lost, '0 resume ' || char(10), '')
    || iif(reviewed AND NOT (assisted OR won), '0 review ' || bank || ' '
        || ((replayed AND NOT preplayed) + counted + (NOT clean) + plies + (cursor < plies))
        || char(10), ''),
    ''
FROM old;
UPDATE games SET played_order = (
    SELECT max(max(played_order, coalesce(lost_order, won_order, 0))) FROM games
) WHERE played_order = (SELECT max(played_order) FROM games);
INSERT OR IGNORE INTO helped_deals SELECT deal FROM old_games WHERE assisted OR reviewed;
INSERT INTO reviews (game, plays, cause) SELECT id, plays, cause
    FROM old_games JOIN games USING (id) WHERE cause IS NOT NULL;
INSERT OR IGNORE INTO options SELECT * FROM old_options WHERE name NOT LIKE 'statistics%';
INSERT OR IGNORE INTO reserve SELECT *, '' FROM old_reserve;
DROP TABLE old_games;
DROP TABLE old_options;
DROP TABLE old_reserve;
DROP TABLE moves;
"""

_FROM_4_TO_5 = """
ALTER TABLE games RENAME COLUMN extends_daily_streak TO is_begun_on_its_day;
ALTER TABLE games ADD COLUMN house_rules TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzle_tries ADD COLUMN stars INTEGER NOT NULL DEFAULT 3 CHECK (stars IN (1, 2, 3));
ALTER TABLE reserve ADD COLUMN house_rules TEXT NOT NULL DEFAULT '';
DROP INDEX IF EXISTS games_in_figures;
"""

SCRIPTS = {0: TABLES, 1: _FROM_1_TO_3 + _FROM_3_TO_5, 3: _FROM_3_TO_5, 4: _FROM_4_TO_5, 5: ""}
