"""The casebook. A case's `# shows:` comment lists the rules that it is an example of."""

from importlib.resources import files


def casebook() -> dict[str, str]:
    """Each case's text, by name."""
    folder = files("komodo.scenario") / "casebook"
    cases = {file.name: file for file in folder.iterdir() if file.name.endswith(".txt")}
    return {name.removesuffix(".txt"): cases[name].read_text("utf-8") for name in sorted(cases)}


def cases_by_rule() -> dict[str, list[str]]:
    """The names of the cases that show each rule, by its id."""
    cases: dict[str, list[str]] = {}
    for name, text in casebook().items():
        for rule in text.partition("# shows: ")[2].partition("\n")[0].split(", "):
            cases.setdefault(rule, []).append(name)
    return cases
