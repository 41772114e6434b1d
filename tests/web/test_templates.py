from pathlib import Path

import keezen.web

TEMPLATES = sorted(Path(keezen.web.__file__).with_name("templates").rglob("*.html"))


def test_templates_are_wrapped_like_other_code():
    lines = [line for path in TEMPLATES for line in path.read_text(encoding="utf-8").splitlines()]
    assert len(lines) > 1000
    assert [line for line in lines if len(line) > 100] == []
