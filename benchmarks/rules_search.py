"""How often the rules search is right: `python benchmarks/rules_search.py [DIR]...`.

A folder holds `nl.txt` and `en.txt`. A line names the rules that answer its question, or "-" if
none does. Those in `questions` are model-written and model-labelled. Never tune the search on them.
"""

import sys
from pathlib import Path

from keezen.i18n.texts import LANGUAGES, texts_in
from keezen.referee.examples import EXAMPLES
from keezen.web.learning.rule_search import search_in, texts_about
from keezen.web.learning.search_terms import Vocabulary


def measure(folder: Path, language: str) -> None:
    t = texts_in(language)
    phrasings = [text for rule in EXAMPLES for text in texts_about(rule, t)]
    vocabulary = Vocabulary(t, phrasings)
    known = {frozenset(vocabulary.terms(text)) for text in phrasings}
    counts: dict[str, list[bool]] = {}
    for line in (folder / f"{language}.txt").read_text(encoding="utf-8").splitlines():
        labels, _, question = line.partition(": ")
        found, right = search_in(t).find(question), set(labels.split("|"))
        if labels == "-":
            passed = found.fit != "good"
            outcomes = {"admits that no rule answers": passed}
        else:
            passed = bool(right & set(found.rules[:1]))
            outcomes = {
                "right rule first": passed,
                "right rule first, with no doubt shown": passed and found.fit == "good",
                "right rule among those found": bool(right & set(found.rules)),
            }
            if frozenset(vocabulary.terms(question)) not in known:
                outcomes["right rule first, where no phrasing has the same terms"] = passed
        for outcome, holds in outcomes.items():
            counts.setdefault(outcome, []).append(holds)
        if not passed:
            print(f"  missed {line} -> {found.fit} {found.rules}")
    for outcome, results in counts.items():
        print(f"{language}: {outcome}: {sum(results)} of {len(results)}")


if __name__ == "__main__":
    ours = sorted(Path(__file__).with_name("questions").iterdir())
    for folder in list(map(Path, sys.argv[1:])) or ours:
        print(folder.name)
        for language in LANGUAGES:
            measure(folder, language)
