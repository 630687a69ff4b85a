"""What the house scored at easy, normal and hard, by mode and table.

tests/helpers/house_scores.py plays the games and writes this file.
"""

SCORES = {
    ("classic", ""): (4, 30, 48),
    ("expedition", ""): (703, 1274, 3613),
}
