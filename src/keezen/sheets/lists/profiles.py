"""What a column looks like, going by its cells."""

from collections import Counter
from itertools import permutations

from keezen.sheets.lists import asides
from keezen.sheets.lists.body import Body, Recipe
from keezen.sheets.lists.kinds import NAMING, UNFAMILIAR, Kind, kind_of
from keezen.sheets.lists.markers import items_of

_SAMPLE = 200
_WIDEST = 200
# How well two columns fit as one name is a sum of shares of cells, and of these.
_SIDE_BY_SIDE = 0.5
_IN_SPOKEN_ORDER = 0.2
_CLEAR_LEAD = 0.3


class Profile:
    def __init__(self, cells: list[str]) -> None:
        self._counts = Counter(kind_of(item.text) for item in items_of(cells))
        self._size = len(cells)
        self.kind = self._kind(repeats=len(cells) >= 3 * len(set(cells)))

    def share(self, *kinds: Kind) -> float:
        return sum(self._counts[kind] for kind in kinds) / self._size

    def _kind(self, *, repeats: bool) -> Kind:
        for kind in (Kind.PARTICLE, Kind.DATA, Kind.PLACE):
            if self.share(kind) > 0.5:
                return kind
        if self.share(Kind.PERSON) >= 0.25 and self.share(Kind.PERSON, Kind.WORDS) >= 0.5:
            return Kind.PERSON
        best, second, *_ = sorted((*NAMING, Kind.PLACE), key=self.share, reverse=True)
        if self.share(best) >= max(0.25, 2 * self.share(second)):
            return best if best in (Kind.FIRST_NAME, Kind.SURNAME) else Kind.WORD
        if repeats and not self.share(*NAMING):
            return Kind.DATA
        return max(UNFAMILIAR, key=self.share)


def profiles_of(body: Body, ignored: frozenset[int] = frozenset()) -> dict[int, Profile]:
    cells: dict[int, list[str]] = {}
    for row in body.rows:
        for column, cell in row.cells.items():
            if column not in ignored and column < _WIDEST:
                sample = cells.setdefault(column, [])
                if len(sample) < _SAMPLE and not asides.is_blank(cell):
                    sample.append(cell)
    return {column: Profile(cells[column]) for column in sorted(cells) if cells[column]}


def split_names(profiles: dict[int, Profile], particle: int | None) -> list[Recipe]:
    """The likeliest columns of a first name and a surname. More than one recipe is a doubt."""

    def fit(recipe: Recipe) -> float:
        columns = recipe.columns
        first, surname = profiles[columns[0]], profiles[columns[-1]]
        return (
            first.share(Kind.FIRST_NAME)
            - first.share(Kind.SURNAME, Kind.PLACE)
            + surname.share(Kind.SURNAME)
            - surname.share(Kind.FIRST_NAME)
            + _SIDE_BY_SIDE * (len(columns) - 1) * (max(columns) - min(columns) < len(columns))
            + _IN_SPOKEN_ORDER * (particle is not None and columns == sorted(columns))
        )

    recipes = [Recipe((first,), particle, last) for first, last in permutations(profiles, 2)]
    recipes.sort(key=fit, reverse=True)
    return [recipe for recipe in recipes[:4] if fit(recipe) > fit(recipes[0]) - _CLEAR_LEAD]
