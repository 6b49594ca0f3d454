"""A challenge's goal as a picture."""

from solitaire.cards import KING, SUITS, Card
from solitaire.features.progress.medals import emblem_picture
from solitaire.klondike.goal import Goal, GoalKind
from solitaire.ui.table.card_images import CardImages
from solitaire.ui.table.card_pictures import fan_picture
from solitaire.ui.widgets.boxes import Row
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import number


def goal_picture(goal: Goal, images: CardImages, height: int) -> Widget:
    cards: list[Card | None]
    match goal.kind:
        case GoalKind.SCORE:
            score = Label(number(goal.score), round(0.36 * height), "gold", bold=True)
            score.is_spoken = False
            star = emblem_picture("high-score", round(0.62 * height))
            star.units = star.units[0], height
            return Row(star, score, gap=2, align="centre", wraps=False)
        case GoalKind.CARD:
            cards = [goal.card]
        case GoalKind.RANK:
            cards = [Card(suit, goal.rank) for suit in SUITS[: goal.count]]
        case GoalKind.UNCOVER:
            cards = [None, None, Card("H", 1)]
        case GoalKind.WIN:
            cards = [Card(suit, KING) for suit in SUITS]
    return fan_picture(images, cards, height)
