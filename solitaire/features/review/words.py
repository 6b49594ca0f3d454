"""A review's findings in words, claiming no more than was shown."""

from collections.abc import Sequence

from solitaire.cards import ACE, JACK, KING, QUEEN, Card
from solitaire.features.hints.words import drawing_text
from solitaire.klondike.moves import Move, Zone
from solitaire.klondike.position import Position
from solitaire.solver.judging.evidence import Difference, Importance, Need, WinningChoice
from solitaire.solver.judging.findings import Finding
from solitaire.solver.judging.habits import face_down_under
from solitaire.solver.judging.missed import Idea, MissedMove
from solitaire.solver.judging.values import (
    Analysis,
    Cause,
    Diagnosis,
    Fault,
    Judgement,
    Stage,
    UnluckyCard,
    Whereabouts,
)
from solitaire.solver.reasons import Spot
from solitaire.solver.ways import all_ways, way_to
from solitaire.ui.words.cards import Named, sentence
from solitaire.ui.words.catalogue import _, ngettext, pgettext
from solitaire.ui.words.figures import percent
from solitaire.ui.words.moves import Clause, move_text, spaced

_ROUGHLY = 20  # a sample gives a chance only to the nearest twentieth


def headline(finding: Finding) -> str:
    number = finding.move
    if not finding.lost_the_game:
        return _("Move {number} was a mistake.", number=number)
    if finding.cause is Cause.MISTAKE:
        return _("A mistake at move {number} lost the game.", number=number)
    if finding.cause is Cause.LUCK:
        return _("Bad luck at move {number} lost the game.", number=number)
    return _("Move {number} lost the game.", number=number)


def tally(analysis: Analysis) -> str:
    """How the look through the other moves stands."""
    count = len(analysis.other_mistakes)
    if analysis.stage is Stage.LOOKING_FURTHER:
        return _("Checking your moves for mistakes…")
    if count:
        return ngettext("{count} mistake is marked.", "{count} mistakes are marked.", count)
    return _("No mistakes were found.") if analysis.stage is Stage.DONE else ""


def explanation(finding: Finding) -> str:
    judgement = finding.judgement
    if finding.unlucky and judgement:
        return _unlucky_text(finding.unlucky, judgement.hinted)
    if judgement:
        return why_text(judgement)
    return _("The coach ran out of time before it could tell if this was a mistake.")


def why_text(judgement: Judgement) -> str:
    """It rests on what the player had seen, and names no hidden card's place."""
    if judgement.why:
        excuse = _("A hint suggested this move, so it was not your fault.")
        return spaced(sentence(fault_text(judgement.why)), excuse if judgement.hinted else "")
    if judgement.sound and judgement.hinted:
        return _("A hint would have suggested the same move.")
    if judgement.sound:
        return _("From the cards you had seen, your move was about as good as any other.")
    return _("From the cards you had seen, the coach cannot tell if your move was a mistake.")


def buried_text(position: Position, move: Move, why: Diagnosis) -> str:
    """Why the other card deserved the place more, where the table shows that."""
    if not (why.needy and move.card and why.where is Whereabouts.COLUMN):
        return ""
    own, count = (face_down_under(position, card) for card in (move.card, why.needy))
    if why.fault not in (Fault.TOOK_PLACE, Fault.TOOK_SPACE) or count <= own:
        return ""
    text = ngettext(
        "{card:the} had {count} face-down card under it.",
        "{card:the} had {count} face-down cards under it.",
        count,
        card=Named(why.needy),
    )
    return sentence(text)


def chances_text(judgement: Judgement) -> str:
    played, advised = (_chance(judgement, c) for c in (judgement.played, judgement.advised))
    chances = _(
        "Chance to win after your move: {played}.\nAfter the best other move: {advised}.",
        played=played,
        advised=advised,
    )
    if judgement.exact and judgement.layouts == 1:
        method = _("You had seen every card, so luck played no part.")
    else:
        method = _(
            "We tried many ways the hidden cards could lie. These figures show how often perfect"
            " play would win. Compare the two: the higher one is the better move."
        )
    return f"{chances}\n\n{method}"


def better_text(position: Position, played: Move, line: Sequence[Move], needy: Card | None) -> str:
    """It names the move that matters, which is seldom the first of the better line."""
    last, first = line[-1], ""
    if needy and last.card == needy:
        way = way_to(last, all_ways(position))
        if way and way[0].card in (None, needy):
            text = line_text(position, way)
        else:
            text = move_text(position.after(line[:-1]), last)
            first = _first_text(position, line, needy)
    elif needy and played.card and all(move.card != played.card for move in line):
        text = _("Leave {card:the} where it is for now.", card=Named(played.card))
    else:
        text = line_text(position, line)
    # Translators: write {move:lower} for a move that starts with a small letter.
    return spaced(_("Better: {move}", move=Clause(text)), first)


def line_text(position: Position, line: Sequence[Move]) -> str:
    """How a line starts: its first move, or the card that its draws are for."""
    reached = position
    for move in line:
        if move.card is None:
            reached = reached.play(move)
        elif reached is not position and move.card in reached.waste:
            return drawing_text(move.card, _onto(reached, move))
        else:
            break
    return move_text(position, line[0])


def choice_text(position: Position, choice: WinningChoice, *, is_luck: bool) -> str:
    text = sentence(_winning_text(position, choice))
    if is_luck:
        text = _("You could not have known, but {choice:lower}", choice=Clause(text))
    named = None if choice.difference is Difference.LEAVE else choice.card
    return spaced(text, _first_text(position, choice.win, named))


def idea_name(idea: Idea) -> str:
    return {
        Idea.SPLIT_RUN: _("The trick is to split a run."),
        Idea.TAKE_DOWN: _("The trick is to move a card back from a foundation."),
        Idea.REACH: _("The trick is to play one deck card to reach another."),
        Idea.EMPTY_COLUMN: _("The trick is to empty a column for a king."),
        Idea.PLAY_ON: _("There are still useful moves to make."),
    }[idea]


def idea_text(position: Position, missed: MissedMove) -> str:
    if missed.idea is Idea.PLAY_ON:
        return line_text(position, missed.line)
    return spaced(_trick_text(missed), _first_text(position, missed.line, missed.card))


def _first_text(position: Position, line: Sequence[Move], named: Card | None) -> str:
    """How the line starts, unless that is with the card that has been named."""
    if next(move.card for move in line if move.card) == named:
        return ""
    return _("First: {move}", move=Clause(line_text(position, line)))


def _trick_text(missed: MissedMove) -> str:
    cards = {"card": _named(missed.card), "needy": _named(missed.needy)}
    match missed.idea:
        case Idea.SPLIT_RUN:
            return _(
                "Move {card:the} off {needy:the}, which can then go to its foundation.", **cards
            )
        case Idea.TAKE_DOWN:
            return _(
                "Move {card:the} back from its foundation, to make a place for {needy:the}.",
                **cards,
            )
        case Idea.REACH:
            return _(
                "Play {card:the} from the deck, and you can then reach {needy:the}.",
                **cards,
            )
    return _("Move {card:the} away, and {needy:the} can have its column.", **cards)


def _winning_text(position: Position, choice: WinningChoice) -> str:
    card = Named(choice.card)
    match choice.difference:
        case Difference.OTHER_CARD:
            return _other_card_text(choice.card)
        case Difference.SAVE_PLACE:
            return _("Saving that place for {card:the} would have won.", card=card)
        case Difference.LEAVE if choice.card in position.waste:
            return _("Leaving {card:the} in the deck for later would have won.", card=card)
        case Difference.LEAVE:
            return _("Waiting to move {card:the} would have won.", card=card)
    match _onto(position, choice.line[0]):
        case Card() as target:
            return _(
                "Moving {card:the} onto {target:the} would have won.",
                card=card,
                target=Named(target),
            )
        case Spot.FOUNDATION:
            return _("Moving {card:the} to its foundation would have won.", card=card)
        case Spot.EMPTY_COLUMN:
            return _("Moving {card:the} to the empty column would have won.", card=card)


def _other_card_text(card: Card) -> str:
    """Ranks with names have sentences of their own, as red and black may change with them."""
    if card.face in (ACE, KING):  # the kings may differ in color
        return _("Moving {card:the} there instead would have won.", card=Named(card))
    red, black = {
        JACK: (_("The other red jack would have won."), _("The other black jack would have won.")),
        QUEEN: (
            _("The other red queen would have won."),
            _("The other black queen would have won."),
        ),
    }.get(card.face) or (
        # Translators: the rank is a number, from 2 to 10.
        _("The other red {rank} would have won.", rank=card.face),
        _("The other black {rank} would have won.", rank=card.face),
    )
    return red if card.is_red else black


def _onto(position: Position, move: Move) -> Card | Spot:
    if move.target.zone is Zone.FOUNDATION:
        return Spot.FOUNDATION
    return next(reversed(position.cards_at(move.target)), Spot.EMPTY_COLUMN)


def _chance(judgement: Judgement, share: float) -> str:
    if judgement.exact:
        return percent(share)
    rounded = round(share * _ROUGHLY) / _ROUGHLY
    if rounded == 0:
        return pgettext("chance to win", "almost none")
    if rounded == 1:
        return pgettext("chance to win", "almost certain")
    return pgettext("chance to win", "about {percent}", percent=percent(rounded))


def _unlucky_text(unlucky: UnluckyCard, is_hinted: bool) -> str:
    card = Named(unlucky.card)
    if unlucky.under is None:
        text = _("But {card:the} was in the wrong place in the deck.", card=card)
    else:
        cover = Named(unlucky.under)
        text = _("But {card:the} was hidden under {cover:the}.", card=card, cover=cover)
    if is_hinted:
        return spaced(_("A hint would have suggested the same move."), text)
    return spaced(_("That was a sensible move."), text)


def importance_text(hidden: Card, importance: Importance) -> str:
    cards = {"card": Named(hidden), "other": _named(importance.other)}
    match importance.need:
        case Need.SAME_PLACE:
            text = _("{card:the} needed the place that {other:the} took.", **cards)
        case Need.LOST_BASE:
            text = _("{card:the} needed {other:the} to stay in a column.", **cards)
        case Need.IS_BASE:
            text = _("{card:the} would have made a place for {other:the}.", **cards)
        case Need.GOES_FIRST:
            text = _("{other:the} could not go to its foundation before {card:the}.", **cards)
        case Need.FOUNDATION:
            text = _(
                "Without {card:the}, its foundation could not be finished.", card=Named(hidden)
            )
    return sentence(text)


def fault_text(why: Diagnosis) -> str:
    """It may start with a small letter."""
    cards = {"card": _named(why.card), "needy": _named(why.needy)}
    match why.fault, why.where:
        case Fault.TOOK_PLACE, Whereabouts.STOCK:
            # Translators: the player's move covered {card}.
            return _(
                "{card:the} was the only place to put {needy:the}, which you had seen in the deck.",
                **cards,
            )
        case Fault.TOOK_PLACE, Whereabouts.UNSEEN:
            return _(
                "{card:the} was the only place to put {needy:the}, which had not appeared yet.",
                **cards,
            )
        case Fault.TOOK_PLACE, _where:
            return _("{card:the} was the only place to put {needy:the}.", **cards)
        case Fault.TOOK_SPACE, _where:
            # Translators: both cards are kings.
            return _(
                "{card:the} took the only empty column, and left none for {needy:the}.", **cards
            )
        case Fault.WENT_UP, _where:
            return _("With {card:the} on its foundation, {needy:the} had nowhere to go.", **cards)
        case Fault.COVERED, Whereabouts.FOUNDATION:
            return _("{card:the} covered {needy:the}, which you needed back in a column.", **cards)
        case Fault.COVERED, _where:
            return _("{card:the} covered {needy:the}, which had to go to its foundation.", **cards)
        case Fault.SHIFTED_STOCK, _where:
            return _(
                "Taking {card:the} shifted the deck, so {needy:the} no longer came up when you"
                " needed it.",
                **cards,
            )
        case Fault.DREW_PAST, _where:
            return _("Your draw covered {needy:the}, which you needed to play first.", **cards)
    return _("From the cards you had seen, another move was clearly better.")


def _named(card: Card | None) -> Named | None:
    return Named(card) if card else None
