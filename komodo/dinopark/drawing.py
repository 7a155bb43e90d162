"""The plain board: words alone, 71 columns wide."""

from komodo.dinopark.columns import centre, clip
from komodo.dinopark.game import Table
from komodo.dinopark.scene import Scene

_COLUMNS, _WIDTH = 7, 9


def draw(scene: Scene) -> list[str]:
    table = scene.table
    track = "".join("*" if n == table.meteorite else "." for n in range(1, table.box.track + 1))
    places = [
        centre("-" if token is None else f"[{clip(token.upper(), 12) or number}]", 4)
        for number, token in enumerate(scene.places, start=1)
    ]
    middle = [
        "Go anticlockwise" if table.variants.reverse else "Go clockwise",
        f"Meteorite {table.meteorite} of {table.box.track}" + f" [{track}]" * (len(track) < 28),
        f"Saved: {', '.join(scene.home) or 'none yet'}",
        "",
        " ".join(places[:8]),
        " ".join(places[8:]),
    ]
    return _ring(table, middle)


def _fit(words: str, columns: int) -> str:
    return centre(clip(words, columns), columns)


def _ring(table: Table, middle: list[str]) -> list[str]:
    """The spaces round `middle`. Each has two lines: its picture, and what stands on it."""
    pictures = [
        f"({name.rpartition(' ')[0]})" if table.board.is_start(space) else name
        for space, name in enumerate(table.board.spaces)
    ]
    standing = {space: f"<{color.upper()}>" for color, space in table.dinosaurs}
    standing |= dict.fromkeys(table.tyrannosaurs, "!T-REX!")

    def cells(*spaces: int) -> list[str]:
        layers = [pictures[n] for n in spaces], [standing.get(n, "") for n in spaces]
        return ["".join(f"|{_fit(word, _WIDTH)}" for word in layer) + "|" for layer in layers]

    size = len(pictures)
    left = [line for n in range(size - 1, size // 2 + _COLUMNS - 1, -1) for line in cells(n)]
    right = [line for n in range(_COLUMNS, size // 2) for line in cells(n)]
    inside = (_COLUMNS - 2) * (_WIDTH + 1) - 1
    padded = [""] * ((len(left) - len(middle)) // 2) + middle + [""] * len(left)
    border = ("+" + "-" * _WIDTH) * _COLUMNS + "+"
    return [
        border,
        *cells(*range(_COLUMNS)),
        border,
        *(a + _fit(words, inside) + b for a, words, b in zip(left, padded, right, strict=False)),
        border,
        *cells(*reversed(range(size // 2, size // 2 + _COLUMNS))),
        border,
    ]
