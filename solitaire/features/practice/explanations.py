"""What the panel says of a puzzle: its task, its hints, and why a move is right or wrong."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.features.practice.puzzles.course import Chapter
from solitaire.features.practice.puzzles.point import Gain, Link, carried_on, links
from solitaire.features.practice.puzzles.task import EXAMPLE, OWN, Task
from solitaire.features.practice.puzzles.values import Puzzle, WrongMove
from solitaire.features.practice.words import chapter_title, puzzle_number_text, worth_text
from solitaire.features.review.words import fault_text, line_text
from solitaire.klondike.position import Position
from solitaire.solver.judging.habits import Habit, face_down_under
from solitaire.solver.judging.missed import in_reach
from solitaire.solver.judging.values import Diagnosis, Fault, Whereabouts
from solitaire.solver.ways import (
    Moves,
    all_ways,
    cards_moved,
    is_deck_known,
    is_plain,
    seen_deck,
    ways_on,
)
from solitaire.ui.commands import Command
from solitaire.ui.table.sprites import GOLD, RED
from solitaire.ui.widgets.style import Colour
from solitaire.ui.words.cards import Named, sentence
from solitaire.ui.words.catalogue import _, listed, ngettext
from solitaire.ui.words.commands import shortcut_text
from solitaire.ui.words.figures import deal_kind_name, draw_name
from solitaire.ui.words.habits import clue_text, habit_name, rule_text
from solitaire.ui.words.moves import Clause, report_text, spaced

_NEAR = 3  # cards to go, up to a card's own place on its foundation


class Remark(NamedTuple):
    """Words about a card, which is shown beside them, and is ringed on the table."""

    text: str
    card: Card | None = None
    colour: Colour = GOLD


class PuzzlePage(NamedTuple):
    headline: str
    tone: str
    remarks: Sequence[Remark] = ()
    asides: Sequence[str] = ()

    @property
    def rings(self) -> Mapping[Card, Colour]:
        return {remark.card: remark.colour for remark in self.remarks if remark.card}


def title(task: Task) -> list[str]:
    if chapter := task.chapter:
        place = chapter.place_of(task.puzzle)
        part = puzzle_number_text(place, len(chapter.puzzles)) if place else _("Example")
        return [chapter_title(chapter), part]
    draw = draw_name(task.puzzle.record.rules.draw)
    if task.series == OWN:
        return [_("From your game"), draw]
    return [_("Puzzle"), listed([deal_kind_name(task.puzzle.level), draw])]


def opening_page(chapter: Chapter) -> PuzzlePage:
    return PuzzlePage(rule_text(chapter.habit), "text", [Remark(worth_text(chapter.habit))])


def task_page(task: Task, start: Position, hint: Remark | None) -> PuzzlePage:
    puzzle, habit = task.puzzle, task.puzzle.habit
    headline = _("Find the best move.")
    if puzzle.decoys:
        headline = _("Uncover a face-down card. Take only the deck cards that you need.")
    elif puzzle.is_way_on:
        headline = _("Find a way to uncover a face-down card.")
    is_named = habit and (task.chapter or task.series == habit)
    rule = Remark(rule_text(habit) if habit and is_named else "")
    return PuzzlePage(headline, "text", [hint or rule], [*_deck_lines(start)])


def spoken_task(page: str) -> str:
    return spaced(page, _("Press {key} for a hint.", key=shortcut_text(Command.HINT)))


def idea_hint(puzzle: Puzzle) -> Remark:
    other = _("Compare what you could do next after each move.")
    return Remark(clue_text(puzzle.habit) if puzzle.habit else other)


def card_hint(line: Moves) -> Remark:
    if cards := cards_moved(line):
        return Remark(_("Look at {card:the}.", card=Named(cards[0])), cards[0])
    return Remark(_("Look at the deck."))


def move_hint(position: Position, line: Moves) -> Remark:
    return Remark(line_text(position, line), next(iter(cards_moved(line)), None))


def solved_page(task: Task, start: Position, line: Moves) -> PuzzlePage:
    """`line` is what the player did, and what follows from it."""
    gains = [*_gains(start, line)] or [_plain_remark(task.puzzle, start, line)]
    remarks = [*gains, *_temptation(task.puzzle, start)]
    return PuzzlePage(_("That's right!"), "good", remarks, _idea_lines(task))


def answer_page(task: Task, start: Position) -> PuzzlePage:
    remarks = [*_answer(task.puzzle, start), *_temptation(task.puzzle, start)]
    headline = _("Watch the cards.") if task.series == EXAMPLE else _("The answer")
    return PuzzlePage(
        headline, "gold", remarks, [*_gray_lines(seen_deck(start)), *_idea_lines(task)]
    )


def wrong_page(puzzle: Puzzle, start: Position, wrong: WrongMove) -> PuzzlePage:
    move = wrong.way[-1]
    played = report_text(start.after(wrong.way[:-1]), move)
    fault = Remark(spaced(played, _reason(start, wrong)), move.card, RED)
    return PuzzlePage(_("Not the best move."), "bad", [fault, *_better(puzzle, start)])


def tempting_page(task: Task, start: Position) -> PuzzlePage:
    wrong = task.puzzle.wrong[0]
    page = wrong_page(task.puzzle, start, wrong)
    if task.series == OWN:
        return page._replace(headline=_("What you played"))
    remarks = [*_temptation(task.puzzle, start), *page.remarks[1:]]
    return page._replace(headline=_("The tempting move"), remarks=remarks)


def dead_end_page(page: PuzzlePage) -> PuzzlePage:
    return page._replace(asides=[_("With the cards as they lie, the game gets stuck here.")])


def aimless_page(puzzle: Puzzle, start: Position, decoy: Card) -> PuzzlePage:
    remarks = [_decoy_remark(decoy), *_better(puzzle, start)]
    return PuzzlePage(_("Not the best move."), "bad", remarks)


def stuck_page(puzzle: Puzzle, start: Position, moves: Moves) -> PuzzlePage:
    """It blames the first card that was not the answer's."""
    played = cards_moved(moves)
    pairs = zip(played, cards_moved(puzzle.answer), strict=False)
    card = next((own for own, right in pairs if own != right), played[-1] if played else None)
    text = _("No face-down card can be uncovered from here.")
    if card:
        text = spaced(_("You moved {card:the}.", card=Named(card)), text)
    return PuzzlePage(
        _("No useful moves are left."), "bad", [Remark(text, card, RED), *_better(puzzle, start)]
    )


def idle_page() -> PuzzlePage:
    text = _("Taking that card back does not help. This does not count as a wrong answer.")
    return PuzzlePage(_("That move changes nothing."), "gold", [Remark(text)])


def _deck_lines(start: Position) -> Iterator[str]:
    shown = seen_deck(start)
    if not (shown.waste or shown.stock):
        return
    if not is_deck_known(start):
        yield _("The row under the table shows the deck cards that you had seen.")
    else:
        yield _(
            "The row under the table shows the deck. Choose any card there, and the game draws"
            " until that card is on top."
        )
    yield from _gray_lines(shown)
    if start.redeals_left == 0:
        yield _("You cannot turn the deck over again.")
    elif start.redeals_left:
        yield ngettext(
            "You can turn the deck over {count} more time.",
            "You can turn the deck over {count} more times.",
            start.redeals_left,
        )


def _gray_lines(position: Position) -> Iterator[str]:
    if len(in_reach(position)) < len(position.waste + position.stock):
        yield _("You cannot draw the gray cards for now.")


def _idea_lines(task: Task) -> list[str]:
    habit = task.puzzle.habit
    if not habit or task.chapter:
        return []
    return [_("The idea: {name}", name=habit_name(habit)), rule_text(habit)]


def _answer(puzzle: Puzzle, start: Position) -> list[Remark]:
    line = carried_on(start, puzzle.answer)
    gains, first = [*_gains(start, line)], _plain_remark(puzzle, start, line)
    return gains if gains and gains[0].card == first.card else [first, *gains]


def _better(puzzle: Puzzle, start: Position) -> list[Remark]:
    first, *later = _answer(puzzle, start)
    # Translators: write {move:lower} for a move that starts with a small letter.
    better = _("Better: {move}", move=Clause(first.text))
    return [first._replace(text=better), *later]


def _plain_remark(puzzle: Puzzle, start: Position, line: Moves) -> Remark:
    """For a move that frees no card that is in sight."""
    card = next(iter(cards_moved(line)), None)
    merit = _merit(start, puzzle.wrong[0]) if puzzle.wrong else ""
    return Remark(spaced(line_text(start, line), merit), card)


def _merit(start: Position, wrong: WrongMove) -> str:
    """Why the tempting card needs the place less than the card that it shuts out."""
    played, needy = wrong.way[-1].card, wrong.why.needy
    if not (played and needy and wrong.why.fault in (Fault.TOOK_PLACE, Fault.TOOK_SPACE)):
        return ""
    own, other = (card.face - start.heights[card.suit] for card in (played, needy))
    if own <= _NEAR < other:
        return sentence(_("{card:the} can go to its foundation sooner.", card=Named(played)))
    return ""


def _gains(start: Position, line: Moves) -> Iterator[Remark]:
    return (Remark(sentence(_link_text(start, link)), link.card) for link in links(start, line))


def _link_text(start: Position, link: Link) -> str:
    card, freed = Named(link.card), link.freed and Named(link.freed)
    cards = {"card": card, "freed": freed}
    match link.gain:
        case Gain.UNCOVERS if (count := face_down_under(start, link.card)) > 1:
            return ngettext(
                "Moving {card:the} uncovers a card in a column with {count} face-down card.",
                "Moving {card:the} uncovers a card in a column with {count} face-down cards.",
                count,
                card=card,
            )
        case Gain.UNCOVERS:
            return _("Moving {card:the} uncovers the last face-down card in its column.", card=card)
        case Gain.GIVES_PLACE:
            return _("Playing {card:the} makes a place for {freed:the}.", **cards)
        case Gain.COMES_BACK:
            return _(
                "Moving {card:the} back from its foundation makes a place for {freed:the}.", **cards
            )
        case Gain.LETS_FOLLOW:
            return _("Moving {card:the} to its foundation lets {freed:the} follow.", **cards)
        case Gain.MOVES_OFF:
            return _("Moving {card:the} frees {freed:the} for its foundation.", **cards)
        case Gain.EMPTIES_COLUMN:
            return _("Moving {card:the} empties a column for {freed:the}.", **cards)
        case Gain.MAKES_ROOM:
            return _("Moving {card:the} leaves its place free for {freed:the}.", **cards)
        case Gain.BRINGS_UP:
            return _("Taking {card:the} from the deck brings {freed:the} within reach.", **cards)


def _temptation(puzzle: Puzzle, start: Position) -> Iterator[Remark]:
    """What the tempting move would have blocked, if the puzzle has such a move."""
    if puzzle.wrong:
        wrong = puzzle.wrong[0]
        card = wrong.way[-1].card
        text = spaced(sentence(_blocked_text(card, wrong.why)), _shallow_text(start, wrong))
        yield Remark(text, card, RED)
    elif puzzle.decoys:
        yield _decoy_remark(puzzle.decoys[0])
    elif puzzle.habit is Habit.DECK_ORDER:
        ways = (way for way in all_ways(start) if is_plain(start, way))
        blind = (way[-1].card for way in ways if not any(ways_on(start.after(way))))
        if card := next(filter(None, blind), None):
            text = _("Playing {card:the} first would have led to a dead end.", card=Named(card))
            yield Remark(text, card, RED)


def _decoy_remark(decoy: Card) -> Remark:
    text = _("{card:the} fits too, but does not help to uncover a card.", card=Named(decoy))
    return Remark(sentence(text), decoy, RED)


def _blocked_text(played: Card | None, why: Diagnosis) -> str:
    cards = {"card": played and Named(played), "needy": why.needy and Named(why.needy)}
    match why.fault, why.where:
        case Fault.TOOK_PLACE, _where:
            return _("{card:the} would have taken the only place for {needy:the}.", **cards)
        case Fault.TOOK_SPACE, _where:
            return _("{card:the} would have left no empty column for {needy:the}.", **cards)
        case Fault.WENT_UP, _where:
            return _(
                "With {card:the} on its foundation, {needy:the} would have had nowhere to go.",
                **cards,
            )
        case Fault.COVERED, Whereabouts.FOUNDATION:
            return _(
                "{card:the} would have covered {needy:the}, which you need back in a column.",
                **cards,
            )
        case Fault.COVERED, _where:
            return _(
                "{card:the} would have covered {needy:the}, which has to go to its foundation.",
                **cards,
            )
        case Fault.SHIFTED_STOCK, _where:
            return _(
                "Taking {card:the} first would have shifted the deck, so that {needy:the} would"
                " not come up when you need it.",
                **cards,
            )
        case Fault.DREW_PAST, _where:
            return _("Drawing would have covered {needy:the}.", needy=cards["needy"])
    return _("The other move leaves you fewer choices.")


def _shallow_text(start: Position, wrong: WrongMove) -> str:
    card = wrong.way[-1].card
    count = face_down_under(start, card)
    if not (card and 0 < count < face_down_under(start, wrong.why.needy)):
        return ""
    return ngettext(
        "The column of {card:the} had only {count} face-down card.",
        "The column of {card:the} had only {count} face-down cards.",
        count,
        card=Named(card),
    )


def _reason(start: Position, wrong: WrongMove) -> str:
    if not wrong.why.needy:
        return _("Another move leaves you more choices.")
    return spaced(sentence(fault_text(wrong.why)), _shallow_text(start, wrong))
