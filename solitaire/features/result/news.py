"""The good news that a win can bring."""

from collections.abc import Iterator, Sequence
from datetime import date

from solitaire.features.progress.medals import emblem_picture, medal_picture, trophy_picture
from solitaire.features.progress.rating.estimate import Rating
from solitaire.features.progress.rating.words import title_of
from solitaire.features.progress.statistics import Records
from solitaire.features.progress.trophies import Trophy
from solitaire.features.progress.trophy_words import trophy_words
from solitaire.features.result.dialog import EMBLEM_HEIGHT, News, Rank
from solitaire.klondike.game import Game
from solitaire.klondike.rules import Scoring
from solitaire.klondike.standing import standing
from solitaire.ui.widgets.boxes import Row
from solitaire.ui.words.catalogue import _, ngettext, number
from solitaire.ui.words.dates import deal_origin, long_date
from solitaire.ui.words.figures import duration, rules_name, score_text

MEDAL_WIDTH = round(EMBLEM_HEIGHT / 1.2)
_MOST_MEDALS = 4


def _news(rank: Rank, headline: str, detail: str, emblem: str) -> News:
    return News(rank, headline, detail, medal_picture("gold", emblem, MEDAL_WIDTH))


def won(game: Game) -> News:
    headline = _("You won with the coach!") if standing(game).is_assisted else _("You won!")
    about = rules_name(game.rules), deal_origin(game.origin.day, game.origin.difficulty)
    picture = medal_picture("silver", "first-win", MEDAL_WIDTH)
    return News(Rank.WON, headline, "  ·  ".join(filter(None, about)), picture)


def clean_win(game: Game) -> News:
    return _news(Rank.CLEAN, _("You won without undo or hints!"), won(game).detail, "clean-win")


def under_par(moves: int, par: int) -> News:
    headline = ngettext("{count} move under par!", "{count} moves under par!", par - moves)
    detail = _("A good game of this deal takes {par} moves.", par=number(par))
    return _news(Rank.UNDER_PAR, headline, detail, "steady-hand")


def records(game: Game, earlier: Records, *, is_relaxed: bool) -> Iterator[News]:
    """A first win under some rules breaks no record, as there was none."""

    def record(headline: str, before: str, emblem: str) -> News:
        return _news(Rank.RECORD, headline, _("Your record was {record}.", record=before), emblem)

    scores, seconds, moves = earlier
    has_score = game.rules.scoring is not Scoring.NONE and not is_relaxed
    if has_score and scores and game.score > scores[0].score:
        best = score_text(scores[0].score, game.rules)
        yield record(_("Your best score yet!"), best, "high-score")
    if game.origin.timed and not is_relaxed and seconds is not None and game.seconds < seconds:
        yield record(_("Your best time yet!"), duration(seconds), "quick")
    if moves is not None and game.cursor < moves:
        yield record(_("Your fewest moves yet!"), number(moves), "few-moves")


def crown(day: date, streak: int) -> News:
    headline, detail = _("This day's crown is yours!"), long_date(day)
    if day == date.today():
        headline = _("Today's crown is yours!")
        if streak:
            detail = ngettext("Streak: {count} day", "Streak: {count} days", streak)
    return News(Rank.CROWN, headline, detail, emblem_picture("big-crown", 120))


def new_title(rating: Rating) -> News:
    headline = _("New title: {title}", title=title_of(rating))
    detail = _("Your rating has risen to {points}.", points=number(rating.points))
    return _news(Rank.NEW_TITLE, headline, detail, "hundred-wins")


def trophies(earned: Sequence[Trophy]) -> News:
    medals = [trophy_picture(each, MEDAL_WIDTH) for each in earned[-_MOST_MEDALS:]]
    names = [trophy_words(each)[0] for each in earned]
    if len(earned) == 1:
        headline = _("New trophy: {name}", name=names[0])
        goal = _("You reached this goal: {task}", task=trophy_words(earned[0])[1])
        return News(Rank.TROPHY, headline, goal, medals[0])
    headline = ngettext("{count} new trophy!", "{count} new trophies!", len(earned))
    return News(
        Rank.TROPHY, headline, "  ·  ".join(names), Row(*medals, align="centre", wraps=False)
    )


def whole_day(day: date) -> News:
    return _news(Rank.WHOLE_DAY, _("You finished the whole day!"), long_date(day), "whole-day")
