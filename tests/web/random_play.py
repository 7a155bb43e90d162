"""A seeded player at a real table, who settles true disputes through the real page.

Each dispute is entered before or after it was carried out, and afresh or as the next action, even
if another was played between. The player sees only what lies on the table, remembers what the
action took, and answers each question as it is worded. They skip questions, make slips that they
later correct, tap twice, undo and reload.

After every answer, no fact has changed but the one that was tapped. If the board on screen is true,
the reward is true or is said to be not known. For a long run, name the seeds and the disputes:

    PYTHONPATH=tests python tests/web/random_play.py 0 30 12
"""

import re
import sys
from collections import Counter
from random import Random

from by_hand import COLORS, KINDS
from hosts import PHONE, komodo_web, launch
from player import Player
from real_table import FACES, SPECIMENS, RealTable, amounts

LOOK = """async () => {
    const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
    return {
        notation: (await import("./model/table.js")).table.game.now.text,
        board: texts("main .board .unseen"),
        outcome: texts("main .outcome").join(),
        alert: texts("main [role=alert]").join(),
        title: texts("dialog[open] h2").join(),
        question: texts("dialog[open] :is(.asking, [role=status].label)").at(-1) ?? "",
    };
}"""
NOT_KNOWN = {"not known": None, "a tile, face not known": "empty"}
BUTTONS = {"filled": "Filled", "empty": "A tile", "there": "Yes", "gone": "No", None: "Don\u2019t"}


def written(notation):
    """The facts that a notation from the page states."""
    facts = {}
    for key, words in re.findall(r"^([a-z ]+): (.*)", notation, re.MULTILINE):
        if key in COLORS:
            row = zip(KINDS, words.split(", "), strict=True)
            facts |= {f"{key} {kind}": word for kind, word in row if word != "?"}
        elif key == "plate":
            facts[key] = {"empty": [], "1 tile": ["?"]}.get(words, words.split(", "))
        elif key == "dragon" or key.endswith(" coin"):
            facts[key] = words
    return facts


def shown(labels):
    """The facts on the page's board, with those that it has worked out."""
    facts = {}
    for label in labels:
        name, _, words = label.lower().replace(" row\u2019s", "").partition(": ")
        words = re.match(r"a tile, face not known|[^,]*", words.removeprefix("on the "))[0]
        name, value = name.removeprefix("the "), NOT_KNOWN.get(words, words)
        if value and (name in SPECIMENS or name == "dragon" or name.endswith(" coin")):
            facts[name] = value
    return facts


def fits(said, truth):
    if isinstance(said, list):
        return len(said) == len(truth) and all(map(fits, said, truth))
    return said in (truth, "?") or (said == "empty" and truth != "filled")


class RandomPlayer:
    def __init__(self, player, seed):
        self.player, self.chance, self.log, self.met = player, Random(seed), [], Counter()
        self.table = RealTable(self.chance)
        self.action = None  # the one in dispute
        self.lying = None  # the table that the player can see
        self.told = {}  # the facts that the page should have
        self.is_careful = False

    def play(self, disputes):
        try:
            for _ in range(disputes):
                self.dispute()
        except Exception as fault:
            fault.add_note(f"The last taps: {' > '.join(self.log[-60:])}\n{self.page()}")
            raise

    def maybe(self, what, odds):
        happens = self.chance.random() < odds
        self.met[what] += happens
        return happens

    def page(self):
        return self.player.page.evaluate(LOOK)

    def tap(self, *names):
        for name in names:
            self.log.append(name)
            self.player.tap(name)
            if self.maybe("double taps", 0.1):
                self.log.append("twice")
                self.player.tap_again()

    def dispute(self):
        self.met["disputes"] += 1
        earlier = self.action
        was_true = earlier and not self.false_facts(earlier.before)
        while self.maybe("actions not entered", 0.25):
            self.table.play()
        self.action = action = self.table.play()
        self.lying = action.after if self.maybe("entered afterwards", 0.5) else action.before
        carries_on = earlier and self.maybe("next actions", 0.7)
        if not carries_on:
            self.player.go("Start")
        self.tap(f"A {action.kind}", *action.taps)
        self.told = written(self.page()["notation"]) if carries_on else {}
        if self.page()["title"]:  # the plate that was carried over is put to the player
            self.met["plates checked"] += 1
            self.tap("Yes" if self.action.removed and self.lying is action.after else "No")
            self.tap("Close")
        if was_true:
            assert all(fits(said, earlier.after[k]) for k, said in self.told.items()), (
                "a false copy"
            )
        self.check()

        self.is_careful = False
        self.add_facts()
        self.wander()
        self.is_careful = True
        self.correct()
        self.add_facts()
        assert self.check(), "the reward is not known, though every question is answered truly"

    def wander(self):
        if self.maybe("reloads", 0.15):
            self.player.reload()
        if self.player.button("Undo").is_enabled() and self.maybe("undoings", 0.2):
            self.player.tap("Undo", "Redo")
        self.check()

    # What the player checks

    def false_facts(self, truth):
        facts = self.told | shown(self.page()["board"])
        return [name for name, said in facts.items() if not fits(said, truth[name])]

    def check(self):
        """Whether the page shows a reward that could be judged."""
        page, action = self.page(), self.action
        assert written(page["notation"]) == self.told, "a fact changed that was not tapped"
        false = set(self.false_facts(action.before))
        assert false or not page["alert"], "a true board is refused"
        # The rest of the board may be stale, and must not matter.
        moved = {"plate", "dragon", action.taps[-1]}
        if page["alert"] or (
            false & moved if action.kind == "move" else false - {"plate", "dragon"}
        ):
            return False
        reward = amounts(re.split("[.,]", page["outcome"].partition("The reward is")[2])[0])
        if "1 more coin if" in page["outcome"]:
            assert action.reward in (reward, reward + Counter(coins=1)), "neither figure is true"
            return False
        if "not known" in page["outcome"]:
            return False
        assert reward == action.reward, f"the true reward is {action.reward}"
        self.met["rewards judged"] += 1
        return True

    # Answering each question as it is worded

    def add_facts(self):
        if self.player.button("Add facts").count():
            self.tap("Add facts")
            self.answer_all()

    def answer_all(self):
        while title := self.page()["title"]:
            if title == "The silver plate":
                self.fill_the_plate()
            elif title == "The dragon":
                self.say("dragon", self.action.before["dragon"], ["plate", *SPECIMENS])
            elif title.endswith("Coin"):
                self.say_the_coin(title.split()[1])
            else:
                self.say_the_space(title.lower().removesuffix(" space"))
            self.check()

    def muddled(self, truth, others):
        if not self.is_careful and self.maybe("skips", 0.1):
            return None
        is_slip = not self.is_careful and self.maybe("slips", 0.1)
        return self.chance.choice(others) if is_slip else truth

    def say(self, fact, truth, others):
        value = self.muddled(truth, others)
        self.tap((BUTTONS | {"plate": "On the plate"}).get(value, value))
        self.told.pop(fact, None)
        self.told |= {fact: value} if value else {}

    def say_the_space(self, space):
        if self.page()["question"].startswith("Which tile lay"):
            self.tap(self.action.before[space])
            self.told[space] = self.action.before[space]
        else:
            self.say(space, self.lying[space], ["filled", "empty", *FACES])

    def say_the_coin(self, row):
        fact, action = f"{row} coin", self.action
        took_it = action.before[fact] != action.after[fact]
        is_first = took_it and "first delivery" in self.page()["question"]
        self.say(fact, "there" if is_first else self.lying[fact], ["there", "gone"])

    def fill_the_plate(self):
        lying = self.lying["plate"]
        is_off = bool(self.action.removed) and self.lying is self.action.after
        self.tap("Yes" if is_off else "No")
        if self.page()["question"].startswith("How many"):
            self.tap(f"{len(lying)} tile{'s' * (len(lying) != 1)}")
            self.told["plate"] = ["?"] * (len(lying) + is_off)
        while (question := self.page()["question"]).endswith(" shows"):
            number = int(question.split()[1]) - is_off if question.startswith("Tile") else 0
            if number > len(lying):  # the plate that was carried over is stale
                return self.tap("Done")
            face = self.muddled(lying[number - 1] if number else self.action.removed, FACES)
            self.tap(BUTTONS.get(face, face))
            self.told["plate"][number - 1 + is_off] = face or "?"
            self.check()

    # Making the board match the table

    def correct(self):
        mended = set()
        while false := [each for each in self.false_facts(self.action.before) if self.button(each)]:
            assert false[0] not in mended, "a correction is ignored"
            mended.add(false[0])
            self.met["corrections"] += 1
            if false[0] == "plate":
                self.correct_the_plate()
            else:
                self.tap(self.button(false[0]))
                self.answer_all()
        stop = self.action.taps[-1]
        if self.action.kind == "move" and stop in self.false_facts(self.action.before):
            self.tap("The dragon")  # a stale Museum would rule the dragon out
            self.answer_all()
            if self.page()["alert"]:
                self.correct()

    def button(self, fact):
        """Its name on the board, if it can be tapped."""
        name = {"plate": "Change the silver plate", "dragon": "The dragon"}.get(fact)
        name = name or fact.capitalize().replace(" coin", " row")
        return self.player.button(name).count() and name

    def correct_the_plate(self):
        """One tile at a time, and the others must keep their faces."""
        truth, plate = self.action.before["plate"], self.told["plate"]
        while not fits(plate, truth):
            self.tap("Change the silver plate")
            if self.page()["question"].startswith("Has"):
                self.tap("No")
            if not plate:
                self.tap("1 tile")
                plate.append("?")
            elif len(plate) > len(truth):
                self.tap("Tile 1", "Remove")
                del plate[0]
            elif len(plate) < len(truth):
                in_front = self.chance.random() < 0.5
                self.tap("Add at the start" if in_front else "Add at the end")
                plate.insert(0 if in_front else len(plate), "?")
            else:
                place = list(map(fits, plate, truth)).index(False)
                self.tap(f"Tile {place + 1}", truth[place])
                plate[place] = truth[place]
            if self.page()["title"]:
                self.tap("Close")
            if not plate:
                del self.told["plate"]
            self.check()


def main(first, last, disputes):
    from playwright.sync_api import sync_playwright

    met = Counter()
    with komodo_web("--port", "0", "--no-browser") as served, sync_playwright() as driver:
        browser = launch(driver)
        for seed in range(first, last):
            with browser.new_context(**PHONE, reduced_motion="reduce") as phone:
                player = RandomPlayer(Player(phone.new_page(), served.address).open(), seed)
                player.play(disputes)
            met += player.met + Counter(taps=player.player.taps)
            print(f"seed {seed}: no fault", flush=True)
    print(dict(met))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
