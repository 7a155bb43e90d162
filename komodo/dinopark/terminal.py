"""A game at the keyboard. A terminal shows it on a screen of its own, redrawn at every step,
so that no revealed token can be scrolled back to.
"""

import sys
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from komodo.dinopark.box import TYRANNOSAUR
from komodo.dinopark.chance import pick
from komodo.dinopark.drawing import draw
from komodo.dinopark.errors import IllegalMove
from komodo.dinopark.game import Ending, Game, Table
from komodo.dinopark.turn import legal_moves, move, reveal, roll

T = TypeVar("T")

_OWN_SCREEN, _CLEAR, _USUAL_SCREEN = "\x1b[?1049h", "\x1b[2J\x1b[H", "\x1b[?1049l"
_ENDINGS = {
    Ending.WON: "You have won together!",
    Ending.METEORITE: "The meteorite has landed, and the game is lost.",
    Ending.BLOCKED: "No dinosaur can move, and the game is lost.",
}


def play(game: Game, names: Sequence[str], chance: Random) -> None:
    """Play to the end. End of input and Ctrl-C pass through, with the screen put back."""
    _control(_OWN_SCREEN)
    try:
        while not game.table.ending:
            game = _turn(game, names[game.table.player], chance)
    finally:
        _control(_CLEAR + _USUAL_SCREEN)
    print(draw(game.table))
    print(f"{_ENDINGS[game.table.ending]} Dinosaurs saved: {game.table.saved} of 4.")


def _turn(game: Game, name: str, chance: Random) -> Game:
    face = pick(game.table.box.die, chance)
    game = roll(game, face)
    moves = legal_moves(game.table)
    if not moves:
        _pause(game.table, f"{name} rolls {face}, but no dinosaur can move.")
        return game

    board = game.table.board
    options = [
        f"{c}: {'home!' if stop is None else board.spaces[stop]}" for c, stop in moves.items()
    ]
    question = f"{', '.join(options)}\n{name} rolls {face}. Which dinosaur moves? "
    moved = _ask(game.table, question, lambda answer: move(game, _color(answer, board.colors)))
    if moved.table.landed is None:
        return moved

    wanted = board.spaces[moved.table.landed]
    question = f"{name}, which token shows the {wanted}? "
    place, (after, token) = _ask(
        moved.table, question, lambda answer: (answer, reveal(moved, _number(answer) - 1))
    )
    news = "A match!" if token == wanted else "The meteorite moves."
    if token == TYRANNOSAUR:
        news = f"It blocks a space. {news}"
    _pause(after.table, f"Token {place} shows: {token.upper()}. {news}")
    return after


def _ask(table: Table, question: str, attempt: Callable[[str], T]) -> T:
    apology = ""
    while True:
        try:
            return attempt(_prompt(table, apology + question).strip().lower())
        except IllegalMove as error:
            apology = f"Try again: {error}.\n"


def _pause(table: Table, news: str) -> None:
    _prompt(table, f"{news}\nPress Enter to go on. ")


def _prompt(table: Table, words: str) -> str:
    _control(_CLEAR)
    print(f"{draw(table)}\n{words}", end="", flush=True)
    answer = input()
    if not sys.stdout.isatty():
        print()
    return answer


def _color(answer: str, colors: Sequence[str]) -> str:
    """The start of a colour is enough, if only one begins so."""
    fitting = [color for color in colors if color.startswith(answer)]
    return fitting[0] if len(fitting) == 1 else answer[:30]


def _number(answer: str) -> int:
    if not (answer.isascii() and answer.isdigit() and len(answer) < 4):
        raise IllegalMove("type a token's number")
    return int(answer)


def _control(code: str) -> None:
    if sys.stdout.isatty():
        print(code, end="", flush=True)
