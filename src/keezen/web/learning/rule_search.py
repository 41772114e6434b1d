"""Ranks the rules for a question in a player's own words. docs/rules.md has the method."""

import math
import re
from collections import Counter
from functools import cache
from threading import Lock
from typing import Literal, NamedTuple

import numpy as np

from keezen.i18n.texts import Texts
from keezen.referee.examples import EXAMPLES
from keezen.web.learning.search_terms import Vocabulary

LONGEST_QUESTION = 200
_NO_RULE = "none"
_LABELS = (*EXAMPLES, _NO_RULE)
_PAIR_REACH = 3
_SMOOTHING = 0.8
# A score is near 1 for a question that is just like a rule's phrasings, and near 0 for a stranger.
_SURE, _POSSIBLE, _RUNNER_UP = 0.3, 0.05, 0.25
_MOST_RULES = 3
_LEARNING = Lock()


class Found(NamedTuple):
    """The best rule comes first. Unless the fit is "good", the page says that none may answer."""

    fit: Literal["good", "weak", "none"]
    rules: list[str]


class RuleSearch:
    """A ridge regression from the terms of a text, and pairs of near terms, to its rule."""

    def __init__(self, t: Texts) -> None:
        known = [(text, label) for label in _LABELS for text in texts_about(label, t)]
        self._vocabulary = Vocabulary(t, (text for text, _ in known))
        features = [self._features(text) for text, _ in known]
        counts = Counter(feature for some in features for feature in some)
        self._rarity = {one: _rarity(count, len(known)) for one, count in counts.items()}
        self._unheard_of = _rarity(1, len(known))
        self._columns = {feature: at for at, feature in enumerate(counts)}
        texts = np.array([self._vector(some) for some in features])
        wanted = np.array([[label == one for one in _LABELS] for _, label in known], np.float32)
        likeness = texts @ texts.T + _SMOOTHING * np.eye(len(known), dtype=np.float32)
        self._weights = texts.T @ np.linalg.solve(likeness, wanted)

    def find(self, question: str) -> Found:
        vector = self._vector(self._features(question[:LONGEST_QUESTION]))
        scores = dict(zip(_LABELS, map(float, vector @ self._weights), strict=True))
        no_rule = scores.pop(_NO_RULE)
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:_MOST_RULES]
        best = scores[ranked[0]]
        if best < _POSSIBLE:
            return Found("none", [])
        rules = [rule for rule in ranked if scores[rule] >= max(_POSSIBLE, best * _RUNNER_UP)]
        return Found("good" if best >= max(_SURE, no_rule) else "weak", rules)

    def _features(self, text: str) -> list[str]:
        terms = self._vocabulary.terms(text)
        pairs = (
            " ".join(sorted((term, other)))
            for at, term in enumerate(terms, 1)
            for other in terms[at : at + _PAIR_REACH]
        )
        return list(dict.fromkeys([*terms, *pairs]))

    def _vector(self, features: list[str]) -> np.ndarray:
        """An unknown word counts in the length, so a question about something else scores low."""
        sizes = {
            feature: self._rarity.get(feature, self._unheard_of)
            for feature in features
            if feature in self._rarity or " " not in feature
        }
        vector, length = np.zeros(len(self._columns), np.float32), math.hypot(*sizes.values())
        for feature in sizes.keys() & self._columns.keys():
            vector[self._columns[feature]] = sizes[feature] / length
        return vector


def _rarity(count: int, among: int) -> float:
    return math.sqrt(math.log(1 + among / count))


def texts_about(label: str, t: Texts) -> list[str]:
    texts = re.split("[,\n]", t(f"search.phrasings.{label}"))
    if label != _NO_RULE:
        texts += [t(f"rule.{label}.title"), *re.split("[.;]", t(f"rule.{label}.text"))]
    return [text.strip() for text in texts if text.strip()]


_learnt = cache(RuleSearch)


def search_in(t: Texts) -> RuleSearch:
    """Learning takes a second and much memory, so a hall that asks at once does it only once."""
    with _LEARNING:
        return _learnt(t)
