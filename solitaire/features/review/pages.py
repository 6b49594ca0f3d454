"""The one thing that the review has to say at each position of a game."""

from typing import NamedTuple

from solitaire.features.progress.causes import conclusion_parts
from solitaire.features.review import words
from solitaire.klondike.game import Game
from solitaire.solver.judging.evidence import (
    Evidence,
    evidence_for,
    evidence_of_missed,
    importance,
    winning_choice,
)
from solitaire.solver.judging.findings import Finding, findings, way_on
from solitaire.solver.judging.habits import Habit, habit_for_missed, habit_for_mistake
from solitaire.solver.judging.missed import Idea
from solitaire.solver.judging.values import Analysis, Cause, Judgement, Stage
from solitaire.solver.verdict import Verdict
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.moves import report_text, spaced


class Page(NamedTuple):
    headline: str
    played: str = ""
    reason: str = ""
    advice: str = ""
    symbol: str = ""  # of its mark on the timeline, if it has one
    tone: str = "text"
    evidence: Evidence = Evidence()
    judgement: Judgement | None = None
    habit: Habit | None = None  # whose chapter teaches what was missed


def marked_pages(game: Game, analysis: Analysis) -> dict[int, Page]:
    """By the moves made before each, in order. There are none until the cause is known."""
    if analysis.stage in (Stage.FINDING, Stage.JUDGING):
        return {}
    pages = {each.move - 1: _finding_page(game, analysis, each) for each in findings(analysis)}
    pages.setdefault(result_at(game, analysis), _result_page(game, analysis))
    return dict(sorted(pages.items()))


def result_at(game: Game, analysis: Analysis) -> int:
    """Where the review tells how the game was decided."""
    review = analysis.review
    return review.first_lost - 1 if review.proved and review.first_lost else game.cursor


def plain_page(game: Game, analysis: Analysis, made: int) -> Page:
    if analysis.stage is Stage.FINDING:
        return Page(_("Looking through the game…"))
    if analysis.stage is Stage.JUDGING:
        return Page(
            _("Was move {number} a mistake, or bad luck?", number=analysis.review.first_lost)
        )
    headline = {
        Verdict.WINNABLE: _("The game could still be won here."),
        Verdict.UNWINNABLE: _("The game could not be won from here."),
        Verdict.UNKNOWN: _("It is not known if the game could be won here."),
    }[analysis.review.verdict_at(made)]
    following = game.moves[made : made + 1]
    position = game.snapshots[made].position
    return Page(headline, report_text(position, *following) if following else "")


def _finding_page(game: Game, analysis: Analysis, finding: Finding) -> Page:
    before, move = game.snapshots[finding.move - 1].position, game.snapshots[finding.move].move
    win = analysis.review.moves if finding.move - 1 == analysis.review.last_winnable else ()
    evidence = evidence_for(finding, before, move, win)
    reason, habit = words.explanation(finding), None
    if finding.judgement and finding.judgement.why:
        reason = spaced(reason, words.buried_text(before, move, finding.judgement.why))
        advice = words.better_text(before, move, evidence.line, evidence.needy)
        habit = habit_for_mistake(before, move, finding.judgement.why)
        mark = ("close", "bad") if finding.lost_the_game else ("warning", "gold")
    else:
        is_luck, choice = finding.cause is Cause.LUCK, winning_choice(before, move, win)
        advice = words.choice_text(before, choice, is_luck=is_luck)
        if unlucky := finding.unlucky:
            need = importance(before, move, unlucky, choice.card)
            reason = spaced(reason, words.importance_text(unlucky.card, need))
        mark = ("die", "text") if is_luck else ("question", "muted")
    headline, played = words.headline(finding), report_text(before, move)
    return Page(headline, played, reason, advice, *mark, evidence, finding.judgement, habit)


def _result_page(game: Game, analysis: Analysis) -> Page:
    review = analysis.review
    headline, more = conclusion_parts(review, game.record)
    if missed := way_on(analysis, game.record):
        idea, advice = words.idea_name(missed.idea), words.idea_text(game.position, missed)
        evidence = evidence_of_missed(missed, game.position, review.moves)
        mark = ("check", "good") if missed.idea is Idea.PLAY_ON else ("hint", "gold")
        return Page(
            headline, "", idea, advice, *mark, evidence, None, habit_for_missed(missed.idea)
        )
    if game.is_won:
        return Page(headline, "", words.tally(analysis), "", "trophy", "gold")
    return Page(headline, "", more, "", "die" if review.proved else "question")
