import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire.klondike.deal_source import MAX_BYTES, read_deal
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.errors import IllegalMoveError, KlondikeError, MalformedTextError
from solitaire.klondike.notation import format_digits
from solitaire.klondike.record import Record
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from tests.examples import SAMPLE, STANDARD, random_moves
from tests.examples import SAMPLE_TEXT as TEXT
from tests.known_deals import KNOWN_DEALS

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
    "title": "Tuesday's game: a hard one\n2026\n" + TEXT,
    "comments": "# mine\n" + TEXT.replace("\n", " # Draw: 1\n"),
    "wrapped moves": TEXT.replace(" JD>7 ", "\nJD>7\n  "),
    "wrapped talon": TEXT.replace(" 9C QD", "\n9C QD"),
    "tens": TEXT.replace("TS", "10S").replace("TD", "10d"),
    "no last line end": TEXT.rstrip(),
    "rules last": TEXT.split("\n", 2)[2] + "Scoring: standard\nDraw: 3\n",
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


@pytest.mark.parametrize(
    "text", ["1234567", " 1234567\r\n", "1,234,567", "1 234 567", "\ufeffMy deal\n1234567 # hard"]
)
def test_a_deal_number(text):
    assert read_deal(text, Rules(1)) == Record(numbered_deal(1234567), Rules(1))


@pytest.mark.parametrize("text", [DIGITS, f"Title\n{DIGITS[:78]}\n{DIGITS[78:]}\n"])
def test_digits_fill_the_columns_row_by_row(text):
    assert read_deal(text, STANDARD).deal == SAMPLE.deal


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "there is no deal"),
        ("0", "start at 1"),
        ("-3", "'-3' is not a deal number"),
        ("12 34", "more than one number"),
        ("1" * 21, "found 21 digits"),
        (DIGITS[:-1], "found 155 digits"),
        ("145" + DIGITS[3:], "digits 1-3: 145 is not"),
        (
            DIGITS[3:6] + DIGITS[3:],
            r"4D is doubled \(digits 1-3 and digits 4-6\), and 3H is missing",
        ),
        (
            TEXT.replace("<4D> TS", "<4D> 3H"),
            r"3H is doubled \(line 4 and line 5\), and TS is missing",
        ),
        (TEXT.replace(" 6S 4S", " 6S"), "4S is missing"),
        (TEXT.replace("<9H>", "<9X>"), "line 6: '9X' is not a card"),
        (TEXT.replace("3H\n<4D> TS", "<4D> 3H\nTS"), "line 4: column 1 is dealt 1, but has 2"),
        (TEXT.replace("3H\n", ""), "line 9: the board ends after 6"),
        (TEXT.replace("Draw: 3", "Draw: 2"), "line 1: Draw is 1 or 3, not '2'"),
        (TEXT.replace("standard", "golf"), "line 2: Scoring is standard, vegas or none"),
        (TEXT + TEXT, "line 12: a second Draw line"),
        (TEXT.replace("2C>1", "2C>8"), "line 11, move 2: '2C>8' is not a move"),
        ("dear diary\nno cards today", "line 2: the text ends with no deal"),
        ("a\0b", "is not a deal number"),
    ],
)
def test_a_refusal_names_the_cause_and_the_place(text, message):
    with pytest.raises(MalformedTextError, match=message):
        read_deal(text, STANDARD)


def test_an_illegal_move_is_named():
    with pytest.raises(IllegalMoveError, match=r"line 11, move 2 \(2C>3\): the 2 of clubs cannot"):
        read_deal(TEXT.replace("2C>1", "2C>3"), STANDARD)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (TEXT.encode().ljust(MAX_BYTES + 1), "over the limit of 1 MB"),
        (TEXT.encode("utf-16"), "not UTF-8"),
    ],
    ids=["too long", "UTF-16"],
)
def test_a_bad_file_is_refused_by_name(content, message, tmp_path):
    (path := tmp_path / "game.txt").write_bytes(content)
    with pytest.raises(MalformedTextError, match=f"game.txt: .*{message}"):
        read_deal(str(path), STANDARD)


@given(st.integers(0, len(TEXT)), st.integers(0, 40), st.text(max_size=12))
def test_mangled_text_is_read_or_refused_in_one_line(start, length, junk):
    try:
        record = read_deal(TEXT[:start] + junk + TEXT[start + length :], STANDARD)
    except KlondikeError as refusal:
        assert str(refusal).isprintable()
    else:
        assert record.deal == SAMPLE.deal
