"""Puzzles and Practice in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.features.practice.puzzles.values import (
    ANY_THEME,
    OWN,
    Moves,
    Puzzle,
    PuzzleIdea,
    WrongMove,
)
from solitaire.features.practice.puzzles.ways import (
    all_ways,
    is_deck_known,
    is_taken_down,
    seen_deck,
)
from solitaire.features.review.words import fault_text, line_text
from solitaire.klondike.position import Position
from solitaire.klondike.rules import fits_on_column
from solitaire.solver.judging.missed import Idea, in_reach, missed_move
from solitaire.solver.judging.values import Fault
from solitaire.ui.commands import Command
from solitaire.ui.words.cards import Named, sentence
from solitaire.ui.words.catalogue import _, ngettext, number, pgettext
from solitaire.ui.words.commands import shortcut_text
from solitaire.ui.words.figures import deal_kind_name, draw_name, percent
from solitaire.ui.words.moves import Clause, move_text, report_text, spaced

_NEAR = 3  # cards to go, up to one's turn on its foundation


class PuzzlePage(NamedTuple):
    headline: str
    tone: str
    paragraphs: Sequence[str] = ()
    asides: Sequence[str] = ()


def theme_name(theme: str) -> str:
    names: dict[str, str] = {
        # Translators: twins are two cards of the same rank and color.
        PuzzleIdea.TWINS: _("Which twin"),
        PuzzleIdea.KINGS: _("Which king"),
        # Translators: a card that is moved to its foundation too soon.
        PuzzleIdea.TOO_SOON: _("Played too soon"),
        PuzzleIdea.COVERING: _("Covering a card"),
        PuzzleIdea.DECK_ORDER: _("The deck's order"),
        PuzzleIdea.SPLIT_RUN: _("Splitting a run"),
        PuzzleIdea.TAKE_DOWN: _("Taking a card back"),
    }
    return names.get(theme, "")


def advice(series: str) -> str:
    texts: dict[str, str] = {
        ANY_THEME: _(
            "Each puzzle is one moment in a game. The answer follows from the cards you can see."
            " Your own game waits for you, and your statistics do not change."
        ),
        PuzzleIdea.TWINS: _(
            "Twins are two cards of the same rank and color. When there is a place for only one,"
            " ask what each would set free. A twin that can reach its foundation does not need"
            " the place."
        ),
        PuzzleIdea.KINGS: _(
            "An empty column takes only one king. Look for the queen and jack that could follow"
            " each king, and for the face-down cards they would free. It can pay to wait for the"
            " right king."
        ),
        PuzzleIdea.TOO_SOON: _(
            "A card on a foundation cannot hold a lower card, and it buries the one under it."
            " Before you move a card there, see if a column still needs either of them."
        ),
        PuzzleIdea.COVERING: _(
            "A card with another on it cannot go to its foundation. Before you cover a card, see"
            " if its turn is near, and if the card on top could ever move again."
        ),
        PuzzleIdea.DECK_ORDER: _(
            "In draw three, only every third card comes up. Playing a deck card shifts all those"
            " after it on the next redeal. Play one to reach a card you need, or leave one to keep"
            " a card in reach."
        ),
        PuzzleIdea.SPLIT_RUN: _(
            "You may move part of a run onto another column. That frees the card under it, which"
            " may go to its foundation. When you are stuck, look inside the runs for a card that"
            " a foundation needs."
        ),
        PuzzleIdea.TAKE_DOWN: _(
            "The top card of a foundation may come back to a column. There it makes a place for a"
            " card that has none. When you are stuck, see what each blocked card needs to go on."
        ),
    }
    return texts.get(series, "")


def title(series: str, puzzle: Puzzle) -> list[str]:
    if series == OWN:
        return [_("From your game"), draw_name(puzzle.record.rules.draw)]
    return [_("Puzzle"), deal_kind_name(puzzle.level), draw_name(puzzle.record.rules.draw)]


def task_page(series: str, puzzle: Puzzle, start: Position) -> PuzzlePage:
    task, more = _("Find the best move."), ""
    if puzzle.is_way_on:
        task, more = _("Find a way to uncover a face-down card."), _("It takes more than one move.")
    asides = [] if series == ANY_THEME else [advice(series)]
    return PuzzlePage(task, "text", [more, spaced(*_deck_sentences(start))], asides)


def spoken_task(page: str) -> str:
    key = shortcut_text(Command.PRACTICE)
    return spaced(page, _("Press {key} to see the answer or to skip.", key=key))


def solved_page(puzzle: Puzzle, start: Position, reached: Position) -> PuzzlePage:
    paragraphs = [_("You found a way on.")]
    if not puzzle.is_way_on:
        chances = _(
            "Chance to win with perfect play: {best} after the best move, {worse} after the"
            " tempting one.",
            best=_roughly(puzzle.chance),
            worse=_roughly(puzzle.wrong[0].chance),
        )
        paragraphs = [_next_text(puzzle, start, reached), chances]
    return PuzzlePage(_("That's right!"), "good", paragraphs, _theme_lines(puzzle))


def answer_page(puzzle: Puzzle, start: Position) -> PuzzlePage:
    return PuzzlePage(
        _("The answer"), "gold", [*_steps(start, puzzle.answer)], _theme_lines(puzzle)
    )


def wrong_page(puzzle: Puzzle, start: Position, wrong: WrongMove) -> PuzzlePage:
    chances = _(
        "Chance to win with perfect play: {worse} after this move, {best} after the best one.",
        best=_roughly(puzzle.chance),
        worse=_roughly(wrong.chance),
    )
    return PuzzlePage(_("Not the best move."), "bad", [_reason(puzzle, start, wrong)], [chances])


def tempting_page(series: str, puzzle: Puzzle, start: Position) -> PuzzlePage:
    page, move = wrong_page(puzzle, start, puzzle.wrong[0]), puzzle.wrong[0].way[0]
    headline, text = _("The tempting move"), move_text(start, move)
    if series == OWN:
        headline, text = _("What you played"), report_text(start, move)
    return page._replace(headline=headline, paragraphs=[text, *page.paragraphs])


def dead_end_page(page: PuzzlePage) -> PuzzlePage:
    end = _("With the cards as they lie, the game gets stuck here.")
    return page._replace(paragraphs=[*page.paragraphs, end])


def stuck_page() -> PuzzlePage:
    return PuzzlePage(
        _("No useful moves."), "bad", [_("No face-down card can be uncovered from here.")]
    )


def idle_page() -> PuzzlePage:
    text = _("No other card gains a move from that one coming back. It does not count as a miss.")
    return PuzzlePage(_("That changes nothing."), "gold", [text])


def solved_text(solved: int, total: int) -> str:
    return _(
        "Solved at the first try: {solved} of {total}", solved=number(solved), total=number(total)
    )


def losses_text(losses: int, to_do: int, left_out: int) -> str:
    if to_do:
        return _("Looking at game {number} of {total}…", number=losses - to_do + 1, total=losses)
    if left_out:
        return ngettext(
            "{count} lost game is left out, as you may still win its deal without help.",
            "{count} lost games are left out, as you may still win their deals without help.",
            left_out,
        )
    return "" if losses else _("None yet.")


def commonest_text(theme: PuzzleIdea | None) -> str:
    # Translators: {theme} is the name of a theme, such as "Which king".
    return _("Your most common slip: {theme}", theme=theme_name(theme)) if theme else ""


def own_text(waits: Sequence[int], total: int) -> str:
    """`waits` has the days until each of the player's unsolved puzzles is due."""
    if due := waits.count(0):
        return ngettext(
            "{count} puzzle from your games is waiting.",
            "{count} puzzles from your games are waiting.",
            due,
        )
    if waits:
        return ngettext(
            "A puzzle that you missed returns in {count} day.",
            "A puzzle that you missed returns in {count} days.",
            min(waits),
        )
    if total:
        return _("You have solved every puzzle from your games.")
    return _("Mistakes in the games you lose become puzzles here.")


def _deck_sentences(start: Position) -> Iterator[str]:
    shown = seen_deck(start)
    if deck := shown.waste + shown.stock:
        yield (
            _("The row under the table shows the deck in order.")
            if is_deck_known(start)
            else _("The row under the table shows the deck cards that you had seen.")
        )
    if len(in_reach(shown)) < len(deck):
        yield _("Drawing cannot reach the dim cards for now.")
    if start.redeals_left == 0:
        yield _("There are no redeals left.")
    elif start.redeals_left:
        yield ngettext("{count} redeal is left.", "{count} redeals are left.", start.redeals_left)


def _theme_lines(puzzle: Puzzle) -> list[str]:
    name = theme_name(puzzle.theme)
    return [_("Theme: {theme}", theme=name), advice(puzzle.theme)] if name else []


def _next_text(puzzle: Puzzle, start: Position, reached: Position) -> str:
    """How the answer goes on, if the player has begun it."""
    first = puzzle.right[0]
    rest, expected = puzzle.answer[len(first) :], start.after(first)
    if not (rest and puzzle.answer[: len(first)] == first and reached.columns == expected.columns):
        return ""
    # Translators: write {move:lower} for a move that starts with a small letter.
    return _("Next: {move}", move=Clause(next(_steps(expected, rest))))


def _steps(position: Position, moves: Moves) -> Iterator[str]:
    """A sentence for each card that moves, with the draws that bring it up."""
    begun = 0
    for made, move in enumerate(moves, 1):
        if move.card and is_taken_down(position, move) and position.cards_at(move.target):
            yield _(
                "Move {card:the} from its foundation back onto {target:the}.",
                card=Named(move.card),
                target=Named(position.cards_at(move.target)[-1]),
            )
        elif move.card or made == len(moves):
            yield line_text(position, moves[begun:made])
        if move.card:
            position, begun = position.after(moves[begun:made]), made


def _reason(puzzle: Puzzle, start: Position, wrong: WrongMove) -> str:
    fault, _card, needy, _where = wrong.why
    played, then = wrong.way[-1].card, start.after(wrong.way)
    if not needy:
        return _("Another move keeps more ways open.")
    more = ""
    if fault is Fault.SHIFTED_STOCK:
        if any(way[-1].card == needy for way in all_ways(then)):
            return _("That shifted the deck, so its cards no longer come up in the order you need.")
        turned_over = then._replace(waste=(), stock=then.waste + then.stock)
        if needy in in_reach(then) - in_reach(turned_over):
            more = _("It has no place to go yet, and after the next redeal it is out of reach.")
    elif played and fault in (Fault.TOOK_PLACE, Fault.TOOK_SPACE):
        more = next(_merits(puzzle, start, needy, played), "")
    return spaced(sentence(fault_text(wrong.why)), sentence(more))


def _merits(puzzle: Puzzle, start: Position, needy: Card, played: Card) -> Iterator[str]:
    """Facts on the table that speak for giving a place to one card rather than the other."""
    columns = zip(start.columns, start.hidden, strict=True)
    covered = {column[down]: down for column, down in columns if down}
    if covered.get(needy, 0) > covered.get(played, 0):
        yield ngettext(
            "{card:the} lies on {count} face-down card.",
            "{card:the} lies on {count} face-down cards.",
            covered[needy],
            card=Named(needy),
        )
    missed = missed_move(start, puzzle.answer + puzzle.win)
    if missed.idea is Idea.REACH and missed.card == needy and missed.needy:
        yield _(
            "Playing {card:the} brings {other:the} within reach.",
            card=Named(needy),
            other=Named(missed.needy),
        )
    for card in [*covered, *sorted(in_reach(seen_deck(start)))]:
        if fits_on_column(card, [needy]) and not fits_on_column(card, [played]):
            yield _("{card:the} could go on {king:the}.", card=Named(card), king=Named(needy))
    if played.face - start.heights[played.suit] <= _NEAR < needy.face - start.heights[needy.suit]:
        yield _("{card:the} is closer to its turn on the foundations.", card=Named(played))


def _roughly(chance: int) -> str:
    ends = {
        0: pgettext("chance to win", "almost none"),
        100: pgettext("chance to win", "almost certain"),
    }
    about = pgettext("chance to win", "about {percent}", percent=percent(chance / 100))
    return ends.get(chance, about)
