"""What the house scored at easy, normal and hard, by mode and table.

tests/helpers/house_scores.py plays the games and writes this file.
"""

SCORES = {
    ("battle", "pillars"): (2619, 7353, 7753),
    ("battle", "gates"): (2719, 6968, 10881),
    ("battle", "crossfire"): (2679, 6902, 7594),
    ("battle", "citadel"): (2672, 5818, 8535),
    ("battle", "lanes"): (2682, 8570, 10802),
    ("battle", "outposts"): (2648, 5316, 10800),
    ("battle", "hourglass"): (2560, 6422, 6663),
    ("battle", "labyrinth"): (2510, 7186, 9425),
}
