"""Joined files, compression, and the preview of a table."""

import re
from pathlib import Path

import pytest

import keezen.web
from keezen.service.table.events import Attended, Deserted, Went
from keezen.service.table.state import Settings
from keezen.web.rendering.modules import CannotJoinError, join_modules
from tests.in_process import client
from tests.servers import bearer
from tests.web.test_templates import TEMPLATES

WEB = Path(keezen.web.__file__).parent


def files_of(page):
    return re.findall(r'"(/static/[^"]+\.(?:css|js))"', page)


def test_every_module_can_be_joined():
    folder = WEB / "static" / "js"
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*.js")]
    joined = join_modules(names, lambda name: (folder / name).read_text(encoding="utf-8"))
    assert len(set(re.findall(r"^const (\$\w+) = ", joined, re.MULTILINE))) == len(names) > 100


def test_a_module_runs_once_and_after_those_that_it_imports():
    sources = {
        "a/main.js": 'import { b as c } from "../b.js";\nimport {\n  d,\n} from "./d.js";\nrun(1);',
        "a/d.js": 'import { b } from "../b.js";\nrun(2);\nexport async function d() {}',
        "b.js": '/** @type {import("./types.js").B} */\nexport const b = run(3);',
    }
    joined = join_modules(["a/main.js", "b.js"], sources.__getitem__)
    assert re.findall(r"run\((\d)\)", joined) == ["3", "2", "1"]
    assert "const { b: c } = $b_js;" in joined
    assert "async function d() {}\nreturn { d };" in joined


@pytest.mark.parametrize(
    "source",
    [
        'import { a } from "./a.js";',
        'import * as b from "./b.js";',
        'import "./b.js";',
        "export let a = 1;",
        "export default 1;",
        'export { b } from "./b.js";',
        'const load = () => import("./b.js");',
        "const here = import.meta.url;",
        "const a = await fetch('/');",
    ],
)
def test_a_form_that_would_change_its_meaning_is_refused(source):
    with pytest.raises(CannotJoinError, match=r"a\.js"):
        join_modules(["a.js"], {"a.js": source}.__getitem__)


def test_templates_write_their_tags_in_the_form_that_is_joined():
    """A script that is left out would run its own copy of each module that it imports."""
    text = "".join(path.read_text(encoding="utf-8") for path in TEMPLATES)
    tags = re.findall(r"<[^<>]*/static/(?:css|js)/[^<>]*>", text)
    assert {re.sub(r"(?<=/)(css|js)/[^\"]+", "…", tag) for tag in tags} == {
        '<link rel="stylesheet" href="/static/…">',
        '<script type="module" src="/static/…">',
    }


def test_a_page_gets_one_style_sheet_and_one_script_with_all_that_it_names(server):
    styles, script = (server.http.get(path) for path in files_of(server.http.get("/").text))
    names = styles.url.path.rpartition("/")[2].removesuffix(".css").split("+")
    assert (names[0], names[-1]) == ("base", "open-tables")
    sheets = (WEB / "static" / "css" / f"{name}.css" for name in names)
    assert styles.text == "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    assert styles.headers["content-type"].startswith("text/css")
    assert script.headers["content-type"].startswith("text/javascript")
    assert all(f"const ${name}_js" in script.text for name in ("front_main", "language", "dom"))


@pytest.mark.parametrize("name", ["css/base.css", "joined/base+cards.css", "joined/language.js"])
def test_static_files_are_kept_for_good_only_under_todays_address(server, name):
    edition = re.search(r'"/static/(@\w+)/', server.http.get("/").text)[1]
    today, other, plain = (
        server.http.get(f"/static/{start}{name}") for start in (f"{edition}/", "@old/", "")
    )
    assert today.text == other.text == plain.text
    assert "immutable" in today.headers["cache-control"]
    assert other.headers["cache-control"] == plain.headers["cache-control"] == "no-cache"


@pytest.mark.parametrize("name", ["", "base+gone.css", "base.js", "base.png", "base+.css", "base"])
def test_a_joined_file_with_an_unknown_part_is_not_found(server, name):
    assert server.http.get(f"/static/joined/{name}").status_code == 404


def test_pages_are_compressed_and_answers_to_a_token_are_not(server):
    table = server.http.post("/api/tables", json={"seats": ["human"] * 4}).json()
    page, mine = server.http.get(f"/t/{table['id']}"), bearer(table["tokens"][0])
    for answer in (page, *map(server.http.get, files_of(page.text))):
        assert answer.headers["content-encoding"] == "gzip"
    plain = server.http.get(page.url, headers={"Accept-Encoding": "identity"})
    assert (plain.text, plain.headers.get("content-encoding")) == (page.text, None)
    names = [f"Speler {number}" for number in range(20)]
    evening = server.http.post("/api/tournaments", json={"name": "NK", "players": names}).json()
    for answer in (
        server.http.post(f"/page/tables/{table['id']}/socket", headers=mine),
        server.http.get(f"/api/tournaments/{evening['id']}/standings"),
    ):
        assert len(answer.content) > 1000
        assert "content-encoding" not in answer.headers


@pytest.mark.anyio
async def test_a_preview_shows_the_table_as_after_arriving_and_stores_nothing(app):
    tables = app.state.site.tables
    table, tokens = await tables.start_game(["human"] * 4, Settings(patience=None))
    left = [Attended(), Went(0), Deserted(tables.ledger.now())]
    before = await tables.ledger.change(table, lambda _: left)
    async with client(app) as http:
        shown = (await http.post(f"/page/tables/{table}/socket", headers=bearer(tokens[0]))).json()
    assert (len(shown["hand"]), shown["deserted"], shown["seats"][0]["away"]) == (5, False, False)
    assert await tables.ledger.read(table) == before


@pytest.mark.anyio
async def test_a_link_that_moves_a_seat_gets_no_preview(app):
    tables = app.state.site.tables
    table, tokens = await tables.start_game(["human"] * 4, Settings())
    offer = await tables.offer_seat(table, tokens[0], 0)
    async with client(app) as http:
        answer = await http.post(f"/page/tables/{table}/socket", headers=bearer(offer))
    assert (answer.status_code, answer.json()) == (200, None)
