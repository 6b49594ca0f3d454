"""The pictures behind the cards, one module for each scene.

Cards cover the top half, so every scene is calm there. A narrow window shows only the middle
quarter of the width, so every scene has something to look at in the low middle.
"""

from tables import card_room, garden, lake, night, seaside, snow, wood

SCENES = {
    "wood": wood.paint,
    "lake": lake.paint,
    "seaside": seaside.paint,
    "snow": snow.paint,
    "garden": garden.paint,
    "card-room": card_room.paint,
    "night": night.paint,
}
