"""Practising with bots, with no server."""

import asyncio

from tests.helpers import ranks, stacked
from tests.offline.device import Browser, Tab
from tests.table.test_left_claims import HANDS


async def practise():
    tab = Tab(Browser())
    deal = stacked(*HANDS, preset="canadian-fish", deck=ranks("A 2 3 4 5"), first=2)
    made = await tab.call(
        "POST tables", {"record": deal.to_json(), "settings": {"leave_claims": True}}
    )
    at, host = f"tables/{made['code']}", made["host_token"]
    token = (await tab.call(f"POST {at}/seats", {"name": "Ana"}, host))["token"]
    await tab.call(f"PUT {at}/stepping", {"on": True}, token)
    await tab.call(f"POST {at}/start", token=host)
    await tab.call(f"POST {at}/steps", {"version": 1}, token)
    while (posed := await tab.call(f"GET {at}/check?number=1", None, token, "fr"))["version"] < 2:
        await asyncio.sleep(0)
    return posed["check"], await tab.call(f"POST {at}/left-claims", {"family": "A"}, token)


def test_a_step_a_check_and_a_left_claim():
    check, claimed = asyncio.run(asyncio.wait_for(practise(), 30))
    assert (check["card"], check["holder"], check["question"][:5]) == ("2S", 2, "Qui a")
    assert claimed == {"version": 3}
