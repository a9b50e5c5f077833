import asyncio

from tests.offline.device import Browser, Tab
from tests.table.recalling import CAT, pets


async def answer_in_a_new_tab():
    tab = Tab(browser := Browser())
    setup = {"record": pets().to_json(), "seats": ["human"] * 2, "settings": {"recall": {}}}
    code, host = (await tab.call("POST tables", setup)).values()
    at = f"tables/{code}"
    ana, sam = [(await tab.call(f"POST {at}/seats", {"name": n}, host))["token"] for n in "AS"]
    await tab.call(f"POST {at}/start", token=host)
    await tab.follow(code, sam)
    asking = {"version": 1, "target": 1, "family": CAT, "word": "le chien"}
    await tab.call(f"POST {at}/recall/ask", asking, ana)

    tab = Tab(browser)
    assert tab.latest(await tab.follow(code, sam), "question")["target"] == 1
    await tab.call(f"POST {at}/recall/ask", asking, ana)
    await tab.call(f"POST {at}/recall/answer", {"version": 1, "family": CAT}, sam)
    return [await Tab(browser).call(f"GET {at}/report", token=token) for token in (ana, sam)]


def test_a_question_and_its_attempts_outlast_the_tab():
    reports = asyncio.run(answer_in_a_new_tab())
    assert [(each["tries"], each["right"]) for each in reports] == [(1, 0), (1, 1)]
