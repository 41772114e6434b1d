"""Joins ES modules and all that they import into one module.

Each becomes a function that runs once, in the order in which a browser would run it, and returns
its exports. That is the same thing only for the forms below, so any other form is refused.
"""

import posixpath
import re
from collections.abc import Callable, Iterable

_IMPORT = re.compile(r'^import \{([\w\s,]*)\} from "(\.[\w./-]+)";$', re.MULTILINE)
# Not `let`, because an importer would keep its first value.
_EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(
    r"^(?:import|export)\b.*"
    r"|^(?![ ]*(?:/?\*|//)).*\bimport(?:\(|\.meta).*"
    r"|^(?:(?:const|let) [^=]*= |for )?await\b.*",
    re.MULTILINE,
)


class CannotJoinError(Exception):
    pass


def join_modules(entries: Iterable[str], read: Callable[[str], str]) -> str:
    """Names are paths from one folder, and `read` gives the source for each."""
    variables: dict[str, str] = {}
    parts: list[str] = []

    def add(name: str, importers: tuple[str, ...]) -> str:
        def take(found: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
            names = re.sub(r"\s+as\s+", ": ", found[1])
            return f"const {{{names}}} = {add(other, (*importers, name))};"

        if name in importers:
            raise CannotJoinError(f"Imports go round: {' > '.join((*importers, name))}")
        if name not in variables:
            source = _IMPORT.sub(take, read(name))
            exports = ", ".join(found[2] for found in _EXPORT.finditer(source))
            body = _EXPORT.sub(r"\1", source).replace("export {};", "")
            if other_form := _OTHER_FORM.search(body):
                raise CannotJoinError(f"{name} has a form that cannot be joined: {other_form[0]}")
            variables[name] = variable = "$" + re.sub(r"\W", "_", name)
            parts.append(f"const {variable} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n")
        return variables[name]

    for entry in entries:
        add(entry, ())
    return "".join(parts)
