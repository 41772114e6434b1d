"""The referee's values as JSON in the reader's language."""

from typing import Any

from pydantic.alias_generators import to_camel

from keezen.i18n.texts import Texts
from keezen.phrase import Phrase
from keezen.rules.cards import Card
from keezen.rules.move import Move
from keezen.rules.refusals import IllegalMove
from keezen.web.rendering.shapes import card_shape


def worded(value: Any, t: Texts) -> Any:
    match value:
        case Phrase():
            # It may begin with a phrase that elsewhere stands in the middle of a sentence.
            sentence = t(value)
            return sentence[0].upper() + sentence[1:]
        case IllegalMove():
            return t.why(value)
        case Card():
            return card_shape(value)
        case Move():
            return str(value)
        case tuple() if hasattr(value, "_asdict"):
            return {to_camel(name): worded(field, t) for name, field in value._asdict().items()}
        case tuple() | list():
            return [worded(item, t) for item in value]
    return value
