"""Scores, times, rules and statistics as they are shown."""

from solitaire.klondike.rules import UNLIMITED, RedealLimit, Rules, Scoring
from solitaire.ui.words.catalogue import _, ngettext, number, pgettext

NO_FIGURE = "-"


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def dollars(amount: int) -> str:
    sign = "-" if amount < 0 else ""
    # Translators: a sum of dollars in Vegas scoring.
    return sign + _("${amount}", amount=number(abs(amount)))


def score_text(score: int, rules: Rules) -> str:
    return dollars(score) if rules.scoring is Scoring.VEGAS else number(score)


def percent(share: float) -> str:
    return _("{percent}%", percent=round(100 * share))


def draw_name(draw: int) -> str:
    # Translators: the name of a rule: one card is turned from the deck at a time.
    return _("Draw one") if draw == 1 else _("Draw three")


def scoring_name(scoring: Scoring) -> str:
    match scoring:
        case Scoring.STANDARD:
            return pgettext("scoring", "Standard")
        case Scoring.VEGAS:
            return pgettext("scoring", "Vegas")
        case Scoring.NONE:
            return pgettext("scoring", "No scoring")


def rules_name(rules: Rules) -> str:
    if rules.scoring is Scoring.NONE:
        return _("{draw}, no scoring", draw=draw_name(rules.draw))
    # Translators: the rules of a game, such as "Draw three, Vegas".
    return _("{draw}, {scoring}", draw=draw_name(rules.draw), scoring=scoring_name(rules.scoring))


def redeal_limit_name(limit: RedealLimit) -> str:
    if limit == UNLIMITED:
        return _("No limit on times through the deck")
    if limit == 0:
        return _("Once through the deck")
    return ngettext("{count} time through the deck", "{count} times through the deck", limit + 1)


def house_rule_names(rules: Rules) -> list[str]:
    limit = [] if rules.redeals is None else [redeal_limit_name(rules.redeals)]
    return [*limit, _("All cards face up")] if rules.face_up else limit


def deal_kind_name(kind: str) -> str:
    """The name of a difficulty, or "" for a stored one that this version does not know."""
    return {
        "easy": pgettext("deal", "Easy"),
        "medium": pgettext("deal", "Medium"),
        "hard": pgettext("deal", "Hard"),
        "expert": pgettext("deal", "Expert"),
        "random": pgettext("deal", "Random"),
    }.get(kind, "")
