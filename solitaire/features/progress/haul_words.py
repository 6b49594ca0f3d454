"""A game's haul in words: money in Vegas, and cards otherwise."""

from solitaire.klondike.rules import Rules, Scoring
from solitaire.klondike.scoring import VEGAS_CARD, vegas_score
from solitaire.solver.judging.haul import CostlyMove, Haul
from solitaire.ui.words.catalogue import _, ngettext
from solitaire.ui.words.figures import dollars
from solitaire.ui.words.moves import spaced


def haul_text(haul: Haul, rules: Rules) -> str:
    """What was made, and what could have been."""
    made, (most, _moves, is_proved) = haul.made, haul.most
    is_vegas = rules.scoring is Scoring.VEGAS
    if is_vegas:
        result = _("You finished with {money}.", money=dollars(vegas_score(made)))
    else:
        result = ngettext(
            "You moved {count} card to the foundations.",
            "You moved {count} cards to the foundations.",
            made,
        )
    if made == most:
        beside = (
            _("Nobody could have done better.")
            if is_proved
            else _("The coach found no way to do better.")
        )
    elif is_vegas:
        best = dollars(vegas_score(most))
        # Translators: {best} is a sum of money.
        proved = _("The best possible result was {best}.", best=best)
        found = _("The best result that the coach found was {best}.", best=best)
        beside = proved if is_proved else found
    elif is_proved:
        beside = ngettext(
            "The best possible result was {count} card.",
            "The best possible result was {count} cards.",
            most,
        )
    else:
        beside = ngettext(
            "The best result that the coach found was {count} card.",
            "The best result that the coach found was {count} cards.",
            most,
        )
    return spaced(result, beside)


def left_text(haul: Haul) -> str:
    """Nothing, unless a Vegas game ended with money still to be had."""
    money = dollars(VEGAS_CARD * haul.left)
    return (
        _("If you had played on, you could have made {money} more.", money=money)
        if haul.left
        else ""
    )


def cost_text(costly: CostlyMove) -> str:
    money = dollars(VEGAS_CARD * costly.cards)
    return _("Move {number} cost you the most: {money}.", number=costly.move, money=money)


def fault_of_cost_text(costly: CostlyMove) -> str:
    judgement = costly.judgement
    if judgement and judgement.mistake:
        gain = dollars(round(VEGAS_CARD * (judgement.advised - judgement.played)))
        return _("From what you had seen, another move was worth about {money} more.", money=gain)
    if judgement and judgement.sound:
        return _("From what you had seen, that was a good move. The rest was bad luck.")
    return _("The coach could not tell if that move was a mistake.")
