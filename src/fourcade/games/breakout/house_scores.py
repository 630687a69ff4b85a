"""What the house scored at easy, normal and hard, by mode and table.

tests/helpers/house_scores.py plays the games and writes this file.
"""

SCORES = {
    ("classic", ""): (11000, 14800, 16000),
    ("campaign", ""): (14400, 29500, 56100),
    ("coop", ""): (20900, 24900, 104225),
}
