"""Questions with their answers: the reply to one question, and the page of them all."""

from collections.abc import Iterable, Iterator, Sequence

from komodo.documents.guards import Document
from komodo.render.page import Answer, Block, Heading, Links, Paragraph, key_to_bases
from komodo.rulebook.rules import RULES, Rule
from komodo.search.questions import COVERS, Question, questions, topics

_MOST_RELATED = 5


def reply(found: Document) -> Iterator[Block]:
    """The answer and the question that we took it for, or the questions on a subject, or none."""
    if found["answers"]:
        yield from _leading(found["answers"][: found["lead"]])
        if others := found["related"] or found["answers"][found["lead"] :]:
            yield Heading(2, "Other questions that you could ask")
            yield from (Paragraph(other["question"]) for other in others[:_MOST_RELATED])
    elif found["related"]:
        yield Heading(1, "Questions on that subject, the likeliest first")
        for each in found["related"][:_MOST_RELATED]:
            yield Answer(each["id"], each["question"], each["statement"], _rules(each["rules"]))
    else:
        yield Paragraph("We have no answer to that.", "failure")
        yield Paragraph(found["covers"])
        yield Paragraph("Try other words, or read every question with: komodo rules --faq", "note")
    if found["related"][_MOST_RELATED:]:
        yield Heading(2, "For more, ask a whole question or run: komodo rules --faq")


def _leading(entries: Sequence[Document]) -> Iterator[Block]:
    """Two answers that are close stand as equals, with both statements above any detail."""
    for entry in entries:
        yield Heading(1, entry["statement"])
        yield Paragraph(f"Basis: {', '.join(map(str, _rules(entry['rules'])))}")
    if entries[1:]:
        yield Heading(2, "Both fit your words, so see which you meant")
    for entry in entries:
        yield Paragraph(f"Question: {entry['question']}")
        yield Paragraph(entry["answer"].removeprefix(entry["statement"]).lstrip())
        yield Paragraph(f"In full, with sources: komodo rules {' '.join(entry['rules'])}", "note")
        if entry["case"]:
            yield Paragraph(f"On a board: komodo explain {entry['case']}", "note")


def faq() -> Iterator[Block]:
    """The likely disputes, and then the other questions by topic."""
    yield Heading(1, "Komodo Dragon: questions and answers")
    yield Paragraph(
        "These answers are unofficial. Beside each stand the rules that it rests on. Where one "
        "is marked inferred or disputed, the rulebooks do not settle the question."
    )
    yield Heading(2, "Likely disputes")
    yield from _answers(each for each in questions() if each.likely)
    yield Heading(2, "More questions")
    yield Paragraph(COVERS)
    yield key_to_bases()
    rest = [each for each in questions() if not each.likely]
    asked = [topic for topic in topics() if any(each.topic == topic for each in rest)]
    yield Links([(_anchor(topic), topic) for topic in asked])
    for topic in asked:
        yield Heading(3, topic, _anchor(topic))
        yield from _answers(each for each in rest if each.topic == topic)


def _answers(entries: Iterable[Question]) -> Iterator[Block]:
    for each in entries:
        yield Answer(each.id, each.question, each.statement, _rules(each.rules), each.detail)


def _rules(ids: Iterable[str]) -> list[Rule]:
    return [RULES[id] for id in ids]


def _anchor(topic: str) -> str:
    return topic.lower().replace(",", "").replace(" ", "-")
