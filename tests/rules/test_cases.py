import json
from pathlib import Path

import pytest

from keezen import Position, Rank
from keezen.rules.choices import choices, ways

LINES = Path(__file__).with_name("cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=lambda c: f"{c['rule']}: {c['claim']}")
def test_case(case):
    position, seat, rank = Position.parse(case["position"]), case["seat"], case["rank"]
    assert {move: str(position.after(seat, move)) for move in case["moves"]} == case["moves"]
    listed = [case["moves"][str(move)] for move in position.moves(seat, rank)]
    assert sorted(listed) == sorted(set(case["moves"].values()))
    offered = ways(choices(position.pawns, seat, Rank(rank)))
    assert {str(move) for move, _ in offered} == set(case["moves"])
