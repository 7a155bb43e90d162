"""A seeded player at a real table, who taps through the real page.

The player sees only what lies on the table, and remembers what each action removed or took. They
may join late, fall behind, forget an action and add it afterwards, and look at things in any order.
They answer each question as it is worded. They also tap twice, go Back, undo, reload and ask on the
side.

Whenever every action has been entered, each reward and total must be the true one, or be said to be
not known. While one has not, the page cannot know better. For a long run, name the seeds and steps:

    PYTHONPATH=tests python tests/web/random_play.py 0 30 60
"""

import re
import sys
from collections import Counter
from random import Random

from by_hand import COLORS
from hosts import PHONE, komodo_web, launch
from player import Player
from real_table import FACES, SPECIMENS, RealTable, amounts

LOOK = """() => {
    const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
    const rows = (selector, parts) => [...document.querySelectorAll(selector)]
        .map((row) => [...row.querySelectorAll(parts)].map((e) => e.textContent));
    return {
        screen: texts("nav [aria-current=page]")[0],
        title: texts("dialog[open] h2")[0],
        sheet: texts("dialog[open] .sheet-body")[0],
        tile: texts("dialog[open] p.label[role=status]")[0],
        tiles: texts("dialog[open] .plate .unseen").filter((each) => each.startsWith("Tile")),
        refusal: texts("dialog[open] [role=alert]")[0],
        alert: texts("main [role=alert]")[0],
        turn: Number(/\\d+/.exec(texts(".pager span")[0])?.[0] ?? 1) - 1,
        totals: rows(".standings li", "b, span.grow"),
        actions: rows(".actions li", "a b, a small").reverse(),
    };
}"""


class RandomPlayer:
    def __init__(self, player, seed):
        self.player, self.chance, self.log = player, Random(seed), []
        self.table = RealTable(self.chance)
        self.entered = []  # the real actions, by index, in the page's order
        self.adding = None  # the one that is being entered
        self.in_dispute = False  # the last action has not been carried out
        self.is_slipping = False  # the last action is known to be wrong, and will be mended
        self.seen_at = {}  # how many actions had happened at each sighting, by the page's words
        self.met = Counter()

    def play(self, steps):
        try:
            self.begin()
            chosen = [self.act] * 5 + [self.dispute, self.add_facts, self.look] * 3
            chosen += [self.fall_behind, self.forget, self.catch_up, self.catch_up, self.wander]
            chosen += [self.look_before_entering] * 3 + [self.slip] * 2
            for step in self.chance.choices(chosen, k=steps) + [self.catch_up, self.look] * 2:
                self.log.append(f"({step.__name__})")
                step()
                self.check()
        except Exception as fault:
            fault.add_note(f"The last taps: {' > '.join(self.log[-60:])}")
            raise

    # Fingers and eyes

    def tap(self, *names):
        """One time in eight, the finger comes down twice."""
        for name in names:
            self.log.append(name)
            self.player.tap(name)
            if self.chance.random() < 0.125 and not name.startswith(("Next", "Previous")):
                self.log.append("twice")
                self.player.tap_again()

    def page(self):
        return self.player.page.evaluate(LOOK)

    def go(self, screen):
        if self.page()["screen"] != screen:
            self.log.append(screen)
            self.player.go(screen)

    def open_action(self, turn):
        self.go("Game")
        self.player.press(self.player.main.locator(".actions a").nth(len(self.entered) - 1 - turn))

    @property
    def now(self):
        """How many actions have been carried out."""
        return len(self.table.actions) - self.in_dispute

    @property
    def board(self):
        return self.table.actions[-1].before if self.in_dispute else self.table.board

    @property
    def unentered(self):
        return [n for n in range(self.joined, len(self.table.actions)) if n not in self.entered]

    def named(self, words):
        """The real action that some words of the page speak of."""
        number = re.search(r"action (\d+)", words)
        return self.table.actions[self.entered[int(number[1]) - 1 if number else 0]]

    # Steps

    def begin(self):
        if self.chance.random() < 0.7:
            while self.chance.random() < 0.7 or not self.table.actions:
                self.table.play()
            if self.table.actions[-1].taps[0] == "Museum action":
                self.table.actions[-1].taps[0] = "before we joined"  # so that no second follows
            self.tap("A whole game", "The game is already")
        else:
            housed = [space for space, lying in self.board.spaces.items() if lying == "Filled"]
            self.tap("A whole game", f"{self.table.players} players", *housed)
            self.tap(*["Begin"] * bool(housed))
        self.joined = len(self.table.actions)

    def fall_behind(self):
        self.table.play()

    def act(self):
        self.table.play()
        self.enter(self.unentered[0])

    def forget(self):
        self.table.play()
        self.table.play()
        self.enter(self.unentered[-1])

    def catch_up(self):
        while self.unentered:
            self.enter(self.unentered[0])

    def dispute(self):
        self.catch_up()
        self.table.play()
        self.in_dispute = True
        self.enter(self.unentered[0])
        self.add_facts(len(self.entered) - 1)
        self.in_dispute = False

    def enter(self, index):
        action, place = self.table.actions[index], sum(each < index for each in self.entered)
        if action.cost and index - 1 not in self.entered:
            return self.enter(index - 1)
        self.met["forgotten actions"] += place < len(self.entered)
        if place == len(self.entered):
            self.go("Game")
        else:
            self.open_action(max(place - 1, 0))
        self.tap(f"A {action.kind}")
        if not self.entered or place:
            return self.describe(index)
        # The page adds an action after another, so the first of all is then put before that one.
        if self.describe(index, place=1):
            self.open_action(self.entered.index(index))
            self.tap("Change this action", "Put it before")
            self.adding = (index, 0)
            self.answer()
        return None

    def describe(self, index, place=None):
        """Whether the action is now entered."""
        action = self.table.actions[index]
        is_late = place is not None
        self.adding = (index, place if is_late else sum(each < index for each in self.entered))
        is_named = self.player.button(action.player).get_attribute("aria-pressed") == "true"
        if not (
            is_named or (action.cost and self.chance.random() < 0.5 and not self.unentered[1:])
        ):
            self.tap(action.player)
        self.tap(*action.taps)
        self.answer()
        return index in self.entered

    def add_facts(self, turn=None):
        if self.entered:
            self.open_action(self.chance.randrange(len(self.entered)) if turn is None else turn)
            if self.player.button("Add facts").count():
                self.tap("Add facts")
                self.answer()

    def look(self):
        self.go("Game")
        space, color = self.chance.choice(SPECIMENS), self.chance.choice(COLORS)
        spots = ["Lay out the silver plate"] * 3 + ["The dragon", "Plate tile 1"]
        spot = self.chance.choice([*spots, f"{space.capitalize()}:", f"{color.title()} row"])
        if self.player.button(spot).count():
            self.tap(spot)
            self.answer()

    def look_before_entering(self):
        """At the things that the action has just changed."""
        self.table.play()
        self.go("Game")
        space = self.table.actions[-1].taps[-1].capitalize()
        spots = ["Lay out the silver plate", "The dragon", f"{space.split()[0]} row", f"{space}:"]
        for spot in self.chance.sample(spots, 3):
            if self.player.button(spot).count():
                self.tap(spot)
                self.answer()
                self.go("Game")
        self.catch_up()

    def slip(self):
        """The wrong Specimen is tapped, and is put right after a look at the plate."""
        self.catch_up()
        self.table.play()
        taps = self.table.actions[-1].taps
        empty = [space for space, lying in self.board.spaces.items() if lying != "Filled"]
        if taps[0] != "Museum action" or not empty:
            return self.catch_up()
        right, taps[1] = taps[1], self.chance.choice(empty)
        self.is_slipping = True
        self.catch_up()
        taps[1] = right
        if not self.page().get("alert"):
            self.go("Game")
            self.tap("Lay out the silver plate")
            self.answer()
        self.is_slipping = False
        self.met["slips"] += 1
        self.open_action(len(self.entered) - 1)
        self.tap("Change this action", right)
        return self.answer()

    def wander(self):
        roll = self.chance.randrange(4)
        self.go("Game")
        if roll == 0:
            self.player.reload()
        elif roll == 1 and self.entered:
            self.tap("Undo", "Redo")
        elif roll == 2:
            self.tap("A move")
            self.player.back()
        else:
            self.go("Start")
            self.tap("A delivery", self.chance.choice(SPECIMENS), "Back to your game")

    # Answering whatever is asked, as it is worded

    def answer(self):
        for _ in range(200):
            page = self.page()
            title = page.get("title") or ""
            if page.get("refusal"):  # such as a stop on a dragon that no entered delivery brought
                assert set(self.unentered) - {self.adding and self.adding[0]}, page["refusal"]
                self.adding = None
                self.player.back()
                while self.page().get("title"):
                    self.tap("Drop" if "Drop" in self.page()["title"] else "Close")
                continue
            is_placing = title.startswith("When was") or (title == "Which came first?")
            if self.adding and not (is_placing and self.player.page.evaluate(_IS_STACKED)):
                index, place = self.adding
                self.entered = [each for each in self.entered if each != index]
                self.entered.insert(place, index)
                self.last_added, self.adding = index, None
            if title:
                self.answer_sheet(title, page)
            elif "does not fit" in (page.get("alert") or "") and not self.is_slipping:
                self.find_a_way_forward()
            else:
                return
        raise AssertionError("the questions do not end")

    def find_a_way_forward(self):
        self.met["contradictions"] += 1
        if not self.unentered:  # a forgotten first action is in second place for now
            assert self.entered != sorted(self.entered), "a true account does not fit"
            return self.tap("Look again")
        action = self.table.actions[index := self.unentered[0]]
        add = f"Add the missing {action.kind}"
        if not self.player.button(add).count() or (action.cost and not self.entered):
            return self.tap("Look again")
        self.tap(add)
        return self.describe(index)

    def answer_sheet(self, title, page):
        words, board, forgets = page["sheet"], self.board, self.chance.random() < 0.1
        if title == "Which came first?":
            return self.say_which_came_first(words)
        if title.startswith("When was"):
            place = self.adding[1]
            return self.tap(f"After action {place}" if place else "Before them all")
        if self.chance.random() < 0.04:
            return self.tap("Close")
        if "On your table, has" in words:
            moment = "Not yet" if self.in_dispute else "Yes, it has"
            if self.player.button(moment).get_attribute("aria-pressed") == "false":
                return self.tap(moment)
        if title == "The silver plate":
            return self.describe_the_plate(page, forgets)
        if re.search("before (action|this)|Was that|to the plate with", words):
            board = self.named(words).before
        subject = re.search(r"(?i)(green|blue|red|yellow) (\w+)|dragon", title)[0].lower()
        if forgets and "Don\u2019t know" in words and subject not in SPECIMENS:
            return self.tap("Don\u2019t know")
        if subject == "dragon":
            self.seen_at[f"the dragon on the {board.dragon or 'plate'}"] = self.now
            return self.tap(board.dragon or "On the plate")
        if subject in SPECIMENS:
            self.seen_at[f"the {subject} in the Museum"] = self.now
            return self.tap(board.spaces[subject])
        is_there = (color := subject.split()[0]) in board.coins
        self.seen_at[f"the {color} coin gone"] = self.now
        if title.startswith("Who took"):
            name = re.search(r"Was that (.*),", words)[1].capitalize()
            return self.tap(name if is_there else "An earlier one")
        return self.tap("There" if is_there else "Gone")

    def say_which_came_first(self, words):
        self.met["questions of order"] += 1
        index = self.adding[0] if self.adding else self.last_added
        was_first = {index < at for seen, at in self.seen_at.items() if seen in words}
        assert was_first, words
        self.tap("Only before" if len(was_first) > 1 else "Yes" if was_first.pop() else "No")

    def describe_the_plate(self, page, forgets):
        plate, asked = self.board.plate, page.get("tile")
        sighting = f"the plate with {len(plate)} tile{'s' * (len(plate) != 1)}"
        if asked and "removed" in asked:
            self.met["removed tiles"] += 1
            return self.tap(
                "Don\u2019t know" if forgets else self.named(asked).removed or "There was"
            )
        if asked and len(page["tiles"]) != len(plate):
            return self.tap("Count again")
        self.seen_at[sighting] = self.now
        if not asked:
            return self.tap(sighting.removeprefix("the plate with "))
        face = plate[int(asked.split()[1].rstrip(",")) - 1]
        assert face in FACES
        return self.tap(face)

    # What must hold

    def check(self):
        if self.unentered or self.entered != sorted(self.entered):
            return
        self.go("Game")
        page, totals = self.page(), {}
        assert len(page["actions"]) == len(self.entered), "the page has other actions"
        for index, (summary, verdict, *unknown) in zip(self.entered, page["actions"], strict=True):
            action = self.table.actions[index]
            total = totals.setdefault(action.player, Counter())
            total.update(action.reward)
            total["coins"] -= action.cost
            said = verdict.partition("The reward is ")[2].partition(". ")[0]
            is_right = bool(unknown) or is_true(said, action.reward)
            assert is_right, f"{summary} {verdict} The true reward is {dict(action.reward)}."
            self.met["unknown rewards" if unknown else "known rewards"] += 1
        assert {name for name, _ in page["totals"]} == totals.keys()
        for name, text in page["totals"]:
            if text.startswith("at least"):
                assert amounts(text.partition(" (")[0]) <= totals[name], (
                    f"{name} has {text}, not {totals[name]}"
                )
            elif not text.startswith("not known"):
                assert is_true(text, totals[name]), f"{name} has {text}, not {totals[name]}"
                self.met["known totals"] += 1


_IS_STACKED = "Boolean(document.querySelector('dialog [aria-label=Back]'))"


def is_true(text, reward):
    """A reward in words may leave out some rows' Coins, if it says so."""
    said = amounts(re.split(r", and 1 more| \(|\. ", text)[0])
    coins = range(text.count("1 more coin if") + 1)
    return any(Counter({**said, "coins": said["coins"] + more}) == reward for more in coins)


def main(first, last, steps):
    from playwright.sync_api import sync_playwright

    faults, serving = 0, komodo_web("--port", "0", "--no-browser")
    with sync_playwright() as driver, launch(driver) as browser, serving as server:
        for seed in range(int(first), int(last)):
            with browser.new_context(**PHONE, reduced_motion="reduce") as phone:
                phone.set_default_timeout(5000)
                player = Player(phone.new_page(), server.address).open()
                random = RandomPlayer(player, seed)
                try:
                    random.play(int(steps))
                    outcome = f"no fault in {player.taps} taps, with {dict(random.met)}"
                except Exception as fault:
                    told = [str(fault)[:300], *fault.__notes__]
                    outcome, faults = "\n    ".join(told), faults + 1
                print(f"seed {seed}: {outcome}", flush=True)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
