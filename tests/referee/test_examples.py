import pytest

from keezen import IllegalMove, Position
from keezen.referee.examples import EXAMPLES, Script
from keezen.referee.scenes import played_out

PLAYS = [
    (rule, name)
    for rule, examples in EXAMPLES.items()
    for name, example in examples.items()
    if isinstance(example, Script)
]
REFUSED = {
    ("enter", "king-walks"): ("enter.king-only-enters", 4),
    ("four", "into-home"): ("four.into-home", 65),
    ("four", "out-of-home"): ("four.at-home", 67),
    ("seven", "short"): ("seven.distance", 7),
    ("jack", "their-start"): ("start-square.no-swap", 16),
    ("start-square", "forward"): ("start-square.blocked", 16),
    ("start-square", "backward"): ("start-square.blocked", 16),
    ("start-square", "occupied"): ("start-square.occupied", 0),
    ("home-order", "blocked"): ("home-order.blocked", 65),
    ("no-extra-lap", "too-far"): ("no-extra-lap.overshoot", 61),
    ("partner", "too-early"): ("partner.too-early", 3),
    ("end", "bell"): ("end.over", 64),
}
HITS = {
    ("turn", "forced"): [0],
    ("seven", "hits"): [1],
    ("hit", "opponent"): [1],
    ("hit", "partner"): [2],
    ("hit", "entering"): [1],
    ("start-square", "foreign"): [3],
}


def shown(rule, name):
    return played_out(EXAMPLES[rule][name])


@pytest.mark.parametrize(("rule", "name"), [play for play in PLAYS if play not in REFUSED])
def test_the_motions_of_an_allowed_example_lead_to_its_end(rule, name):
    example = shown(rule, name)
    motions = [motion for move in example.moves for motion in move]
    pawns = [list(squares) for squares in example.before]
    for motion in motions:
        pawns[motion.colour].remove(motion.path[0])
        pawns[motion.colour].append(motion.path[-1])
    assert example.refusal is None
    assert list(map(sorted, pawns)) == list(map(sorted, example.after))
    assert [one.colour for one in motions if one.kind == "hit"] == HITS.get((rule, name), [])


@pytest.mark.parametrize(("rule", "name"), REFUSED)
def test_a_refused_example_gives_the_engines_reason_and_marks_the_square(rule, name):
    play, example = EXAMPLES[rule][name], shown(rule, name)
    with pytest.raises(IllegalMove) as refusal:
        play.start.played(play.moves[0])
    assert (refusal.value.reason, example.stop.square) == REFUSED[rule, name]
    assert example.refusal.args == refusal.value.args
    assert example.after == example.before


def test_a_stopped_pawn_walks_up_to_what_stops_it():
    assert shown("start-square", "forward").moves[0][0].path == (12, 13, 14, 15)
    assert shown("start-square", "backward").moves[0][0].path == (19, 18, 17)
    assert shown("no-extra-lap", "too-far").moves[0][0].path[-1] == 67


@pytest.mark.parametrize(
    ("rule", "name", "only_move"),
    [
        ("turn", "forced", True),
        ("fold", "waiting", True),
        ("fold", "blocked", True),
        ("thrown-is-thrown", "card", False),
        ("thrown-is-thrown", "hand", False),
    ],
)
def test_what_is_called_forced_is_forced_and_a_slip_is_not(rule, name, only_move):
    play = EXAMPLES[rule][name]
    assert (list(play.start.legal_moves) == play.moves) == only_move


def test_a_slip_costs_the_card_or_the_hand():
    assert [lost for _, lost in shown("thrown-is-thrown", "card").hand] == [True, False]
    assert [lost for _, lost in shown("thrown-is-thrown", "hand").hand] == [True] * 3


def test_the_last_pawn_wins():
    play = EXAMPLES["end"]["win"]
    state = play.start.played(play.moves[0])
    assert (state.result.winner, state.position) == ("red", Position(shown("end", "win").after))
