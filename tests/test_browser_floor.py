"""The linter that holds the pages to old phones finds what would break on them."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
_LINT = """
import { readFileSync } from "node:fs";
import { ESLint } from "eslint";
const eslint = new ESLint();
const found = [];
for (const [kind, code] of JSON.parse(readFileSync(0, "utf8"))) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/sample.${kind}` });
  found.push(messages.map(({ message }) => message).join(" "));
}
console.log(JSON.stringify(found));
"""

# A sample, and the words of the complaint about it.
TOO_NEW = [
    ("css", "a { --square: calc(100cqw / 17); }", "unit cqw is missing from Safari on iOS 15.4"),
    ("css", "a { font-size: min(1em, .5cqh); }", "unit cqh"),
    ("css", "a { container-type: size; }", "container-type"),
    ("css", "@container (max-width: 1rem) { a { top: 0; } }", "@container"),
    ("css", "a { user-select: none; }", "user-select"),
    ("css", "a { text-size-adjust: 100%; }", "text-size-adjust"),
    ("css", "a { hyphens: auto; }", "hyphens"),
    ("css", "a { mask-image: none; }", "mask-image is missing from Chrome Android 105"),
    ("css", "a { height: 100dvh; }", "unit dvh"),
    ("css", "a { overflow: clip; }", "overflow: clip"),
    ("css", 'a::after { content: "x" / ""; }', "Alternative text"),
    ("css", "a { color: color-mix(in srgb, red, blue); }", "color-mix()"),
    ("css", "a { b { top: 0; } }", "Nesting"),
    ("css", "@media (width > 1px) { a { top: 0; } }", "range"),
    ("css", "a:user-invalid { top: 0; }", ":user-invalid"),
    ("css", "a:not(:has(> :not(:empty))) { top: 0; }", "inside :has() is missing from Safari"),
    ("js", "document.forms[0].requestSubmit();", "requestSubmit is missing from Safari"),
    ("js", "[].toSorted();", "toSorted"),
    ("js", "Object.groupBy([], String);", "Object.groupBy"),
    ("js", "AbortSignal.timeout(1);", "AbortSignal.timeout"),
    ("js", "navigator.vibrate(1);", "vibrate"),
    ("js", "requestIdleCallback(String);", "requestIdleCallback"),
    ("js", "/(?<=a)b/;", "Lookbehind"),
    ("js", "/a/v;", "Parsing error"),
    ("js", "class A { static {} }", "static block"),
    ("html", "<p {% if a %}hidden{% endif %} popover>{{ b }}</p>", "<p popover>"),
    ("html", "<search></search>", "<search>"),
]
FINE = [
    ("css", "a:has(b) { -webkit-user-select: none; user-select: none; translate: 1px; }"),
    ("css", 'a::after { content: "1cqw / 2"; color: #1cab; }'),
    ("js", "navigator.vibrate?.([1].at(-1));"),
    ("html", "<dialog><form method='dialog'></form></dialog>"),
]


@pytest.mark.slow
def test_what_is_too_new_is_named_and_the_rest_passes():
    samples = [sample[:2] for sample in TOO_NEW + FINE]
    command = [shutil.which("node"), "--input-type=module", "--eval", _LINT]
    said = subprocess.check_output(command, cwd=ROOT, input=json.dumps(samples), text=True)
    found = dict(zip(samples, json.loads(said), strict=True))
    assert [
        (code, found[kind, code]) for kind, code, words in TOO_NEW if words not in found[kind, code]
    ] == []
    assert [found[sample] for sample in FINE] == [""] * len(FINE)
