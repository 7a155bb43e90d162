import pytest

from komodo.support.text import composed, printable


@pytest.mark.parametrize("text", ["Ola \U0001fa77", "\U0001f468\u200d\U0001f3a8", "मुहर", "\u0378"])
def test_letters_and_emoji_print_as_they_are_even_if_newer_than_this_python(text):
    assert printable(text) == text


@pytest.mark.parametrize(
    "text", ["\x1b", "\u202e", "\u2028", "\uffff", "\ufdd0", "\ufdef", "\U0001fffe", "\ud800"]
)
def test_what_could_steer_a_terminal_or_spoil_xml_is_spelled_out(text):
    assert printable(text) == ascii(text)[1:-1]


def test_a_long_run_of_marks_is_composed_in_pieces_so_that_the_work_is_linear():
    assert composed("e\u0301") == "é"
    # Composed whole, every mark below would be sorted in front of every mark above.
    assert "\u0301\u0316" in composed("x" + "\u0301\u0316" * 50_000)


def test_a_joiner_after_a_latin_letter_is_dropped():
    assert printable("a\u200db") == "ab"
