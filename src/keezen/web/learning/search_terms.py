"""Turns a question into terms that do not depend on inflection, synonyms or typing errors."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

import snowballstemmer

from keezen.i18n.texts import Texts
from keezen.names import folded

# A shorter word is one slip away from too many others.
_SHORTEST_MENDED = 4
_SHORTEST_PART = 3
_ALIKE = 0.82
# Whether 14 or 22 people have come, the question is the same.
_HIGHEST_CARD, _LARGE_NUMBER = 12, "13+"


def words_of(text: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d_]+", re.sub("['’`]", "", folded(text)))


class Vocabulary:
    """The words of `texts`, with the language's synonyms and fillers."""

    def __init__(self, t: Texts, texts: Iterable[str]) -> None:
        self._algorithm = t("search.stemmer")
        groups = [words_of(line) for line in t("search.synonyms").splitlines()]
        self._listed = {word: group[0] for group in groups for word in group}
        self._by_stem = {self._stem(word): term for word, term in self._listed.items()}
        self._by_word = dict.fromkeys(words_of(t("search.fillers")), "") | self._listed
        for word in words_of(" ".join(texts)):
            if word not in self._by_word:
                self._by_word[word] = self._by_stem.setdefault(self._stem(word), word)

    def terms(self, text: str) -> list[str]:
        """A word that resembles nothing stays as it is."""
        words = self._joined(words_of(text))
        found = (self._terms(word, at == len(words)) for at, word in enumerate(words, 1))
        return [term for terms in found for term in terms if term]

    def _stem(self, word: str) -> str:
        """A stemmer keeps its word while it works, so threads cannot share one."""
        return str(snowballstemmer.stemmer(self._algorithm).stemWord(word))

    def _joined(self, words: list[str]) -> list[str]:
        """Many people write "er af" and "team mate"."""
        joined: list[str] = []
        for word in words:
            if joined and word.isalpha() and joined[-1] + word in self._listed:
                joined[-1] += word
            else:
                joined.append(word)
        return joined

    def _terms(self, word: str, is_last: bool) -> list[str]:
        if word.isdecimal() and int(word) > _HIGHEST_CARD:
            return [_LARGE_NUMBER]
        if (term := self._known(word)) is not None:
            return [term]
        guess = self._mended(word) or self._parted(word) or (is_last and self._completed(word))
        return guess or [word]

    def _known(self, word: str) -> str | None:
        return self._by_word[word] if word in self._by_word else self._by_stem.get(self._stem(word))

    def _mended(self, word: str) -> list[str]:
        if len(word) < _SHORTEST_MENDED:
            return []
        # The first letter is seldom the wrong one, and "kopen" is no slip for "lopen".
        near = [one for one in self._by_word if one[0] == word[0] and abs(len(one) - len(word)) < 3]
        jumbled = [one for one in near if sorted(one) == sorted(word)]
        best = jumbled or get_close_matches(word, near, 1, _ALIKE)
        return [self._by_word[one] for one in best[:1]]

    def _parted(self, word: str) -> list[str]:
        """Dutch writes "achteruitlopen" as one word, and anybody may miss the space bar."""
        for at in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
            if word[:at] in self._by_word and (rest := self._known(word[at:])) is not None:
                return [self._by_word[word[:at]], rest]
        return []

    def _completed(self, start: str) -> list[str]:
        """The page searches while its reader is still typing."""
        longer = (term for word, term in self._by_word.items() if term and word.startswith(start))
        return list(longer)[:1] if len(start) >= _SHORTEST_PART else []
