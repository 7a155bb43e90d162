"""The real exported folder, on a static host, in Chromium."""

import gzip
import json
import threading

import pytest
from player import expect

from komodo.protocol import answer
from komodo.scenario.cases import casebook
from komodo.search.questions import questions

pytestmark = pytest.mark.slow

ASK = """async (requests) => {
    const { explain, searchRules } = await import("./engine/engine.js");
    const ask = (each) => ("explain" in each ? explain(each.explain) : searchRules(each.rules));
    const answers = [];
    for (const request of requests) answers.push(await ask(request));
    return answers;
}"""


def test_it_is_at_most_six_megabytes_gzipped(exported):
    files = [path for path in exported.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) <= 6_000_000


def test_every_case_search_and_refusal_is_answered_as_in_cpython(visit, host):
    cases = list(casebook().values())
    # Without some of its lines a case is partial, which takes other paths through the package.
    cut = [
        "\n".join(line for line in text.splitlines() if not line.startswith(key))
        for text in cases
        for key in ("plate", "dragon", "blue", "expect")
    ]
    bad = ["", "dragn: plate", "plate: 2 c\u00f6ins\u0007", "title: \ud83e", "\0", '{"type": 1}']
    requests = [{"explain": text} for text in (*cases, *cut, *bad)]
    wordings = [each.question for each in questions()]
    requests += [{"rules": words} for words in (*wordings, "", "k3 D6", "Z9", "dragn \u00e9")]
    asked = f"async (json) => JSON.stringify(await ({ASK})(JSON.parse(json)))"
    answers = json.loads(visit(host.address).open().page.evaluate(asked, json.dumps(requests)))
    for request, got in zip(requests, answers, strict=True):
        assert got == answer(json.dumps(request)), request


def test_the_board_and_the_rules_work_while_it_loads(visit, host):
    arrive = threading.Event()
    host.faults[".wasm"] = lambda _: not arrive.wait(60)
    player = visit(host.address).open(wait=False)
    try:
        expect(player.page.get_by_role("progressbar")).not_to_have_attribute("value", "0")
        player.tap("A move", "blue bird", "The dragon", "On the blue bird")
        player.tap("The plate", "No", "1 tile", "2 coins")
        expect(player.button("Plate tile 1: 2 coins")).to_be_visible()
        expect(player.verdict).to_contain_text("as soon as the referee has loaded")
        player.go("Ask")
        player.page.get_by_role("searchbox").fill("K3")
        player.follow("K3")
        expect(player.main).to_contain_text("Discovering the Komodo Dragon")
        player.go("Ruling")
    finally:
        arrive.set()
    expect(player.verdict).to_contain_text("2 coins")
    expect(player.page.get_by_role("progressbar")).to_have_count(0)
