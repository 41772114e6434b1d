"""What keeps the pages of a large tournament quick must not change what they say."""

import asyncio
import re
import threading

import pytest

from keezen.web.rendering.page_queue import PageQueue
from tests.evenings import Evening


def test_a_phone_gets_long_standings_in_portions_and_always_its_own_line(server):
    evening = Evening(server, [f"Speler {n:03}" for n in range(1, 251)])

    def names(query):
        html = evening.html(f"page=player&view=standings&{query}")
        return [int(number) for number in re.findall(r"Speler (\d+)</th>", html)]

    assert names("me=7") == names("part=nonsense") == [*range(1, 101)]
    assert names("me=240") == [240, *range(1, 101)]
    assert names("me=240&part=3") == names("part=99") == [*range(201, 251)]
    whole = evening.html("page=organise&view=standings", evening.token)
    assert len(re.findall(r"Speler \d+</th>", whole)) == 250


@pytest.mark.anyio
async def test_phones_give_way_to_a_page_that_somebody_waits_for():
    renders, may_finish, order = PageQueue(), threading.Event(), []

    async def phone():
        async with renders.in_turn():
            order.append("phone")
            await asyncio.sleep(0.01)

    desk = asyncio.create_task(
        renders.at_once(lambda: may_finish.wait(30) and order.append("desk"))
    )
    phones = asyncio.gather(phone(), phone())
    await asyncio.sleep(0.1)
    may_finish.set()
    await asyncio.gather(desk, phones)
    assert order == ["phone", "desk", "phone"]
