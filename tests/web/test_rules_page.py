import re
from pathlib import Path

import pytest

from keezen.i18n.texts import LANGUAGES, texts_in
from keezen.referee.examples import EXAMPLES
from keezen.rules.refusals import REASONS
from keezen.web.learning.rules import rules_in
from keezen.web.learning.scene_shapes import scene_shape
from keezen.web.rendering.refusals import _RULES

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
IDS = re.findall(r"^### (\S+)$", MANUAL, re.MULTILINE)


def shown(rule, name):
    return scene_shape(EXAMPLES[rule][name], texts_in("en"))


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


def test_a_refusal_and_a_lost_card_reach_the_page():
    assert shown("end", "bell")["refusal"] == "The game is over."
    assert [card["lost"] for card in shown("thrown-is-thrown", "card")["hand"]] == [True, False]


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
