"""The plain data that every reader, model and writer exchanges."""

from dataclasses import dataclass, field
from typing import Any, Literal

from .sentence_graph import SentenceGraph, Variable, read_graph

CharSpan = tuple[int, int]


@dataclass(frozen=True)
class Mention:
    """A node of one sentence's graph or, with ``role``, an implicit role of that node.

    ``sentence`` counts from 0 and ``role`` reads ``ARG1``. The score plays no part in equality,
    nor does ``extra``, which holds a file's unknown keys.
    """

    sentence: int
    variable: Variable
    role: str | None = None
    score: float | None = field(default=None, compare=False)
    extra: dict[str, Any] | None = field(default=None, compare=False, repr=False)


Chain = list[Mention]


@dataclass
class Bridge:
    """A part-whole or set-member link. Each end names its chain by any one mention."""

    kind: Literal["part", "subset"]
    whole: Mention
    members: list[Mention]
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass
class Sentence:
    """One sentence, with its graph in PENMAN once it has one.

    ``alignments`` count characters of ``text``; ``start`` is the offset of ``text`` in the
    document. ``failed`` gives the reason when ``amr`` is a placeholder. ``repeats`` are further
    words that stand for a node, where a resolver has looked for them.
    """

    text: str
    amr: str | None = None
    speaker: str | None = None
    alignments: dict[Variable, CharSpan] | None = None
    start: int | None = None
    failed: str | None = None
    id: str | None = None
    extra: dict[str, Any] = field(default_factory=dict)
    repeats: dict[Variable, list[CharSpan]] | None = None

    @property
    def graph(self) -> SentenceGraph:
        """The nodes and edges of ``amr``, shared between callers and so read-only."""
        if self.amr is None:
            raise ValueError("the sentence has no graph yet")
        return read_graph(self.amr)


@dataclass
class Document:
    """Sentences and the links between their graphs. ``clusters`` is None until resolved.

    ``chain_ids`` keeps the names, such as ``rel-7``, that an MS-AMR file gave to the clusters.
    """

    id: str
    sentences: list[Sentence] = field(default_factory=list)
    clusters: list[Chain] | None = None
    bridging: list[Bridge] = field(default_factory=list)
    text: str | None = None
    extra: dict[str, Any] = field(default_factory=dict)
    chain_ids: list[str] | None = None

    @property
    def is_parsed(self) -> bool:
        """Whether the text is split into sentences and each of them has a graph."""
        if not self.sentences:
            return not (self.text or "").strip()
        return all(sentence.amr is not None for sentence in self.sentences)

    def sentence_ids(self) -> list[str]:
        """Each sentence's id. The default is the document's id and a number from 1."""
        return [s.id or f"{self.id}.{n}" for n, s in enumerate(self.sentences, 1)]

    def concept(self, mention: Mention) -> str:
        """The concept of the mention's node; for an implicit role, of its predicate."""
        return self.sentences[mention.sentence].graph.concepts[mention.variable]
