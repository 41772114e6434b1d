from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keezen.i18n.texts import LANGUAGES, texts_in
from keezen.referee.examples import EXAMPLES
from keezen.web.learning.rule_search import search_in

EVERYDAY = {
    "ik kan niet": "fold",
    "ik kan niet lopen": "fold",
    "ik kan niet spelen": "fold",
    "hoe kom ik op het bord": "enter",
    "mag ik over een pion heen": "hit",
    "twee pionnen op hetzelfde vak": "hit",
    "moet ik spelen als ik kan": "turn",
    "nog een rondje lopen": "no-extra-lap",
    "Mag ik mijn eigen pion slaan?": "hit",
    "achteruit het thuishonk in": "four",
    "wie begint?": "turn",
}


def find(question, language="nl"):
    return search_in(texts_in(language)).find(question)


@pytest.mark.parametrize(("question", "rule"), EVERYDAY.items())
def test_an_everyday_question_finds_its_rule(question, rule):
    found = find(question)
    assert (found.fit, found.rules[0]) == ("good", rule)


@pytest.mark.parametrize(
    ("word", "rule"),
    [
        ("SPLITSEN", "seven"),
        ("splitste", "seven"),
        ("Dáme", "walk"),
        ("blokade", "start-square"),
        ("achteruitlopen", "four"),
        ("inlev", "fold"),
    ],
)
def test_case_accents_endings_slips_compounds_and_half_words_do_not_matter(word, rule):
    assert find(word).rules[0] == rule


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_rule_is_found_by_its_title(language):
    titles = [texts_in(language)(f"rule.{rule}.title") for rule in EXAMPLES]
    assert [find(title, language).rules[0] for title in titles] == list(EXAMPLES)


def test_it_admits_that_no_rule_answers():
    assert find("zonnebloem") == find("?") == find("sunflower", "en") == ("none", [])
    assert find("mag ik overleggen met mijn maat").fit == "weak"
    assert find("may I talk to my partner", "en").fit == "weak"


@given(st.text(max_size=300), st.sampled_from(LANGUAGES))
def test_any_text_gets_an_answer(text, language):
    found = find(text, language)
    assert set(found.rules) <= set(EXAMPLES)
    assert bool(found.rules) == (found.fit != "none")


def test_questions_asked_at_once_do_not_disturb_each_other():
    questions = ["splitste", "geruilde pionnetjes", "blokkerende tegenstanders"] * 100
    alone = list(map(find, questions))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(find, questions)) == alone


def test_the_server_searches_in_the_readers_language(server):
    body, english = {"question": "I can't move"}, {"Accept-Language": "en"}
    found = server.http.post("/page/rules/search", json=body, headers=english).json()
    assert (found["fit"], found["rules"][0]) == ("good", "fold")
