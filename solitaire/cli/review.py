"""solitaire review"""

import json
from argparse import Namespace

from solitaire.cli.arguments import CommandError, record_of
from solitaire.features.progress.causes import conclusion_parts
from solitaire.features.progress.haul_words import (
    cost_text,
    fault_of_cost_text,
    haul_text,
    left_text,
)
from solitaire.features.review.words import (
    chances_text,
    explanation,
    headline,
    idea_name,
    idea_text,
    why_text,
)
from solitaire.klondike.notation import format_moves
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Scoring
from solitaire.solver.judging.analyse import analyse
from solitaire.solver.judging.findings import findings, way_on
from solitaire.solver.judging.haul import Haul, is_worth_reviewing, review_haul
from solitaire.solver.judging.judge import judge
from solitaire.solver.judging.values import Analysis, Judgement
from solitaire.ui.words.moves import spaced


def run(flags: Namespace) -> None:
    record = record_of(flags.deal, flags)
    if flags.move and flags.move > len(record.moves):
        raise CommandError(f"there is no move {flags.move}: the game has {len(record.moves)}")
    analysis = analyse(record.opening, record.moves, seconds=flags.seconds, look_further=False)
    judgement = analysis.judgement
    if flags.move and not (judgement and judgement.move == flags.move):
        judgement = judge(record.opening, record.moves, flags.move, seconds=flags.seconds)
    haul = None
    if is_worth_reviewing(record, analysis.review):
        haul = review_haul(record.opening, record.moves, seconds=flags.seconds)
    if flags.json:
        print(json.dumps(_as_json(analysis, judgement) | _haul_as_json(record, haul)))
        return
    _print(record, analysis, judgement, flags.move, haul)
    if haul:
        _print_haul(record, haul)


def _haul_as_json(record: Record, haul: Haul | None) -> dict[str, object]:
    costly = haul.costliest if haul else None
    judgement = costly.judgement if costly else None
    return {
        "cards": record.position.cards_up,
        "most_cards": haul and haul.most._asdict() | {"moves": format_moves(haul.most.moves)},
        "cards_left": haul.left if haul and record.rules.scoring is Scoring.VEGAS else None,
        "costliest": costly
        and {
            "move": costly.move,
            "cards": costly.cards,
            "judgement": judgement
            and judgement._asdict()
            | {
                "played": round(judgement.played, 2),
                "advised": round(judgement.advised, 2),
                "better": format_moves(judgement.better),
            },
        },
    }


def _print_haul(record: Record, haul: Haul) -> None:
    print(spaced(haul_text(haul, record.rules), left_text(haul)))
    if costly := haul.costliest:
        print(spaced(cost_text(costly), fault_of_cost_text(costly)))
        if costly.judgement and costly.judgement.better:
            better = format_moves(costly.judgement.better)
            print(f"Better than {record.moves[costly.move - 1]}: {better}")
    if haul.made < haul.most.cards:
        print(f"The most cards: {format_moves(haul.most.moves)}")


def _as_json(analysis: Analysis, judgement: Judgement | None) -> dict[str, object]:
    review = analysis.review
    return review._asdict() | {
        "proved": review.proved,
        "moves": format_moves(review.moves),
        "cause": analysis.cause,
        "judgement": judgement
        and {
            "move": judgement.move,
            "played": round(judgement.played, 3),
            "advised": round(judgement.advised, 3),
            "mistake": judgement.mistake,
            "better": format_moves(judgement.better),
            "why": why_text(judgement),
        },
    }


def _print(
    record: Record,
    analysis: Analysis,
    judgement: Judgement | None,
    asked: int | None,
    haul: Haul | None,
) -> None:
    review = analysis.review
    losing = next(iter(findings(analysis)), None)
    main, more = conclusion_parts(review, record)
    # Where money was missed, that the deal was impossible does not clear the player.
    if review.first_lost == 0 and haul and (haul.costliest or haul.left):
        more = ""
    print(headline(losing) if losing else spaced(main, more))
    if missed := way_on(analysis, record):
        print(idea_name(missed.idea), idea_text(record.position, missed))
    if review.proved and review.first_lost:
        print(f"It was {record.moves[review.first_lost - 1]}; {review.moves[0]} would have won.")
    if judgement:
        if asked:
            print(f"Move {asked} was {record.moves[asked - 1]}. {why_text(judgement)}")
        elif losing:
            print(explanation(losing))
        print(chances_text(judgement))
        if judgement.better:
            print(f"A better way: {format_moves(judgement.better)}")
    elif asked:
        print(f"Move {asked} could not be judged in time.")
    if review.moves:
        start = f"after move {review.last_winnable}" if review.last_winnable else "the start"
        print(f"A win from {start}: {format_moves(review.moves)}")
