import json
import os
import random
import sys
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire.cards import RANKS
from solitaire.klondike.deals import Deal, numbered_deal
from solitaire.klondike.errors import RefusalError
from solitaire.klondike.notation import format_digits
from solitaire.klondike.position import Position
from solitaire.klondike.reading.lines import MAX_BYTES, MAX_LINES, MAX_MOVES
from solitaire.klondike.reading.source import only_deal, read_deal_file, read_deals
from solitaire.klondike.record import Record, position_as_json
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from solitaire.ui.words.refusals import refusal_text
from tests.examples import SAMPLE, STANDARD, WINNABLE, WINNING_LINE, deal, random_moves
from tests.examples import SAMPLE_TEXT as TEXT
from tests.known_deals import KNOWN_DEALS


def read_deal(text, rules=STANDARD):
    return only_deal(read_deals(text, rules))


def read_all(text):
    return [posted.record for posted in read_deals(text, STANDARD)]


def refusal(text, read=read_deal):
    with pytest.raises(RefusalError) as refused:
        read(text)
    return refusal_text(refused.value)


def solver_board(position):
    """As Klondike-Solver prints a position in PySol's style."""
    heights = " ".join(f"{suit}-{f'0{RANKS}'[position.heights[suit]]}" for suit in "HCDS")
    waste, stock = (
        "".join(f"{c} " for c in pile) for pile in (position.waste[::-1], position.stock)
    )
    columns = [
        " ".join([":", *(f"<{card}>" for card in column[:hidden]), *map(str, column[hidden:])])
        for column, hidden in zip(position.columns, position.hidden, strict=True)
    ]
    return "\n".join([f"Foundations: {heights}", f"Talon: {waste}==> {stock}<==", *columns])


def solver_piles(position):
    """As it prints one by default."""
    columns = [
        "".join(f"{c} " for c in column[hidden:][::-1])
        + "".join(f"-{c}" for c in column[:hidden][::-1])
        for column, hidden in zip(position.columns, position.hidden, strict=True)
    ]
    waste, stock = position.waste[::-1], position.stock
    others = [
        " ".join(map(str, pile))
        for pile in (waste, stock, *(f[::-1] for f in position.foundations))
    ]
    piles = [others[0], *columns, *others[1:]]
    return "".join(f"{n:2}: {pile}\n" for n, pile in enumerate(piles)) + "Minimum Moves Needed: 90"


def solver_json(position, indent=None):
    """As Solvitaire and lonelybot write one."""

    def names(cards, hidden=0):
        words = [str(card).replace("T", "10") for card in cards]
        return [word[:-1] + word[-1].lower() for word in words[:hidden]] + words[hidden:]

    board = {
        "tableau piles": [*map(names, position.columns, position.hidden)],
        "stock": names(position.stock[::-1]),
        "waste": names(position.waste),
        "foundation": [*map(names, position.foundations)],
    }
    return json.dumps(board, indent=indent)


def kpatience_save(positions, current=None):
    """As KPatience saves a game, with a state for each position."""
    suits = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
    ranks = "ace two three four five six seven eight nine ten jack queen king"
    states, was = [], {}
    for index, position in enumerate(positions):
        piles = [("talon", position.stock[::-1], 24), ("pile", position.waste, 0)]
        piles += [(f"play{n}", position.columns[n], position.hidden[n]) for n in range(7)]
        piles += [(f"target{n}", pile, 0) for n, pile in enumerate(position.foundations)]
        runs = ""
        for name, cards, hidden in piles:
            for depth, card in enumerate(cards):
                side = "face-down" if depth < hidden else "face-up"
                if was.get(card) != (name, depth, side):
                    was[card] = name, depth, side
                    runs += (
                        f'<move pile="{name}" position="{depth}"><card suit="{suits[card.suit]}" '
                        f'rank="{ranks.split()[card.face - 1]}" turn="{side}"/></move>\n'
                    )
        mark = ' current="true"' if index == (current or len(positions) - 1) else ""
        states.append(f"<state{mark}>{runs}</state>")
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<kpat-game game-type="klondike" '
        f'game-type-options="{positions[0].rules.draw}">{"".join(states)}</kpat-game>'
    )


def positions_of(record):
    return [*accumulate(record.moves, Position.play, initial=record.opening)]


WON = WINNABLE._replace(moves=WINNING_LINE)
SAVE = kpatience_save(positions_of(SAMPLE))
MIDDLE = str(Record(Deal.of(SAMPLE.position), STANDARD))
BOARD = TEXT.split("\n", 2)[2].partition("Moves")[0]
VEGAS_ONE = Rules(1, Scoring.VEGAS)
DIGITS = KNOWN_DEALS[2].deal
AS_PEOPLE_SAVE_IT = {
    "byte-order mark": "\ufeff" + TEXT,
    "lower case": TEXT.lower(),
    "upper case": TEXT.upper(),
    "Windows line ends": TEXT.replace("\n", "\r\n"),
    "old Mac line ends": TEXT.replace("\n", "\r"),
    "blank lines": "\n\n" + TEXT.replace("\n", "\n \n"),
    "extra spaces": "  " + TEXT.replace(" ", " \t ").replace(":", " :").replace(">F", " > F"),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "title": "Tuesday's game: a hard one, 2026\n" + TEXT,
    "comments": "# mine\n" + TEXT.replace("\n", " # Draw: 1\n"),
    "wrapped moves": TEXT.replace(" JD>7 ", "\nJD>7\n  "),
    "wrapped talon": TEXT.replace(" 9C QD", "\n9C QD"),
    "a terminal's colours": TEXT.replace("3H", "\x1b[1;31m3H\x1b[0m"),
    "tens": TEXT.replace("TS", "10S").replace("TD", "10d"),
    "no last line end": TEXT.rstrip(),
    "rules last": TEXT.split("\n", 2)[2] + "Scoring: standard\nDraw: 3\n",
    "suit signs": TEXT.replace("Draw", "draw")
    .translate(str.maketrans("SHC", "♠♥♣"))
    .replace("♠cor", "Scor"),
    "suit emoji": TEXT.replace("H>", "♥\ufe0f>").replace("4D", "4♦\ufe0f"),
    "a date, and a greeting": f"2026-12-31\n{TEXT}Good luck!",
    "a date in words": f"31 December 2026\n{TEXT}",
    "where it is from": f"From Klondike-Solver\n{TEXT}",
    "an ordinal for a title": "Game 2\n" + TEXT,
    "a numbered comment": "#12\n" + TEXT,
    "rules with no colon": TEXT.replace("Draw:", "Draw").replace("Scoring:", "Scoring"),
}


@pytest.mark.parametrize("text", AS_PEOPLE_SAVE_IT.values(), ids=AS_PEOPLE_SAVE_IT)
def test_a_record_reads_the_same_however_it_was_saved(text, tmp_path):
    (path := tmp_path / "game.txt").write_bytes(text.encode())
    other_rules = Rules(1, Scoring.VEGAS)
    assert read_deal(str(path), other_rules) == read_deal(text, other_rules) == SAMPLE


def test_a_record_is_written_as_it_is_read():
    assert f"{SAMPLE}\n" == TEXT


@given(st.integers(1, 10**20 - 1), st.sampled_from(RULE_SETS), st.integers())
def test_a_record_survives_a_round_trip(number, rules, seed):
    deal = numbered_deal(number)._replace(number=None)
    record = Record(deal, rules, random_moves(deal.opening(rules), seed, 60))
    assert read_deal(str(record), STANDARD) == record
    assert read_deal(format_digits(deal), STANDARD).deal == deal


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_file_reads_the_same_in_any_encoding(encoding, tmp_path):
    (path := tmp_path / "game.txt").write_bytes(f"Partie d'été\xa0: dure\n{TEXT}".encode(encoding))
    assert read_deal(str(path)) == SAMPLE


NUMBERS = [
    "1234567",
    " 1234567\r\n",
    "1,234,567",
    "1 234 567",
    "1.234.567",
    "123-4567",
    "00000-00000-00012-34567",
    "\ufeffMy deal\n1234567 # hard",
    "#1234567",
    "# From the club\n#00000000000001234567\n",
    "#1\n1234567",
    "Game 1\n1234567",
    '"1234567"',
    "Deal 1234567",
    "Deals for 2026\n1234567\nGood luck!",
    "PySolFC Klondike, seed: 1234567",
    "Klondike game #1234567",
    "Deal no. 1234567!",
    "\uff11\uff12\uff13\uff14\uff15\uff16\uff17",
]


@pytest.mark.parametrize("text", NUMBERS)
def test_a_deal_number(text, tmp_path):
    (path := tmp_path / "deal.txt").write_bytes(text.encode())
    expected = Record(numbered_deal(1234567), Rules(1))
    assert read_deal(text, Rules(1)) == read_deal(str(path), Rules(1)) == expected


@pytest.mark.parametrize("text", ["ms24", "#ms24", "MS 24", "Deal ms24"])
def test_a_low_ms_number_is_the_plain_one(text):
    assert read_deal(text) == deal(24)


OPENING = SAMPLE.opening
TRIPLES = [DIGITS[at : at + 3] for at in range(0, 156, 3)]
WRITTEN_OUT = {
    "digits": DIGITS,
    "wrapped digits": f"Title\n{DIGITS[:78]}\n{DIGITS[78:]}\n",
    "a card on each line": "\n".join(TRIPLES),
    "digits with commas": ", ".join(TRIPLES),
    "labelled digits": f"Deck: {DIGITS}",
    "quoted digits": f'"{DIGITS}"',
    "narrowly wrapped digits": "\n".join(DIGITS[at : at + 20] for at in range(0, 156, 20)),
    "no card marked face down": BOARD.replace("<", "").replace(">", ""),
    "JSON in lower case": solver_json(OPENING).lower(),
    "digits in JSON": json.dumps({"deal": DIGITS, "draw": 3}),
    "JSON from a spreadsheet": json.dumps({"deal": DIGITS, "draw": 3.0, "scoring": None}),
    "Klondike-Solver's board": solver_board(OPENING),
    "Klondike-Solver's piles": solver_piles(OPENING),
    "JSON": solver_json(OPENING),
    "indented JSON": "A hard one\n" + solver_json(OPENING, 2),
}


@pytest.mark.parametrize("text", WRITTEN_OUT.values(), ids=WRITTEN_OUT)
def test_a_deal_written_out(text):
    assert read_deal(text) == SAMPLE._replace(moves=())


def piles_of(position):
    """All that other programs' boards say."""
    return position.columns, position.hidden, position.stock, position.waste, position.heights


@pytest.mark.parametrize("write", [solver_board, solver_piles, solver_json])
def test_another_programs_board_is_read_at_every_move_of_a_game(write):
    for position in positions_of(WON):
        assert piles_of(read_deal(write(position)).opening) == piles_of(position)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_all_that_we_write_of_a_position_reads_back_exactly(rules):
    wandering = Record(SAMPLE.deal, rules, SAMPLE.moves[:7])
    wandering = wandering._replace(moves=wandering.moves + random_moves(wandering.position, 1, 60))
    for position in (*positions_of(wandering), *positions_of(WON)[::4], deal(1, "AS>F3").position):
        start = Record(Deal.of(position), position.rules)
        played = start._replace(moves=random_moves(position, 2, 5))
        assert read_deal(played.for_sharing) == played
        assert read_deal(f"{start.in_a_line} # Won in 1:02 · 90 moves") == start
        assert read_deal(json.dumps(position_as_json(position), sort_keys=True)) == start


def test_a_record_from_the_middle_of_a_game():
    assert MIDDLE.splitlines()[2:6] == [
        "Foundations: S-A H-0 D-0 C-0",
        "Waste: <AC> <2S> 5H TD 3D",
        "Talon: TC 7D KH 2D 9C QD 3S 5C AH KD 4H 7H 4C JS JH QC 6S 4S",
        "3H 2C",
    ]
    typed = MIDDLE.replace("S-A H-0 D-0 C-0", "AS").replace("<AC> <2S>", "AC 2S").lower()
    assert read_deal(typed).opening == SAMPLE.position


@pytest.mark.parametrize("record", [SAMPLE, WON, deal(7, "D " * 30, Rules(1))])
def test_a_kpatience_save_is_the_game_that_was_played(record):
    read = read_deal(kpatience_save(positions_of(record)))
    assert read == record._replace(deal=record.deal._replace(number=None))


def test_what_was_undone_in_kpatience_is_left_out():
    assert read_deal(kpatience_save(positions_of(SAMPLE), current=4)).moves == SAMPLE.moves[:4]


@pytest.mark.parametrize("seed", range(5))
def test_a_state_of_kpatience_may_be_two_moves(seed):
    chance = random.Random(seed)
    kept = [p for n, p in enumerate(positions_of(WON)) if n % 2 == 0 or chance.random() < 0.5]
    assert read_deal(kpatience_save([*kept, WON.position])).position.is_won


def test_vegas_goes_with_a_kpatience_game_only_if_its_redeals_allow():
    few, many = (kpatience_save(positions_of(deal(7, "D " * n, Rules(1)))) for n in (24, 25))
    assert [read_deal(save, VEGAS_ONE).rules for save in (few, many)] == [VEGAS_ONE, Rules(1)]


@pytest.mark.parametrize(
    "text",
    [
        "Draw one, Vegas\n7",
        "Draw - 1\nScore: vegas\n7",
        "Klondike (turn 1)\nVegas scoring\n7",
        "1-card draw; Las Vegas rules; one pass\nDeal 7",
        "7\ndraw=1\nscoring = VEGAS",
        "Deal 7, draw one, Vegas",
        "7, draw 1, vegas",
        "Draw one, Vegas\n#7",
        "My best yet\nTurn 1, Vegas, no redeals\nScore: 120\n7",
    ],
)
def test_rules_in_words(text):
    assert read_deal(text) == deal(7, "", VEGAS_ONE)


@pytest.mark.parametrize(
    ("text", "records"),
    [
        ("101\n102\n103", [deal(101), deal(102), deal(103)]),
        ("#101\n#102", [deal(101), deal(102)]),
        ("Deal 1\nDeal 2", [deal(1), deal(2)]),
        ("My list\n2026\n2027", [deal(2026), deal(2027)]),
        ("Draw 1\n1\n2\nDraw 3\n3", [deal(1, "", Rules(1)), deal(2, "", Rules(1)), deal(3)]),
        (f"32007\n{TEXT}", [deal(32007), SAMPLE]),
        (f"{TEXT}Next\n{TEXT}7", [SAMPLE, SAMPLE, deal(7)]),
        (f"{DIGITS}\n{DIGITS}\n{BOARD}", [SAMPLE._replace(moves=())] * 3),
        (f"{solver_json(OPENING)}\n" * 2, [SAMPLE._replace(moves=())] * 2),
        (f"Draw: 1\n{BOARD}7", [Record(SAMPLE.deal, Rules(1)), deal(7)]),
    ],
)
def test_every_deal_of_a_text_is_found_and_one_at_a_time_is_opened(text, records):
    assert read_all(text) == records
    assert "second deal" in refusal(text)


def test_a_boards_own_number_is_no_second_deal():
    assert read_deal(f"Deal 32001\n{deal(32001, 'AS>F')}") == deal(32001, "AS>F")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "There is no deal in this text"),
        ("0", "start at 1"),
        ("-3", "does not understand '-3'"),
        ("deal 7.txt", "no file with that name"),
        ("games/spider", "no file with that name"),
        ("12 34", "not one whole number"),
        ("Deal 101, 102, 103", "not one whole number"),
        ("1.5", "not one whole number"),
        ("ms32000", "ms numbers stop at 31999"),
        ("1" * 21, "There are 21 digits"),
        (DIGITS[:-1], "There are 155 digits"),
        ("145" + DIGITS[3:], "Card 1 is 145, not"),
        (DIGITS[3:6] + DIGITS[3:], "4D appears more than once. Missing: 3H."),
        # A line that holds a deal is understood whole.
        ("Deal 5, draw four", "You can draw 1 or 3 cards, not 'four'"),
        ("Deal 5, passes: 7", "'Deal 5, passes: 7' cannot be played"),
        ("Deal 5, once through the deck", "does not understand 'Deal 5, once"),
        ("Deal 5, all cards on show\n7", "Line 1: Solitaire does not understand"),
        ("Deal 5 and deal 7", "does not understand"),
        ("Try 1234567\n7", "Line 1: Solitaire does not understand"),
        (f'Klondike.exe -DC 1 "{DIGITS}"', "does not understand"),
        (f"One card at a time please: {DIGITS}", "looks like a rule"),
        ("FreeCell game 11982", "names another game"),
        ("FreeCell #11982", "names another game"),
        (f"Spider\n{TEXT}", "Line 1: 'Spider' names another game"),
        ("KPat Klondike\n70412233", "Line 1: 'KPat Klondike' names a program that numbers"),
        ("70412233\nfrom KPatience", "Line 2: 'from KPatience' names a program"),
        ("Microsoft Solitaire\n#24", "Line 1: 'Microsoft Solitaire' names a program"),
        ("Aisleriot game 5", "names a program"),
        # Rules.
        (TEXT.replace("Draw: 3", "Draw: 2"), "Line 1: You can draw 1 or 3 cards, not '2'"),
        (TEXT.replace("Draw: 3", "Draw - lots"), "Line 1: You can draw 1 or 3 cards, not 'lots'"),
        (TEXT.replace("standard", "golf"), "Line 2: Scoring is standard, vegas or none"),
        ("Score: golf\n7", "Line 1: Scoring is standard, vegas or none"),
        ("Six redeals\n7", "Line 1: 'Six redeals' cannot be played"),
        ("Not quite Vegas\n7", "Line 1: 'Not quite Vegas' looks like a rule"),
        ("Once through the deck\n7", "Line 1: 'Once through the deck' looks like a rule"),
        ("Draw 1\nDraw 3\n7", "Line 2: 'Draw 3' disagrees"),
        # Boards that no game comes to.
        (TEXT.replace("<4D> TS", "<4D> 3H"), "Line 5: 3H appears more than once. Missing: TS."),
        (TEXT.replace(" 6S 4S", " 6S"), "1 card is missing: 4S."),
        (TEXT.replace("<9H>", "<9X>"), "Line 6: '9X' is not a card"),
        (TEXT.replace("3H\n<4D> TS", "<4D> 3H\nTS"), "Line 4: Column 1 has more face-down cards"),
        (TEXT.replace("<9H> <5S>", "9H <5S>"), "Line 6: Column 3 has a face-down card that"),
        (TEXT.replace("<4D>", "4D"), "Line 5: TS cannot be on top of 4D"),
        (TEXT.replace("3H\n", ""), "The board has 6 columns"),
        (MIDDLE.replace("S-A", "S-2"), "2S appears more than once"),
        (MIDDLE.replace("C-0", "C-0 C-0"), "There must be four foundations"),
        (MIDDLE.replace("standard", "vegas\nRedeals made: 3"), "turned over more often than"),
        (f"Redeals made: lots\n{BOARD}", "'lots' is not a possible number"),
        (solver_json(WON.position).replace('"AS", "2S"', '"2S", "AS"'), "each built up in one"),
        (json.dumps(position_as_json(OPENING) | {"hidden": [-1] * 7}), "'-1' is not a possible"),
        # Moves.
        (TEXT.replace("2C>1", "2C>8"), "Line 11, move 2: '2C>8' is not a move"),
        (TEXT.replace("2C>1", "2C>3"), "Line 11, move 2: The 2 of clubs cannot go to column 3."),
        (TEXT + "7H3 D D", "Line 12: Solitaire does not understand '7H3 D D'"),
        (TEXT + "D D 7H3", "Line 12, move 15: '7H3' is not a move"),
        (BOARD + "D D", "Line 9: Solitaire does not understand 'D D'"),
        (TEXT + "Moves: D", "Line 12: Solitaire does not understand 'Moves: D'"),
        (TEXT.replace("Moves: ", ""), "Line 11: Solitaire does not understand 'AS>F 2C>1"),
        # Other things.
        ("101\n102\n103", "Line 2: Deal 102 is a second deal"),
        (TEXT + TEXT, "Line 14: A second deal starts here"),
        (solver_json(OPENING, 1).replace('"stock":', '"stock"'), "Line 46: The JSON has a mistake"),
        ('{"cards": 52}', "This JSON does not list the piles"),
        ("dear diary\nnothing today", "Solitaire cannot read this"),
        ("Stock: 3♦K♥Q♥8♦\nTableau1: |T♠", "Solitaire cannot read this"),
        ("~a\0b", "Solitaire cannot read this"),
        (SAVE.replace("klondike", "yukon"), "'yukon' names another game"),
        (SAVE[:-30], "KPatience game is damaged"),
        (SAVE.replace('"target0"', '"play0"'), "KPatience game is damaged"),
        (
            SAVE.replace("<kpat-", '<!DOCTYPE a [<!ENTITY b "c">]><kpat-'),
            "Solitaire cannot read this",
        ),
        ("#\n" * MAX_LINES + "7", "over the limit of 10,000 lines"),
        ("7\nMoves: D" + " D" * MAX_MOVES, "Line 2: The game is over the limit of 10,000 moves"),
        ("word\n" * 101 + "7", "Line 101: Solitaire cannot read"),
    ],
    ids=lambda value: value[-40:],
)
def test_a_refusal_names_the_cause_and_the_place(text, message):
    assert message in refusal(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("101\n1o2\n103", "Line 2: Solitaire does not"),
        ("101\n102 maybe\n103", "Line 2: Solitaire does not"),
        ("1\n2\nDraw 1", "Line 3: 'Draw 1' comes after"),
    ],
)
def test_no_line_of_a_list_is_passed_over(text, message):
    assert message in refusal(text, read_all)


def test_a_file_past_the_limit_is_refused_by_name(tmp_path):
    (path := tmp_path / "game.txt").write_bytes(TEXT.encode().ljust(MAX_BYTES + 1))
    assert refusal(str(path)) == "game.txt: The text is over the limit of 1 MB."


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep names in Unicode")
def test_a_file_whose_name_is_not_utf8_opens_and_can_be_named(tmp_path):
    (path := tmp_path / os.fsdecode(b"\xe9t\xe9.txt")).write_text(TEXT)
    assert read_deal(str(path)) == only_deal(read_deal_file(str(path), STANDARD)) == SAMPLE
    path.write_text("0")
    assert refusal(str(path)).startswith("?t?.txt: Line 1: There is no deal 0")


@given(
    st.sampled_from([TEXT, SAVE, solver_json(OPENING), json.dumps(position_as_json(OPENING))]),
    st.floats(0, 1),
    st.integers(0, 40),
    st.text(max_size=12),
)
def test_mangled_text_is_read_or_refused_in_one_line(text, share, length, junk):
    start = int(share * len(text))
    try:
        record = read_deal(text[:start] + junk + text[start + length :], STANDARD)
    except RefusalError as refused:
        assert refusal_text(refused).isprintable()
    else:
        assert record.deal.columns == SAMPLE.deal.columns
