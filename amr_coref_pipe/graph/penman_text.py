"""Strict reading and safe writing of PENMAN text, where penman itself is lenient."""

import re
from collections.abc import Iterator

import penman
from penman.types import Node

from ..errors import InputError
from .limits import MAX_DOCUMENT_NESTING, check_limit

# penman ends a line at each of these, even inside a string or a comment.
_ODD_BREAK = re.compile("[\v\f\x1c\x1d\x1e\x85\u2028\u2029]")
_STRING = r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"|(?P<unclosed>".*)'
_COMMENT = r'#(?<![^\s()/"]#).*'
_STRUCTURE = re.compile(f"[()]|{_STRING}|{_COMMENT}")
# Graphs copied from a web page have no-break spaces, which penman takes for letters.
_STRING_OR_BLANK = re.compile(f"{_STRING}|(?P<blank>{_COMMENT}|\xa0)")


class PenmanSyntaxError(InputError):
    """Broken PENMAN. ``line`` counts from 1 in the text that was read."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


def structure(text: str) -> Iterator[re.Match[str]]:
    """The brackets, strings and comments of a text. The group ``unclosed`` is an open string."""
    return _STRUCTURE.finditer(text)


def one_line(text: str) -> str:
    """The stripped text, with one space for each run of white space that breaks a line."""
    return " ".join(filter(None, map(str.strip, text.splitlines())))


def parse_node(amr: str) -> Node:
    """The tree of exactly one graph. Comments are skipped, and other stray text is an error."""
    text = _ODD_BREAK.sub(" ", amr.replace("\r\n", "\n").replace("\r", "\n"))
    if "#" in text or "\xa0" in text:
        text = _STRING_OR_BLANK.sub(lambda match: " " if match["blank"] else match[0], text)
    end = _end_of_graph(text)
    if rest := text[end:].lstrip():
        raise _error(f"{rest.split()[0][:30]!r} follows the graph", text, len(text) - len(rest))
    try:
        return penman.parse(text).node
    except penman.DecodeError as error:
        found = re.match(r"[()]|[^\s()]{1,30}", (error.text or "")[error.offset :])
        cause = f"unexpected {found[0]!r}" if found else "the graph is missing"
        raise PenmanSyntaxError(f"invalid PENMAN: {cause}", error.lineno or 1) from error


def _end_of_graph(text: str) -> int:
    depth = 0
    for match in structure(text):
        token = match[0]
        if token == "(":
            depth += 1
            check_limit(depth, MAX_DOCUMENT_NESTING, "levels of nesting")
        elif token == ")":
            depth -= 1
            if depth <= 0:
                return match.end()
        elif match["unclosed"]:
            raise _error("a string has no closing quote", text, match.start())
    if depth:
        raise _error("a closing bracket is missing", text, text.index("("))
    return len(text)


def _error(cause: str, text: str, offset: int) -> PenmanSyntaxError:
    return PenmanSyntaxError(f"invalid PENMAN: {cause}", text.count("\n", 0, offset) + 1)
