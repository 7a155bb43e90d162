"""A seeded player who taps through the real page, with every kind of slip.

After each step, the page must show the table that the player's own record adds up to, hold no fact
that was not given, and still have every game. It must also have named each other action whose
ruling the step changed, or that stood in its way. For a long run, name the seeds and the steps:

    PYTHONPATH=tests python tests/web/random_play.py 0 30 150

A commit after those, such as release 1.2.0's 8c5991d, is played in place of the working tree.
"""

import shutil
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from by_hand import COLORS
from helpers import ROOT
from hosts import PHONE, komodo_web, launch
from player import Player, link
from record import FACELESS, SAME_VISIT, SPECIMENS, Action, Told, amounts
from screen import LOOK, check_board, check_kept, check_told, check_totals, check_verdict

FACES = ["1 coin", "2 coins", "3 coins", "1 point", "2 points", "3 points", "1 evolution"]
PLAYERS = ["", "", "Red", "Blue", "Ann # 2"]
WAYS = {"": "Museum action", " by bonus": "Another bonus", " again": "Repeat Delivery"}
MEANS = {"": "Usual move", " by bonus": "Bonus move", " by extra stop": "Extra Stop"}
STOPS = {
    "to the dragon": "On the dragon",
    "past the dragon": "Past the dragon",
    "to elsewhere": "Elsewhere",
}
# The steps for which that release has the buttons, so that a fault there is a real one.
IN_RELEASE_1_2 = {
    *("set_up", "tell_dragon", "discover", "make_a_bonus"),
    *("act", "side_question", "change_action", "remove_action", "put_earlier", "look_around"),
    *("lay_out_plate", "tell_space", "deliver_to_the_dragon", "switch_tab", "follow_link"),
}


@dataclass(eq=False)
class Game:
    told: Told
    kept: bool = True
    undoable: list = field(default_factory=list)
    redoable: list = field(default_factory=list)


@dataclass
class View:
    screen: str
    game: Game | None
    turn: int = 0
    after: bool = False


class RandomPlayer:
    def __init__(self, player, seed, only=None):
        self.player, self.chance, self.only, self.log = player, Random(seed), only, []
        self.games, self.behind, self.ahead = [], [], []
        self.view = View("Start", None)
        self.met = Counter()  # how often the rarer checks had something to check

    def play(self, steps):
        try:
            self.whole_game()
            for _ in range(steps):
                game = self.view.game
                told = game and game.told
                chosen = [s for s in self.steps() if not self.only or s.__name__ in self.only]
                step = next(
                    (s for s in self.chance.choices(chosen, k=99) if s() is not False), None
                )
                if not step:
                    return
                self.log.append(f"({step.__name__})")
                self.check(game, told)
        except Exception as fault:
            fault.add_note(f"The last taps: {' > '.join(self.log[-40:])}")
            fault.add_note(f"The record: {self.view.game and self.told}")
            raise

    def steps(self):
        """Each returns False, having done nothing, if it makes no sense just now."""
        anywhere = [self.back, self.back, self.forward, self.reload]
        if self.view.screen == "Start":
            return [*anywhere, self.carry_on, self.carry_on, self.side_question, self.side_question]
        anywhere += [self.undo, self.undo, self.redo, self.follow_link, *[self.switch_tab] * 3]
        anywhere += [self.way_back] * 4 + [self.act] * 8 + [self.second_delivery, self.discover] * 2
        anywhere += [self.lay_out_plate, self.lay_out_plate, self.correct_plate]
        if self.view.screen == "Game":
            return [*anywhere, *[self.remove_action] * 4, self.paste_nonsense, self.adopt]
        facts = [self.tell_space, self.tell_space, self.tell_coin, self.tell_dragon]
        others = [self.rename, self.put_earlier, self.deliver_to_the_dragon, self.look_around]
        others += [self.change_action] * 3 + [self.make_a_bonus]
        return [*anywhere, *facts * 2, *others * 2, self.back_out, self.abandon_a_tile]

    # Fingers

    def tap(self, *names):
        """One time in four, the finger comes down twice."""
        for name in names:
            self.log.append(name)
            self.player.tap(name)
            if self.player.sheet.count():
                self.ahead = []  # as with any new page, there is no going forward from a sheet
            if self.chance.random() < 0.25 and not name.startswith(("More", "Next", "Previous")):
                self.log.append("twice")
                self.player.tap_again()

    def leave_sheet(self):
        if self.player.sheet.count():
            self.log.append("leave the sheet")
            self.player.back() if self.chance.random() < 0.5 else self.tap("Close")

    def choose_player(self, name, old=""):
        if name and not self.player.button(name).count():
            self.tap("Name a player")
            self.player.sheet.get_by_role("textbox").fill(name)
        elif name != old:
            self.tap(name or old)

    def enter(self, action):
        self.tap("A delivery" if action.specimen else "A move")
        self.choose_player(action.player)
        self.describe(action)

    def describe(self, action):
        if action.specimen:
            return self.tap(WAYS[action.words.removeprefix(action.specimen)], action.specimen)
        stop, by, means = action.words.partition(" by ")
        return self.tap(action.piece.title(), MEANS[by + means], STOPS.get(stop, stop[3:]))

    def page_to(self, turn):
        distance = turn - self.view.turn
        self.tap(*["Next action" if distance > 0 else "Previous action"] * abs(distance))

    def open_spot(self, name):
        if not self.player.button(name).count():
            self.player.unfold("The Museum")
        self.tap(name)

    # The record

    @property
    def told(self):
        return self.view.game.told

    def table(self, told=None):
        count = None if self.view.screen == "Game" else self.view.turn + self.view.after
        return (told or self.told).played(count)

    def mean(self, **changes):
        """Note a change, unless it changes nothing or makes the game impossible."""
        game, told = self.view.game, replace(self.told, **changes)
        if told == game.told or not told.played():
            return False
        game.undoable.append(game.told)
        game.told, game.redoable, game.kept = told, [], True
        return True

    def rearrange(self, actions, taps, turn=None):
        """Change the actions by these taps, or be told which action stands in the way."""
        old = self.told.actions
        obstacle = replace(self.told, actions=actions).obstacle()
        if numbers := [number for number, each in enumerate(old, 1) if each is obstacle]:
            taps()
            said = " ".join(self.player.sheet.get_by_role("alert").all_inner_texts())
            assert f"Action {numbers[0]} " in said, f"action {numbers[0]} is in the way: {said}"
            self.met["obstacles"] += 1
            self.tap(f"Go to action {numbers[0]}")
            turn = numbers[0] - 1
        elif self.mean(actions=actions):
            taps()
        else:
            return False
        if turn is not None:
            self.arrive("Ruling", self.view.game, turn)
            self.view.after = False
            if not numbers:
                self.answer_about_the_dragon(actions[turn].specimen)
        return None

    def dragon_came_early(self, specimen):
        """Whether it starts on a Specimen that is yet to be delivered."""
        fills = (a for a in self.told.actions if a.specimen == specimen and a.source != "repeat")
        return bool(specimen) and specimen == self.told.dragon and any(fills)

    def answer_about_the_dragon(self, specimen):
        if self.dragon_came_early(specimen):
            assert self.player.sheet.count(), "not asked whether the delivery brought the dragon"
            self.met["early dragons"] += 1
            spaces = self.told.spaces | {specimen: "empty"}
            yes = self.chance.random() < 0.7 and self.mean(dragon=None, spaces=spaces)
            self.tap("Yes" if yes else "No")

    def arrive(self, screen, game, turn=None):
        if (screen, game) != (self.view.screen, self.view.game):
            self.behind.append(self.view)
            self.ahead = []
        if game not in self.games:
            self.games.append(game)
        stay = turn is None and game is self.view.game
        last = max(len(game.told.actions) - 1, 0)
        self.view = replace(self.view, screen=screen) if stay else View(screen, game, last)
        self.view.turn = self.view.turn if turn is None else turn

    def some_action(self):
        pick = self.chance.choice
        if pick([True, False]):
            earlier = self.told.actions if self.view.game else []
            known = [each.specimen for each in earlier if each.specimen]
            specimen = pick(known if known and self.chance.random() < 0.3 else SPECIMENS)
            return Action(pick(PLAYERS), "deliver", specimen + pick(["", "", *WAYS]))
        stop = pick([*STOPS, "to the dragon", "to the dragon", f"to {pick(SPECIMENS)}"])
        means = pick(list(MEANS)) if stop.startswith("to") else ""
        return Action(pick(PLAYERS), pick(["explorer", "ship"]), stop + means)

    # Steps that say something

    def whole_game(self):
        players, filled = self.chance.choice([(2, 6), (3, 3), (4, 0), (None, 0), (None, 0)])
        if self.only and "set_up" not in self.only:
            players, filled = None, 0
        self.own, housed = Game(Told()), self.chance.sample(SPECIMENS, filled)
        self.tap("A whole game", f"{players} players" if players else "The game is already")
        self.tap(*housed, *["Begin"] * bool(housed))
        self.arrive("Game", self.own)
        if players:
            spaces = {each: "filled" if each in housed else "empty" for each in SPECIMENS}
            coins = dict.fromkeys(COLORS, True)
            self.mean(players=players, spaces=spaces, coins=coins, plate=["?"] * 4, dragon="plate")

    def adopt(self):
        if self.view.game is self.own:
            return False
        self.tap("Make this your game")
        self.own, self.view.game.kept = self.view.game, True
        return None

    def next_place(self):
        """An action is added after the one on show, or on Game after them all."""
        count = len(self.told.actions)
        return count if self.view.screen == "Game" else min(self.view.turn + 1, count)

    def add(self, action, taps):
        actions, turn = self.told.actions, self.next_place()
        self.met["forgotten actions"] += turn < len(actions) < 10
        added = [*actions[:turn], action, *actions[turn:]]
        return len(actions) < 10 and self.rearrange(added, taps, turn)

    def act(self):
        action = self.some_action()
        return self.add(action, lambda: self.enter(action))

    def discover(self):
        action = Action(self.chance.choice(PLAYERS), "ship", "to the dragon")
        return self.add(action, lambda: self.enter(action))

    def second_delivery(self):
        actions, turn = self.told.actions, self.next_place()
        if not actions or self.told.played().rewards[turn - 1] is None:
            return False
        first, specimen = actions[turn - 1], self.chance.choice(SPECIMENS)
        has_second = any(each.words.endswith(SAME_VISIT) for each in actions[turn : turn + 1])
        if first.words != first.specimen or has_second:
            return False
        second = first._replace(words=specimen + SAME_VISIT)
        return self.add(second, lambda: self.tap("A second Specimen, same visit", specimen))

    def deliver_to_the_dragon(self):
        """The dragon was entered where it stands, and the delivery that put it there comes late."""
        action = Action("", "deliver", self.told.dragon)
        return action.words in SPECIMENS and self.add(action, lambda: self.enter(action))

    def side_question(self):
        told = Told(actions=[action := self.some_action()])
        if not told.played():
            return False
        self.enter(action)
        self.arrive("Ruling", Game(Told(), kept=False))
        return self.mean(actions=told.actions)

    def remove_action(self):
        actions = self.told.actions
        turn = self.chance.randrange(len(actions) or 1)
        if actions[turn : turn + 1] == actions[turn + 1 : turn + 2]:
            return False  # to remove the first of two alike is to remove the second
        rest = actions[:turn] + actions[turn + 1 :]
        return self.rearrange(rest, lambda: self.tap(f"Remove action {turn + 1}", "Remove"))

    def change_action(self):
        """A mistake is found several turns later."""
        if not self.told.actions:
            return False
        turn = self.chance.randrange(len(self.told.actions))
        old, new = self.told.actions[turn], self.some_action()
        if bool(new.specimen) != bool(old.specimen):
            return False
        return self.correct(turn, new._replace(player=old.player))

    def make_a_bonus(self):
        """The first Museum action, on which every early discovery rests, was really a bonus."""
        for turn, old in enumerate(self.told.actions):
            if old.words == old.specimen:
                return self.correct(turn, old._replace(words=f"{old.specimen} by bonus"))
        return False

    def correct(self, turn, action):
        def taps():
            self.page_to(turn)
            self.tap("Change this action")
            self.describe(action)

        actions = self.told.actions
        return self.rearrange([*actions[:turn], action, *actions[turn + 1 :]], taps, turn)

    def put_earlier(self):
        actions, turn = list(self.told.actions), self.view.turn
        if not turn or replace(self.told, actions=[*actions[: turn - 1], actions[turn]]).obstacle():
            return False
        actions.insert(turn - 1, actions.pop(turn))
        return self.rearrange(
            actions, lambda: self.tap("Change this action", "Put it before"), turn - 1
        )

    def rename(self):
        actions, name = list(self.told.actions), self.chance.choice(PLAYERS)
        if not actions:
            return False
        old = actions[self.view.turn]
        actions[self.view.turn] = old._replace(player=name)

        def taps():
            self.tap("Change this action")
            self.choose_player(name, old.player)
            self.tap("Save")

        return self.rearrange(actions, taps, self.view.turn)

    def tell_space(self):
        space, words = self.chance.choice(SPECIMENS), self.chance.choice([*FACES, "filled"])
        delivered = self.told.start()[space] != "filled" == self.table().spaces[space]
        if space == self.told.dragon or (delivered and words == "filled"):
            return False
        if not self.mean(spaces=self.told.spaces | {space: words}):
            return False
        self.open_spot(f"{space.capitalize()}:")
        self.tap(words.capitalize())
        return self.leave_sheet()

    def mean_tile(self, tile, face):
        if tile.origin in SPECIMENS:
            return self.mean(spaces=self.told.spaces | {tile.origin: face})
        plate = self.told.plate
        return self.mean(plate=[*plate[: tile.origin], face, *plate[tile.origin + 1 :]])

    def correct_plate(self):
        tiles, face = self.table().plate, self.chance.choice(FACES)
        if self.told.plate is None or not tiles:
            return False
        place = self.chance.randrange(len(tiles))
        if not self.mean_tile(tiles[place], face):
            return False
        self.tap(f"Plate tile {place + 1}", face)
        return self.leave_plate()

    def lay_out_plate(self):
        """As it lies at the moment on show, from the top left, however it began."""
        plate = ["?"] * self.chance.randint(4, 5) if self.told.plate is None else self.told.plate
        table = self.table(replace(self.told, plate=plate))
        unknown = [tile for tile in table.plate if tile.face == FACELESS]
        if not unknown or len(table.left) > len(plate):
            return False
        self.tap("Lay out the silver plate")
        count = f"{len(table.plate)} tile{'s' * (len(table.plate) > 1)}"
        if self.mean(plate=plate) and self.player.button(count).count():
            self.tap(count)
        self.met["plates entered late"] += table.plate != self.told.played(0).plate
        if self.chance.random() < 0.5:
            unknown += [tile for tile in table.left if tile.face == FACELESS]
        for tile in unknown:
            self.tap(face := self.chance.choice(FACES))
            self.mean_tile(tile, face)
        return self.leave_plate()

    def leave_plate(self):
        self.leave_sheet()
        if self.view.screen == "Game" and self.told.actions:  # its plate is the one after them all
            self.view.turn, self.view.after = len(self.told.actions) - 1, True

    def tell_coin(self):
        color, there = self.chance.choice(COLORS), self.chance.choice([True, False])
        if not self.mean(coins=self.told.coins | {color: there}):
            return False
        self.open_spot(f"{color.title()} row")
        self.tap("There" if there else "Gone")
        return self.leave_sheet()

    def tell_dragon(self):
        """Before it has moved. Named where it stands by now, it went there by that delivery."""
        rewards = self.told.played().rewards
        moves = [
            (turn, each.specimen)
            for turn, each in enumerate(self.told.actions)
            if each.specimen and each.source == "main board" and rewards[turn] is not None
        ]
        if moves and moves[0][0] < self.view.turn + self.view.after:
            return False
        if moves and self.chance.random() < 0.5:
            self.view.turn, self.view.after = moves[-1][0], True
            return self.tap("The dragon", moves[-1][1])
        dragon = self.chance.choice(["plate", self.chance.choice(SPECIMENS)])
        if any(each.specimen == dragon for each in self.told.actions):
            return False
        if not self.mean(dragon=dragon):
            return False
        self.tap("The dragon", "On the plate" if dragon == "plate" else dragon)
        return self.leave_sheet()

    def abandon_a_tile(self):
        first, second = self.chance.sample(SPECIMENS, 2)
        face = amounts(self.told.spaces.get(second, ""))
        if self.told.dragon in (first, second):
            return False
        if face.keys() - {"points"} or not self.mean(
            spaces=self.told.spaces
            | {second: f"{face['points'] + 1} point{'s' * bool(face['points'])}"}
        ):
            return False
        self.open_spot(f"{first.capitalize()}:")
        self.tap("Make another tile", "More coins", "Close")
        self.tap(f"{second.capitalize()}:", "Make another tile", "More points", "Use this tile")
        return self.leave_sheet()

    def undo(self):
        return self.rewind("Undo", self.view.game.undoable, self.view.game.redoable)

    def redo(self):
        return self.rewind("Redo", self.view.game.redoable, self.view.game.undoable)

    def rewind(self, name, source, target):
        if not source or self.view.screen != "Ruling":
            return False
        target.append(self.told)
        self.view.game.told = source.pop()
        self.tap(name)
        seen = self.player.page.evaluate(LOOK)  # it shows whichever action the change concerned
        self.view.turn, self.view.after = seen["turn"], seen["after"]
        return None

    # Steps that must change nothing

    def look_around(self):
        count = len(self.told.actions)
        if not count:
            return False
        turn, after = self.chance.randrange(count), self.chance.random() < 0.6
        self.page_to(turn)
        self.tap("After" if after else "Before")
        self.view.turn, self.view.after = turn, after
        return None

    def switch_tab(self):
        screen = self.chance.choice(["Start", "Ruling", "Ruling", "Game"])
        self.player.go(screen)
        self.arrive(screen, self.view.game)

    def carry_on(self):
        self.player.press(self.player.main.get_by_role("listitem").get_by_role("button").first)
        return self.arrive("Game", self.own, max(len(self.own.told.actions) - 1, 0))

    def way_back(self):
        if self.view.game is self.own:
            return False
        self.tap("Back to your game")
        return self.arrive(self.view.screen, self.own)

    def follow_link(self):
        space, face = self.chance.choice(SPECIMENS), self.chance.choice(FACES)
        told = Told(plate=[face, "1 coin"], dragon=space)
        told.actions = [Action("", "ship", f"to {space}")]
        self.player.open(link(told.notation()))
        self.arrive("Ruling", Game(told, kept=False))

    def paste_nonsense(self):
        if not (self.view.game.kept and self.told.actions):
            return False
        self.player.paste(f"nonsense {self.chance.random()}")
        self.player.back()
        self.player.back()
        self.ahead = []
        return None

    def back_out(self):
        self.tap(*self.chance.choice([["A move"], ["Lay out the silver plate"], ["A delivery"]]))
        while self.player.sheet.count():
            self.player.back()

    def back(self):
        if not self.behind:
            return False
        self.player.back()
        self.ahead.append(self.view)
        self.view = self.behind.pop()
        return None

    def forward(self):
        if not self.ahead:
            return False
        self.player.page.go_forward()
        self.player.answered()
        self.behind.append(self.view)
        self.view = self.ahead.pop()
        return None

    def reload(self):
        self.player.reload()

    # What must hold

    def check(self, game, told):
        """`told` is what `game` said before the step."""
        seen, view = self.player.page.evaluate(LOOK), self.view
        assert (seen["screen"], seen["sheet"]) == (view.screen, None), "another screen is on show"
        check_kept(seen["kept"], [each.told for each in self.games if each.kept])
        if view.screen == "Start":
            return
        if self.own.told != Told():
            assert seen["way_back"] == (view.game is not self.own), "another game counts as yours"
        actions, whole = self.told.actions, self.told.played()
        view.turn = min(view.turn, max(len(actions) - 1, 0))
        if view.game is game and told != self.told:
            on_show = view.turn if view.screen == "Ruling" else None
            self.met["changed rulings"] += check_told(seen["told"], told, self.told, on_show)
        if view.screen == "Game":
            check_board(seen["board"], whole, self.told.plate is not None, after=True)
            check_totals(seen["totals"], self.told)
            return
        if actions:
            assert (seen["turn"], seen["after"]) == (view.turn, view.after), "another moment"
            check_verdict(seen["verdict"], whole.rewards[view.turn])
        check_board(seen["board"], self.table(), self.told.plate is not None, view.after)


@contextmanager
def served_release(commit):
    """The page and the package as they were at a commit."""
    with TemporaryDirectory() as folder:
        archive = Path(folder, "komodo.zip")
        subprocess.run(["git", "archive", "-o", archive, commit, "komodo"], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
        setup = f"sys.path.insert(0, {folder!r})"
        with komodo_web("--port", "0", "--no-browser", setup=setup) as server:
            yield server


def main(first, last, steps, release=None):
    from playwright.sync_api import sync_playwright

    serving = served_release(release) if release else komodo_web("--port", "0", "--no-browser")
    faults = 0
    with sync_playwright() as driver, launch(driver) as browser, serving as server:
        for seed in range(int(first), int(last)):
            with browser.new_context(**PHONE, reduced_motion="reduce") as phone:
                player = Player(phone.new_page(), server.address).open()
                random = RandomPlayer(player, seed, only=IN_RELEASE_1_2 if release else None)
                try:
                    random.play(int(steps))
                    outcome = f"no fault in {player.taps} taps, with {dict(random.met)}"
                except Exception as fault:
                    outcome, faults = "\n    ".join([str(fault), *fault.__notes__]), faults + 1
                print(f"seed {seed}: {outcome}", flush=True)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
