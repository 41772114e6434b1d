import re
from pathlib import Path

import pytest

from keezen import IllegalMove, Position
from keezen.i18n.texts import LANGUAGES, texts_in
from keezen.rules.refusals import REASONS
from keezen.web.learning.examples import EXAMPLES, Play
from keezen.web.learning.rules import rules_in
from keezen.web.learning.scenes import scene
from keezen.web.rendering.refusals import _RULES

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
IDS = re.findall(r"^### (\S+)$", MANUAL, re.MULTILINE)
PLAYS = [
    (rule, name)
    for rule, examples in EXAMPLES.items()
    for name, example in examples.items()
    if isinstance(example, Play)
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
    return scene(EXAMPLES[rule][name], texts_in("en"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_has_its_anchor_its_words_and_an_example(server, language):
    page = server.http.get("/rules", headers={"Accept-Language": language}).text
    assert re.findall(r'<section id="([^"]+)"', page) == IDS
    assert {*_RULES.values(), *(reason.partition(".")[0] for reason in REASONS)} <= set(IDS)
    assert all(rule.official and rule.scenes for rule in rules_in(texts_in(language)))
    captions = {f"example.{rule}.{name}" for rule in EXAMPLES for name in EXAMPLES[rule]}
    assert set(texts_in(language).section("example")) == captions


def test_both_languages_have_rulings_where_the_manual_has():
    sections = dict(zip(IDS, re.split(r"^### \S+$", MANUAL, flags=re.MULTILINE)[1:], strict=True))
    dutch, english = (
        {rule.id: len(rule.rulings) for rule in rules_in(texts_in(language))}
        for language in ("nl", "en")
    )
    assert dutch == english
    assert {rule for rule in IDS if dutch[rule]} == {rule for rule in IDS if "°" in sections[rule]}


@pytest.mark.parametrize(("rule", "name"), [play for play in PLAYS if play not in REFUSED])
def test_the_motions_of_an_allowed_example_lead_to_its_end(rule, name):
    example = shown(rule, name)
    motions = [motion for move in example["moves"] for motion in move]
    pawns = [list(squares) for squares in example["before"]]
    for motion in motions:
        pawns[motion["colour"]].remove(motion["path"][0])
        pawns[motion["colour"]].append(motion["path"][-1])
    assert example["refusal"] is None
    assert list(map(sorted, pawns)) == list(map(sorted, example["after"]))
    assert [one["colour"] for one in motions if one["kind"] == "hit"] == HITS.get((rule, name), [])


@pytest.mark.parametrize(("rule", "name"), REFUSED)
def test_a_refused_example_gives_the_engines_reason_and_marks_the_square(rule, name):
    play, example = EXAMPLES[rule][name], shown(rule, name)
    with pytest.raises(IllegalMove) as refusal:
        play.start.played(play.moves[0])
    assert (refusal.value.reason, example["stop"]["square"]) == REFUSED[rule, name]
    assert example["refusal"] == texts_in("en").why(refusal.value)
    assert example["after"] == example["before"]


def test_a_stopped_pawn_walks_up_to_what_stops_it():
    assert shown("start-square", "forward")["moves"][0][0]["path"] == (12, 13, 14, 15)
    assert shown("start-square", "backward")["moves"][0][0]["path"] == (19, 18, 17)
    assert shown("no-extra-lap", "too-far")["moves"][0][0]["path"][-1] == 67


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
    assert [card["lost"] for card in shown("thrown-is-thrown", "card")["hand"]] == [True, False]
    assert [card["lost"] for card in shown("thrown-is-thrown", "hand")["hand"]] == [True] * 3


def test_the_last_pawn_wins():
    play = EXAMPLES["end"]["win"]
    state = play.start.played(play.moves[0])
    assert (state.result.winner, state.position) == ("red", Position(shown("end", "win")["after"]))


def test_three_deals_use_the_whole_pack_and_the_dealer_moves_on():
    deals = [shown("deal", name)["rows"] for name in EXAMPLES["deal"]]
    assert [len(rows[0]["cards"]) for rows in deals] == [5, 4, 4, 5]
    assert [row["seat"] for rows in deals for row in rows if row["note"]] == [0, 1, 2, 3]
    assert len({card["id"] for rows in deals[:3] for row in rows for card in row["cards"]}) == 52


def test_the_points_add_up():
    assert [row["total"] for row in shown("points", "win")["rows"]] == ["30", "10", "40", "5"]
    assert [row["total"] for row in shown("points", "bell")["rows"]] == ["30", "15", "5", "10"]


def test_the_draw_fills_tables_by_rank_and_moves_the_jokers_on():
    tables = shown("draw", "twelve")["rows"]
    assert [{card["rank"] for card in row["cards"]} for row in tables] == [{"K"}, {"A"}, {"8"}]
    first, second = (shown("joker", name)["rows"][-1]["note"] for name in ("first", "second"))
    assert len({*first.split(", "), *second.split(", ")}) == 4
