"""A season whose every number was worked out apart from the code.

A pawn home is 2 points, first home 10, a win 10 and the joker 25. Gijs is a guest.
"""

MEMBERS = ["Anna", "Bert", "Cor", "Dien", "Eef", "Fons"]
NAMES = {name[0]: name for name in (*MEMBERS, "Gijs")}

# Each round: the four seats and then the joker, the pawns home, and the seat that was first.
EVENINGS = [
    [("ABCDE", "4241", 0), ("EABCD", "3120", None)],
    [("ACBF", "2434", 3), ("AFCB", "4123", 0)],
    [("BADG", "4340", 0), ("ABGD", "1123", None)],
    [("ABCD", "4042", 2), ("ACDB", "2313", None)],
    [("BCEDA", "1424", 3), ("ADECB", "3232", None)],
    [("ACEF", "0213", None), ("AEFC", "2424", 1)],
    [("ABDE", "4343", 0), ("ADBE", "1402", 1)],
]

# The sum of the best 5, with at least 3 for a place: place, name, total, attended, evenings.
TABLE = [
    "1 Anna 135 7 30 22 (8) 22 31 (4) 30",
    "2 Dien 125 5 27 – 24 6 32 – 36",
    "3 Cor 118 5 18 22 – 34 22 22 –",
    "4 Bert 83 6 8 12 30 6 27 – (6)",
    "5 Eef 81 4 31 – – – 10 30 10",
    "– Fons 40 2 – 30 – – – 10 –",
]
