"""A review's findings in words, claiming no more than was shown."""

from collections.abc import Sequence

from solitaire.cards import Card
from solitaire.klondike.moves import Move, Zone
from solitaire.klondike.position import Position
from solitaire.solver.judging.findings import Finding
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
from solitaire.solver.verdict import Review
from solitaire.text.cards import Named, sentence
from solitaire.text.catalogue import _, ngettext, pgettext
from solitaire.text.figures import percent
from solitaire.text.hints import drawing_text
from solitaire.text.moves import move_text, spaced

_ROUGHLY = 20  # a sample gives a chance only to the nearest twentieth


def headline(analysis: Analysis, moves_made: int, is_won: bool) -> str:
    review, number = analysis.review, analysis.review.first_lost
    if analysis.stage is Stage.FINDING and not is_won:
        return _("Looking for the move that lost the game…")
    if analysis.stage is Stage.JUDGING:
        return _(
            "Move {number} lost the game. Checking if it was a mistake or bad luck…", number=number
        )
    match analysis.cause:
        case Cause.MISTAKE:
            return _("Move {number} was a mistake, and it lost the game.", number=number)
        case Cause.LUCK:
            return _(
                "Bad luck: move {number} lost the game, but it was not a mistake.", number=number
            )
        case Cause.UNSURE if review.proved:
            return _(
                "Move {number} lost the game. It may have been a mistake or bad luck.",
                number=number,
            )
    return conclusion(review, moves_made, is_won)


def conclusion(review: Review, moves_made: int, is_won: bool) -> str:
    winnable, lost = review.last_winnable, review.first_lost
    if is_won:
        return _("You won this game.")
    if lost == 0:
        return _("This deal was impossible to win. It was not your fault.")
    if lost is not None and review.proved:
        return _("Move {number} lost the game.", number=lost)
    if winnable == moves_made:
        return _("This game can still be won.")
    if winnable is None:
        start = _("The coach could not tell if this deal can be won.")
    elif winnable:
        start = _("You could still win after move {number}.", number=winnable)
    else:
        start = _("You could have won from the start.")
    if lost is None:
        return spaced(_("There may still be a way to win."), start)
    return spaced(_("By move {number}, the game could no longer be won.", number=lost), start)


def cause_name(cause: str | None) -> str:
    """Why a game was lost, in a word or two. Nothing, if that is not known."""
    return {
        "deal": pgettext("cause of a loss", "Impossible deal"),
        "luck": pgettext("cause of a loss", "Bad luck"),
        "mistake": pgettext("cause of a loss", "A mistake"),
        "missed": pgettext("cause of a loss", "A missed move"),
        "left": pgettext("cause of a loss", "Left early"),
        "unsure": pgettext("cause of a loss", "Cause unknown"),
    }.get(cause or "", "")


def tally(analysis: Analysis) -> str:
    """How the look through the rest of the game stands."""
    count, has_one = len(analysis.other_mistakes), analysis.cause is Cause.MISTAKE
    if analysis.stage is Stage.LOOKING_FURTHER:
        return _("Looking for other mistakes…") if has_one else _("Looking for mistakes…")
    if count and has_one:
        return ngettext(
            "{count} other mistake is marked.", "{count} other mistakes are marked.", count
        )
    if count:
        return ngettext("{count} mistake is marked.", "{count} mistakes are marked.", count)
    if analysis.stage is not Stage.DONE:
        return ""
    if has_one:
        return _("No other mistakes were found.")
    return "" if analysis.cause is Cause.UNSURE else _("No mistakes were found.")


def explanation(finding: Finding) -> str:
    judgement = finding.judgement
    if finding.cause is None or judgement is None:
        return ""
    if not finding.lost_the_game:
        return spaced(_("Move {number} was a mistake.", number=finding.move), why_text(judgement))
    return spaced(why_text(judgement), _unlucky_text(finding.unlucky) if finding.unlucky else "")


def why_text(judgement: Judgement) -> str:
    """It rests on what the player had seen, and names no hidden card's place."""
    if judgement.why:
        ours = _("Hint advised this move, so the fault was ours.") if judgement.hinted else ""
        return spaced(sentence(_fault_text(judgement.why)), ours)
    if judgement.sound and judgement.hinted:
        return _("From the cards you had seen, a hint would have suggested this move too.")
    if judgement.sound:
        return _("From the cards you had seen, this move was about as good as any.")
    return _("From the cards you had seen, it is too close to call.")


def chances_text(judgement: Judgement) -> str:
    if judgement.exact and judgement.layouts == 1:
        return _("You had seen every card, so luck played no part.")
    played, advised = (_chance(judgement, c) for c in (judgement.played, judgement.advised))
    return _(
        "Chance of winning after your move: {played}. After the best other move: {advised}. Both "
        "assume perfect play from then on.",
        played=played,
        advised=advised,
    )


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


def _unlucky_text(unlucky: UnluckyCard) -> str:
    card = Named(unlucky.card)
    if unlucky.under is None:
        text = _("{card:the} decided the game: it was in a bad spot in the deck.", card=card)
    else:
        text = _(
            "{card:the} decided the game: it was face down under {cover:the}.",
            card=card,
            cover=Named(unlucky.under),
        )
    return sentence(text)


def _fault_text(why: Diagnosis) -> str:
    card, needy = _named(why.card), _named(why.needy)
    match why.fault, why.where:
        case Fault.TOOK_PLACE, Whereabouts.STOCK:
            # Translators: the player's move covered {card}.
            return _(
                "{card:the} was the only place to put {needy:the}, which you had seen in the deck.",
                card=card,
                needy=needy,
            )
        case Fault.TOOK_PLACE, Whereabouts.UNSEEN:
            return _(
                "{card:the} was the only place to put {needy:the}, which had not appeared yet.",
                card=card,
                needy=needy,
            )
        case Fault.TOOK_PLACE, _where:
            return _("{card:the} was the only place to put {needy:the}.", card=card, needy=needy)
        case Fault.TOOK_SPACE, _where:
            # Translators: both cards are kings.
            return _(
                "{card:the} took the only empty column, and left none for {needy:the}.",
                card=card,
                needy=needy,
            )
        case Fault.WENT_UP, _where:
            return _(
                "With {card:the} on its foundation, {needy:the} had nowhere to go.",
                card=card,
                needy=needy,
            )
        case Fault.COVERED, Whereabouts.FOUNDATION:
            return _(
                "{card:the} covered {needy:the}, which you needed back in a column.",
                card=card,
                needy=needy,
            )
        case Fault.COVERED, _where:
            return _(
                "{card:the} covered {needy:the}, which you needed on its foundation.",
                card=card,
                needy=needy,
            )
        case Fault.SHIFTED_STOCK, _where:
            return _(
                "With {card:the} gone from the waste pile, you could no longer draw {needy:the} "
                "when you needed it.",
                card=card,
                needy=needy,
            )
        case Fault.DREW_PAST, _where:
            return _("You drew past {needy:the}, which you needed first.", needy=needy)
    return _("From the cards you had seen, another move was clearly better.")


def _named(card: Card | None) -> Named | None:
    return Named(card) if card else None
