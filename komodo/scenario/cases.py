"""The casebook. A case opens with its title, the rules that it shows, and its first note."""

from importlib.resources import files


def casebook() -> dict[str, str]:
    """Each case's text, by name."""
    folder = files("komodo.scenario") / "casebook"
    cases = {file.name: file for file in folder.iterdir() if file.name.endswith(".txt")}
    return {name.removesuffix(".txt"): cases[name].read_text("utf-8") for name in sorted(cases)}


def heading(case: str) -> tuple[str, str, list[str]]:
    """A case's title without the basis in brackets, its first note, and the rules that it shows."""
    title, shows, note = (line.partition(": ")[2] for line in case.splitlines()[:3])
    return title.partition(" (")[0], note, shows.split(", ")


def cases_by_rule() -> dict[str, list[str]]:
    """The names of the cases that show each rule, by its id. Those chiefly about it come first."""
    shown = [
        (place, name, rule)
        for name, text in casebook().items()
        for place, rule in enumerate(heading(text)[2])
    ]
    cases: dict[str, list[str]] = {}
    for _, name, rule in sorted(shown):
        cases.setdefault(rule, []).append(name)
    return cases
