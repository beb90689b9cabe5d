"""JSON Lines, the stored format: one document a line."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from ..errors import InputError
from ..graph import Bridge, CharSpan, Document, Mention, Sentence
from ..graph.builder import Representation, format_document_graph
from ..graph.checks import check_links, check_sentence, check_size, located, with_disjoint_chains
from ..graph.limits import MAX_FILE_BYTES, MAX_SENTENCES, check_limit
from ..graph.sentence_graph import SentenceGraph
from .files import NOT_UTF8, atomic_output, default_id, input_name, open_input

VERSION = 1

Json = dict[str, Any]
Item = TypeVar("Item")

# spaCy's DocBin turns lists into tuples.
_LIST = (list, tuple)
_KINDS = {
    (str,): "a string",
    (int,): "a whole number",
    (int, float): "a number",
    (str, int): "a string",
    (dict,): "an object",
    _LIST: "a list",
}
# JSON allows these in a string, but many readers would end the line there.
_LINE_ENDS = re.compile("[\x85\u2028\u2029]")
_SURROGATE_ESCAPE = re.compile(rb"\\u[dD][89a-fA-F]")


def read_jsonl(path: Path) -> Iterator[Document | InputError]:
    """Each line's document or, for a bad line, its error, so that the caller can go on."""
    for number, line in numbered_lines(path):
        try:
            yield read_line(line, path, number)
        except InputError as error:
            yield error


def read_documents(path: Path) -> Iterator[Document]:
    """Each line's document. The first bad line raises its error."""
    return (read_line(line, path, number) for number, line in numbered_lines(path))


def numbered_lines(path: Path) -> Iterator[tuple[int, bytes]]:
    """The lines that are not blank, numbered from 1. One past the size limit comes cut short."""
    with open_input(path) as stream:
        for number, line in enumerate(iter(lambda: stream.readline(MAX_FILE_BYTES + 1), b""), 1):
            if line.removeprefix(b"\xef\xbb\xbf").strip():
                yield number, line
            while line and not line.endswith(b"\n"):
                line = stream.readline(1 << 20)


def read_line(line: bytes, path: Path, number: int) -> Document:
    """The document on one line. Without an id, it takes the file's name and the line's number."""
    with located(f"{input_name(path)}: line {number}"):
        check_limit(len(line), MAX_FILE_BYTES, "bytes in a line")
        return document_from_json(_decode(line), f"{default_id(path)}-{number}")


def _decode(line: bytes) -> Any:
    try:
        value = json.loads(line.decode("utf-8-sig"))
        if _SURROGATE_ESCAPE.search(line):
            json.dumps(value, ensure_ascii=False).encode()
    except UnicodeDecodeError as error:
        raise InputError(NOT_UTF8) from error
    except UnicodeEncodeError as error:
        raise InputError("a \\u escape holds half of a character") from error
    except json.JSONDecodeError as error:
        raise InputError(
            f"invalid JSON at column {error.pos + 1} ({error.msg}); expected JSON Lines, with"
            " one whole document a line, unless --from names another format"
        ) from error
    except (RecursionError, ValueError) as error:
        raise InputError("the JSON is nested too deeply, or holds too long a number") from error
    return value


def write_documents(path: Path, documents: Iterable[Document]) -> None:
    """Write a whole file or nothing, without the document graphs."""
    with atomic_output(path) as output:
        output.writelines(format_jsonl(document, None) for document in documents)


def format_jsonl(document: Document, representation: Representation | None = "docAMR") -> str:
    """The document as one line, with its line break."""
    line = json.dumps(document_to_json(document, representation), ensure_ascii=False)
    return _LINE_ENDS.sub(lambda match: f"\\u{ord(match[0]):04x}", line) + "\n"


def document_to_json(document: Document, representation: Representation | None = "docAMR") -> Json:
    """The document as plain data.

    Its graph, ``amr``, is left out if ``representation`` is None or the document is not parsed.
    """
    clusters = document.clusters
    return _object(
        document.extra,
        version=VERSION,
        id=document.id,
        text=document.text,
        sentences=[_sentence_to_json(sentence) for sentence in document.sentences],
        clusters=None if clusters is None else [list(map(_mention_to_json, c)) for c in clusters],
        chain_ids=document.chain_ids and list(document.chain_ids),
        bridging=[_bridge_to_json(bridge) for bridge in document.bridging],
        amr=format_document_graph(document, representation, None, metadata=False)
        if representation and document.is_parsed
        else None,
    )


def _sentence_to_json(sentence: Sentence) -> Json:
    spans, repeats = sentence.alignments, sentence.repeats
    data = _object(
        sentence.extra,
        id=sentence.id,
        text=sentence.text,
        amr=sentence.amr,
        start=sentence.start,
        alignments=None if spans is None else {name: list(span) for name, span in spans.items()},
        repeats=repeats and {name: list(map(list, own)) for name, own in repeats.items()},
        failed=sentence.failed,
    )
    return data | {"speaker": sentence.speaker}


def _mention_to_json(mention: Mention) -> Json:
    return _object(
        mention.extra or {},
        sentence=mention.sentence,
        variable=mention.variable,
        role=mention.role,
        score=mention.score,
    )


def _bridge_to_json(bridge: Bridge) -> Json:
    return _object(
        bridge.extra,
        kind=bridge.kind,
        whole=_mention_to_json(bridge.whole),
        members=list(map(_mention_to_json, bridge.members)),
    )


def _object(extra: Mapping[str, Any], **known: Any) -> Json:
    """The known keys that have a value, then the unknown ones."""
    data = {key: value for key, value in known.items() if value is not None}
    return data | {key: value for key, value in extra.items() if key not in known}


class _Fields:
    """An object whose known keys are taken one by one. ``rest`` keeps the others."""

    def __init__(self, value: Any, what: str) -> None:
        self.rest: Json = dict(_typed(value, (dict,), what))

    def optional(self, key: str, kind: tuple[type, ...]) -> Any:
        value = self.rest.pop(key, None)
        return None if value is None else _typed(value, kind, f'"{key}"')

    def required(self, key: str, kind: tuple[type, ...]) -> Any:
        if (value := self.optional(key, kind)) is None:
            raise InputError(f'"{key}" is missing')
        return value


def _typed(value: Any, kind: tuple[type, ...], what: str) -> Any:
    if isinstance(value, float) and float not in kind and int in kind and value.is_integer():
        return int(value)  # Data frames write 1 as 1.0.
    if isinstance(value, bool) or not isinstance(value, kind):
        found = "a list" if isinstance(value, _LIST) else f"{value!r:.40}"
        raise InputError(f"{what} must be {_KINDS[kind]}, not {found}")
    return value


def document_from_json(obj: Any, fallback_id: str = "document") -> Document:
    """The document that plain data describes. Its ``amr`` is not read: it follows from the rest."""
    fields = _Fields(obj, "a document")
    version = fields.optional("version", (int,))
    if version is not None and not 1 <= version <= VERSION:
        advice = "; upgrade amr_coref_pipe" if version > VERSION else ""
        raise InputError(f"the format is version {version}, and this reads {VERSION}{advice}")
    name = fields.optional("id", (str, int))
    document = Document(fallback_id if name is None else str(name), extra=fields.rest)
    document.text = fields.optional("text", (str,))
    sentences = fields.optional("sentences", _LIST)
    if sentences is None and document.text is None:
        raise InputError('a document needs "text" or "sentences"')
    check_limit(len(sentences or ()), MAX_SENTENCES, "sentences in a document")
    document.sentences = _each(sentences or (), "sentences", _read_sentence)
    check_size(document)
    if (clusters := fields.optional("clusters", _LIST)) is not None:
        document.clusters = _each(clusters, "clusters", _read_chain)
    if (ids := fields.optional("chain_ids", _LIST)) is not None:
        document.chain_ids = [_typed(name, (str,), "a chain id") for name in ids]
    document.bridging = _each(fields.optional("bridging", _LIST) or (), "bridging", _read_bridge)
    fields.rest.pop("amr", None)
    graphs = _each(document.sentences, "sentences", lambda s: _checked_graph(s, document.text))
    check_links(document, graphs)
    return with_disjoint_chains(document, document.id)


def _each(values: Iterable[Any], key: str, read: Callable[[Any], Item]) -> list[Item]:
    items = []
    for index, value in enumerate(values):
        with located(f"{key}[{index}]"):
            items.append(read(value))
    return items


def _read_sentence(value: Any) -> Sentence:
    fields = _Fields(value, "a sentence")
    text, amr = fields.optional("text", (str,)), fields.optional("amr", (str,))
    if text is None and amr is None:
        raise InputError('a sentence needs "text" or "amr"')
    spans, repeats = (fields.optional(key, (dict,)) for key in ("alignments", "repeats"))
    name, speaker = (fields.optional(key, (str, int)) for key in ("id", "speaker"))
    return Sentence(
        text or "",
        amr,
        speaker=None if speaker is None else str(speaker),
        alignments=None if spans is None else {v: _read_span(v, s) for v, s in spans.items()},
        start=fields.optional("start", (int,)),
        failed=fields.optional("failed", (str,)),
        id=None if name is None else str(name),
        extra=fields.rest,
        repeats=repeats
        and {
            v: [_read_span(v, s) for s in _typed(own, _LIST, f"the repeats of {v!r}")]
            for v, own in repeats.items()
        },
    )


def _read_span(variable: str, span: Any) -> CharSpan:
    if not isinstance(span, _LIST) or len(span) != 2:
        raise InputError(f"the alignment of {variable!r} must be [start, end]")
    start, end = (_typed(offset, (int,), f"an offset of {variable!r}") for offset in span)
    return start, end


def _checked_graph(sentence: Sentence, document_text: str | None) -> SentenceGraph | None:
    graph = check_sentence(sentence)
    for variable, (start, end) in (sentence.alignments or {}).items():
        if graph is None or variable not in graph.concepts:
            raise InputError(f'"alignments" names {variable!r}, which is not in the graph')
        if not 0 <= start <= end <= len(sentence.text):
            raise InputError(f"the alignment [{start}, {end}] of {variable!r} is outside the text")
    offset = sentence.start
    if offset is not None and (offset < 0 or document_text and offset > len(document_text)):
        raise InputError(f'"start" is {offset}, which is outside the text')
    return graph


def _read_chain(value: Any) -> list[Mention]:
    if not _typed(value, _LIST, "a chain"):
        raise InputError("a chain needs a mention")
    return list(map(_read_mention, value))


def _read_mention(value: Any) -> Mention:
    fields = _Fields(value, "a mention")
    role, score = fields.optional("role", (str,)), fields.optional("score", (int, float))
    if score is not None and not 0 <= score <= 1:
        raise InputError(f'"score" must be from 0 to 1, not {score}')
    sentence, variable = fields.required("sentence", (int,)), fields.required("variable", (str,))
    return Mention(sentence, variable, role and role.removeprefix(":"), score, fields.rest or None)


def _read_bridge(value: Any) -> Bridge:
    fields = _Fields(value, "a bridging link")
    kind = fields.required("kind", (str,))
    if kind not in ("part", "subset"):
        raise InputError(f'"kind" must be "part" or "subset", not {kind!r:.40}')
    whole = _read_mention(fields.required("whole", (dict,)))
    members = list(map(_read_mention, fields.required("members", _LIST)))
    if not members:
        raise InputError('"members" needs a mention')
    return Bridge(kind, whole, members, fields.rest)
