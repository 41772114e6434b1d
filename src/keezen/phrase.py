"""Something to say, in no language yet."""


class Phrase:
    """`key` names a text in the locales. A value for a placeholder may itself be a phrase."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and vars(self) == vars(other)

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, **{self.values!r})"
