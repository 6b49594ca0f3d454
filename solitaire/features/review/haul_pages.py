"""What the review adds about the money or the cards that a lost game could have brought."""

from solitaire.features.progress.haul_words import (
    cost_text,
    fault_of_cost_text,
    haul_text,
    left_text,
)
from solitaire.features.review import words
from solitaire.features.review.pages import Page
from solitaire.klondike.game import Game
from solitaire.solver.judging.evidence import Evidence
from solitaire.solver.judging.haul import CostlyMove, Haul
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.moves import report_text, spaced


def with_haul(pages: dict[int, Page], game: Game, haul: Haul) -> dict[int, Page]:
    """A page that has its own evidence keeps it, and gains only the figures."""
    end = pages.get(game.cursor, Page(_("You did not win this game."), symbol="info"))
    figures = spaced(haul_text(haul, game.rules), left_text(haul))
    if end.evidence.line:
        end = end._replace(reason=spaced(figures, end.reason))
    elif haul.made < haul.most.cards:
        best = Evidence(haul.most.moves, start=game.snapshots[0].position)
        advice = _("Choose “Show me” to watch the best result. The coach can see every card.")
        end = end._replace(reason=figures, advice=advice, evidence=best)
    else:
        end = end._replace(reason=figures)
    pages = pages | {game.cursor: end}
    if (costly := haul.costliest) and (page := pages.get(costly.move - 1)):
        pages[costly.move - 1] = page._replace(reason=spaced(page.reason, cost_text(costly)))
    elif costly:
        pages[costly.move - 1] = _costly_page(game, costly)
    return dict(sorted(pages.items()))


def _costly_page(game: Game, costly: CostlyMove) -> Page:
    before, move = game.snapshots[costly.move - 1].position, game.snapshots[costly.move].move
    page = Page(cost_text(costly), report_text(before, move), fault_of_cost_text(costly))
    judgement = costly.judgement
    if judgement and judgement.mistake:
        advice = words.better_text(before, move, judgement.better, None)
        evidence = Evidence(judgement.better)
        return page._replace(advice=advice, symbol="warning", tone="gold", evidence=evidence)
    return page._replace(symbol="die" if judgement and judgement.sound else "question")
