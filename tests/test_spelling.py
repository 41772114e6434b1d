import pytest

from keezen.spelling import is_respelling

SAME = """Ana/Anna, Anna/Anna de Vries, Bret/Bert, Zoe/ZOË, Jan Jansen/Jan Janssen, Jan (3)/Jan,
A. de Vries/Anna de Vries, Anna V./Anna de Vries, Anne Marie/Annemarie, Marian/Marjan"""
OTHER = """Anna/Hans, Ans/Hans, Anna/Anne, Piet/Riet, Tim/Tom, Bart/Bert, Simon/Simone, Jan/Janneke,
Jan de Vries/Jos de Vries, Anna Bos/Anna Smit, Anna/Hans voor Anna, A/Anna, Anna/?, 🙂/🙃,
Lid 101/Lid 1001, Jan (3)/Jan (7), Jan Bos sr./Jan Bos jr."""


@pytest.mark.parametrize(("pairs", "expected"), [(SAME, True), (OTHER, False)], ids=["yes", "no"])
def test_a_better_spelling_is_told_from_another_person(pairs, expected):
    for pair in pairs.split(","):
        one, other = pair.strip().split("/")
        assert is_respelling(one, other) == is_respelling(other, one) == expected, pair
