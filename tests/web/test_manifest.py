import re
import struct

import pytest

from tests.in_process import client

pytestmark = pytest.mark.anyio


async def size_of(http, address):
    picture = await http.get(address)
    assert picture.headers["content-type"] == "image/png"
    return "{}x{}".format(*struct.unpack(">II", picture.content[16:24]))


async def test_a_page_leads_to_a_manifest_in_its_language_and_to_icons_of_the_right_size(app):
    http = client(app)
    page = (await http.get("/rules", headers={"Accept-Language": "en"})).text
    links = dict(re.findall(r'<link rel="([^"]+)" href="([^"]+)"', page))
    assert await size_of(http, links["apple-touch-icon"]) == "180x180"
    manifest = (await http.get(links["manifest"])).json()
    assert (manifest["name"], manifest["lang"], manifest["start_url"]) == ("Keezen", "en", "/")
    sizes = [await size_of(http, icon["src"]) for icon in manifest["icons"]]
    assert sizes == [icon["sizes"] for icon in manifest["icons"]]
    assert {"192x192", "512x512"} <= set(sizes)
