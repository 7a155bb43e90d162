"""The table as text, 71 columns wide."""

from komodo.dinopark.game import Table

_COLUMNS, _WIDTH = 7, 9


def draw(table: Table) -> str:
    track = "".join("*" if n == table.meteorite else "." for n in range(1, table.box.track + 1))
    places = [
        f"[{n + 1}]" if n in table.face_down else "-" for n in range(max(table.face_down) + 1)
    ]
    saved = [color for color in table.board.colors if color not in dict(table.dinosaurs)]
    middle = [
        "Go anticlockwise" if table.variants.reverse else "Go clockwise",
        f"Meteorite {table.meteorite} of {table.box.track}" + f" [{track}]" * (len(track) < 28),
        f"Saved: {', '.join(saved) or 'none yet'}",
        "",
        " ".join(f"{place:^4}" for place in places[:8]),
        " ".join(f"{place:^4}" for place in places[8:]),
    ]
    return "\n".join(_ring(table, middle))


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
        return ["".join(f"|{word:^{_WIDTH}.{_WIDTH}}" for word in layer) + "|" for layer in layers]

    size = len(pictures)
    left = [line for n in range(size - 1, size // 2 + _COLUMNS - 1, -1) for line in cells(n)]
    right = [line for n in range(_COLUMNS, size // 2) for line in cells(n)]
    inside = (_COLUMNS - 2) * (_WIDTH + 1) - 1
    centre = [""] * ((len(left) - len(middle)) // 2) + middle + [""] * len(left)
    border = ("+" + "-" * _WIDTH) * _COLUMNS + "+"
    return [
        border,
        *cells(*range(_COLUMNS)),
        border,
        *(f"{a}{words:^{inside}}{b}" for a, words, b in zip(left, centre, right, strict=False)),
        border,
        *cells(*reversed(range(size // 2, size // 2 + _COLUMNS))),
        border,
    ]
