"""The names in the rows of a layout, put together from the columns that hold their parts."""

from itertools import zip_longest
from typing import NamedTuple

from keezen.sheets.lists import non_names
from keezen.sheets.lists.layout import Layout, Role
from keezen.sheets.lists.markers import Item, items_of, unescaped
from keezen.sheets.lists.vocabulary import SALUTATIONS


class Person(NamedTuple):
    """The columns of one name. A whole name is all in `first`."""

    first: int | None
    particle: int | None = None
    surname: int | None = None
    shares_surname: bool = False


def people_in(layout: Layout) -> list[Person]:
    """The second first name goes with the second surname, or with the only one."""
    firsts, surnames = layout.columns(Role.FIRST_NAME), layout.columns(Role.SURNAME)
    particles, ends = layout.columns(Role.PARTICLE), surnames or firsts
    if len(particles) != len(ends):
        ends = [min(ends, key=lambda end: abs(end - column)) for column in particles if ends]
    particle_before = dict[int | None, int](zip(ends, particles, strict=False))
    is_shared = len(surnames) == 1 and len(firsts) > 1
    people = [Person(column) for column in layout.columns(Role.NAME)]
    for first, surname in zip_longest(firsts, surnames * len(firsts) if is_shared else surnames):
        particle = particle_before.get(first if surname is None else surname)
        people.append(Person(first, particle, surname, is_shared))
    people.sort(key=lambda person: person.first or 0)
    return people + [Person(column) for column in layout.columns(Role.PARTNER)]


def names_of(person: Person, layout: Layout) -> list[Item]:
    """One for each row."""
    names = [_joined(person, row.cells) for row in layout.rows]
    if layout.literal:
        return [Item("", name) for name in names]
    items = {i: Item("", unescaped(name)) for i, name in enumerate(names) if name}
    cleaned = dict(zip(items, items_of([names[i] for i in items]), strict=True))
    # A cell is taken as it is, unless the column is a numbered list or the cell says more.
    is_list = sum(bool(item.marker and item.text) for item in cleaned.values()) * 2 > len(items)
    items |= {i: item for i, item in cleaned.items() if is_list or item.remark or item.signs}
    return [items.get(index, Item("", "")) for index in range(len(names))]


def _joined(person: Person, cells: dict[int, str]) -> str:
    if person.surname is None and person.particle is None:
        whole = "" if person.first is None else cells.get(person.first, "")
        return "" if non_names.is_blank(whole) else whole
    parts = ("" if column is None else cells.get(column, "") for column in person[:3])
    first, particle, surname = ("" if non_names.is_blank(part) else part for part in parts)
    # A formula that points at an empty cell gives 0.
    particle, surname = ("" if part == "0" else part for part in (particle, surname))
    if particle.casefold().rstrip(".") in SALUTATIONS:
        particle = ""
    if not first and (person.shares_surname or not surname):
        return ""
    if surname.casefold().startswith(f"{particle.casefold()} "):
        particle = ""
    joint = "" if particle.casefold() in ("d'", "l'", "d’", "l’") else " "
    return " ".join(f"{first} {particle}{joint}{surname}".split())
