"""The rules page, with examples of each rule from the engine, and its search.

The search is imported on first use, because it needs NumPy, which is slow to load and large.
"""

import re
from functools import cache
from typing import NamedTuple

from fastapi import Request, Response

from keezen.i18n.texts import Texts
from keezen.referee.examples import CARD_RULES, EXAMPLES
from keezen.web.learning.scene_shapes import scene_shape
from keezen.web.protection.costs import limited_router
from keezen.web.rendering.shapes import Json
from keezen.web.rendering.templates import render
from keezen.web.routing.bodies import Body
from keezen.web.routing.context import texts_for

router = limited_router(include_in_schema=False)


class Rule(NamedTuple):
    id: str
    title: str
    official: list[str]
    rulings: list[str]
    scenes: list[Json]


class Search(Body):
    question: str


@router.get("/rules")
def rules(request: Request) -> Response:
    from keezen.web.learning.rule_search import LONGEST_QUESTION

    rules = rules_in(texts_for(request))
    return render(request, "rules.html", rules=rules, cards=CARD_RULES, longest=LONGEST_QUESTION)


@router.post("/page/rules/search")
def search(request: Request, body: Search) -> Json:
    from keezen.web.learning.rule_search import search_in

    return search_in(texts_for(request)).find(body.question)._asdict()


@cache
def rules_in(t: Texts) -> list[Rule]:
    return [_rule(rule, t) for rule in EXAMPLES]


def _rule(rule: str, t: Texts) -> Rule:
    sentences = re.split(r"(?<=\.) ", t(f"rule.{rule}.text"))
    return Rule(
        rule,
        title=t(f"rule.{rule}.title"),
        official=[sentence for sentence in sentences if "°" not in sentence],
        rulings=[sentence.replace("°", "") for sentence in sentences if "°" in sentence],
        scenes=[
            scene_shape(example, t) | {"caption": t(f"example.{rule}.{name}")}
            for name, example in EXAMPLES[rule].items()
        ],
    )
