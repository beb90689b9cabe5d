"""What the resolver is told outright about a node, and about a pair of nodes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from ...encoder.transfer import integers
from ...lexicon.stems import is_frame, without_sense
from ...lexicon.words import lemma
from ..nodes import DocumentNodes, Node
from ..resolver import bucket
from ..tables import fingerprint

_PRONOUNS = ("i", "we", "you", "he", "she", "it", "they", "this", "that")
_N_CLASSES = len(_PRONOUNS) + 5
_NEVER_MENTIONS = {"name", "multi-sentence", "amr-empty"}
_PLAIN_WORDS = {"the", "of", "and", "mr", "mr.", "mrs", "mrs.", "miss", "ms.", "dr.", "sir", "-"}
_DESCRIBING_ROLES = {":mod", ":quant", ":poss", ":ord", ":part", ":consist-of", ":location"}
_DETERMINERS = {*_PRONOUNS, "another", "other"}

_NODE_DISTANCES = (-32, -8, -3, 0, 2, 3, 5, 8, 12, 16, 24, 32, 48, 64, 128, 256, 512)
_SENTENCE_DISTANCES = (-1, 0, 1, 2, 3, 4, 6, 9, 16, 32, 64)
_RANKS = (1, 2, 3, 5)
_COUNTS = (2, 3, 5, 9)
N_DISTANCES = len(_NODE_DISTANCES) + 1
PAIR_SIZES = (
    N_DISTANCES,
    len(_SENTENCE_DISTANCES) + 1,
    2 * (len(_RANKS) + 2),
    _N_CLASSES**2,
    7,
    3,
    25 * 3,
    25 * 4 * 5,
    5,
    3,
    3 * 2,
    4,
    4,
    len(_COUNTS) + 1,
)


def node_class(node: Node) -> int:
    """A pronoun's own class, or else: named person, other name, event, group or thing."""
    if node.concept in _PRONOUNS:
        return _PRONOUNS.index(node.concept)
    if node.name:
        return len(_PRONOUNS) + (node.concept != "person")
    return len(_PRONOUNS) + (2 if is_frame(node.concept) else 3 if node.concept == "and" else 4)


def name_words(name: str | None) -> list[str]:
    """The words that tell one name from another, and its initials."""
    words = [word for word in (name or "").lower().split() if word not in _PLAIN_WORDS]
    words = [word.replace(".", "") for word in words]
    return words + ["".join(word[:1] for word in words)] * (len(words) > 1)


class _Row(NamedTuple):
    """A node's numbers. Strings are fingerprints, and ``bit`` is its mark in a ``description``."""

    document: int
    sentence: int
    kind: int
    eligible: bool
    key: int
    nth_of_key: int
    head: int
    bit: int
    description: int
    quoted: bool
    turn: int
    speaker: int
    wiki: int
    name: int


class Features:
    """Columns of numbers about the nodes of some documents. Those of any pair follow from them."""

    def __init__(self, documents: Sequence[DocumentNodes], device: torch.device) -> None:
        self.nodes: list[Node] = []
        self.edges: list[tuple[int, str, int]] = []
        self.words: list[range] = []
        self.owners: list[int] = []
        heads: list[str] = []
        n_words = 0
        for number, document in enumerate(documents):
            first, own = len(self.nodes), document.nodes
            self.edges += [(first + s, role, first + t) for s, role, t in document.edges]
            self.words += [range(n_words + n.words.start, n_words + n.words.stop) for n in own]
            heads += [lemma(document.words[n.words[-1]].text) if n.words else "" for n in own]
            self.nodes += own
            self.owners += [number] * len(own)
            n_words += len(document.words)
        self.keys = list(map(_key, self.nodes, heads))
        self.tags = self._tags(heads)
        rows = list(self._rows(heads))
        self.column = dict(zip(_Row._fields, integers(rows, device).T, strict=True))
        self.key, self.eligible = self.column["key"], self.column["eligible"].bool()
        names = [_name_fingerprints(node) for node in self.nodes]
        self._name_words = integers(names, device)
        self.far = integers(list(self._far_candidates(rows, names)), device)
        codes = sorted(source * len(rows) + target for source, _, target in self.edges)
        self._edge_codes = integers([*codes, len(rows) ** 2], device)
        parents: list[list[tuple[int, str]]] = [[] for _ in rows]
        for source, role, target in self.edges:
            parents[target].append((source, role))
        self.uses = self.uses_of(parents)
        self._parents = integers([_padded([p for p, _ in own], 2, -1) for own in parents], device)

    def uses_of(self, parents: Sequence[Sequence[tuple[int, str]]]) -> Tensor:
        """Two parents' keys, alone and with their roles. Shape: (askers, 2 parents, 2)."""
        rows = [
            [
                fingerprint(text)
                for node, role in own
                for text in (self.keys[node], self.keys[node] + role)
            ]
            for own in parents
        ]
        return integers([_padded(row, 4) for row in rows], self.key.device).view(-1, 2, 2)

    def _tags(self, heads: list[str]) -> list[list[str]]:
        tags = [
            [
                f"class {node_class(node)} {head[:3] == node.concept[:3]}",
                f"top {node.is_top} {node.voice.quoted}",
                *(role for role, _ in node.constants),
                *["unaligned"] * (not node.words),
            ]
            for node, head in zip(self.nodes, heads, strict=True)
        ]
        for source, role, target in self.edges:
            tags[source].append(role)
            tags[target].append(role + "-of")
            if role in _DESCRIBING_ROLES and self.nodes[target].concept in _DETERMINERS:
                tags[source].append(f"{role} {self.nodes[target].concept}")
        return tags

    def _rows(self, heads: list[str]) -> Iterator[_Row]:
        nodes = self.nodes
        bits = [_bit(node.name or node.concept) for node in nodes]
        descriptions = [sum({_bit(role + value) for role, value in n.constants}) for n in nodes]
        for source, role, target in self.edges:
            if role != ":name":
                descriptions[source] |= bits[target]
            adjacent = nodes[source].words.start == nodes[target].words.start - 1
            if adjacent and role in (":ARG0", ":ARG1"):
                descriptions[target] |= bits[source]
        counts: Counter[tuple[int, str]] = Counter()
        for number, (node, owner, key) in enumerate(
            zip(nodes, self.owners, self.keys, strict=True)
        ):
            counts[owner, key] += 1
            yield _Row(
                document=owner,
                sentence=node.mention.sentence,
                kind=node_class(node),
                eligible=node.concept not in _NEVER_MENTIONS,
                key=fingerprint(key),
                nth_of_key=counts[owner, key],
                head=fingerprint(heads[number]),
                bit=bits[number],
                description=descriptions[number],
                quoted=node.voice.quoted,
                turn=node.voice.turn,
                speaker=fingerprint(node.voice.speaker),
                wiki=fingerprint(node.wiki),
                name=fingerprint(node.name),
            )

    def _far_candidates(self, rows: list[_Row], names: list[list[int]]) -> Iterator[list[int]]:
        """The last nodes with the same key, name or wiki, however far back. -1 stands for none."""
        latest: dict[tuple[int, ...], int] = {}
        for number, (row, (first, last, initials)) in enumerate(zip(rows, names, strict=True)):
            if number and row.document != rows[number - 1].document:
                latest.clear()
            detail = row.speaker if row.kind < len(_PRONOUNS) else row.description
            keys = [(row.key,), (row.key, detail)]
            keys += [(word, -1) for word in (first, last, row.wiki or initials)]
            yield [latest.get(key, -1) for key in keys]
            if row.eligible:
                latest.update((key, number) for key in keys if key[0])

    def distances(self, later: Tensor, earlier: Tensor) -> Tensor:
        """The class of the distance, in nodes."""
        return bucket(later - earlier, _NODE_DISTANCES)

    def pairs(self, later: Tensor, earlier: Tensor, uses: Tensor) -> Tensor:
        """Shapes: (askers, 1), (askers, candidates), (askers, 2, 2) to (.., .., features)."""
        ours = {name: column[later] for name, column in self.column.items()}
        theirs = {name: column[earlier] for name, column in self.column.items()}

        def same(name: str) -> Tensor:
            return ours[name] == theirs[name]

        def gap(name: str) -> Tensor:
            return ours[name] - theirs[name]

        def compared(name: str) -> Tensor:
            """0 if either has no value, 1 if the values differ, 2 if they agree."""
            return ((ours[name] != 0) & (theirs[name] != 0)) * (1 + same(name))

        rank = same("key") * (1 + bucket(gap("nth_of_key"), _RANKS))
        shared = _equal(self._name_words[later], self._name_words[earlier])
        overlap = shared[..., 0, 0] + 2 * shared.flatten(-2)[..., 1:].any(-1)
        # i, we, you, he and the rest: the classes whose meaning turns on who is speaking.
        persons = 5 * ours["kind"].clamp(max=4) + theirs["kind"].clamp(max=4)
        quotes = 2 * ours["quoted"] + theirs["quoted"]
        one, other = ours["description"], theirs["description"]
        described = (one != 0) & (other != 0)
        alike = _equal(uses[:, None].mT, self.uses[earlier].mT).flatten(-2).any(-1).sum(-1)
        features = [
            self.distances(later, earlier),
            bucket(gap("sentence"), _SENTENCE_DISTANCES),
            2 * rank + same("head"),
            _N_CLASSES * ours["kind"] + theirs["kind"],
            torch.where(compared("name") == 1, 3 + overlap, compared("name")),
            compared("wiki"),
            3 * persons + compared("speaker"),
            20 * persons + 5 * quotes + gap("turn").abs().clamp(max=4),
            torch.where(described, 2 + (one & other != 0) + (one == other), (one != 0).long()),
            self._has_edge(later, earlier).long().masked_fill(self._has_edge(earlier, later), 2),
            2 * alike + same("sentence"),
            2 * (one & theirs["bit"] != 0) + (other & ours["bit"] != 0),
            self._kinship(later, earlier),
            bucket(theirs["nth_of_key"], _COUNTS),
        ]
        return torch.stack(features, dim=-1)

    def _kinship(self, later: Tensor, earlier: Tensor) -> Tensor:
        """Whether the candidate hangs from the asker's parent, and whether from a grandparent."""
        parents, theirs = self._parents[later], self._parents[earlier] + 1
        grandparents = self._parents[parents, 0].masked_fill(parents < 0, -1)
        sibling, uncle = (
            _equal(x + 1, theirs).flatten(-2).any(-1) for x in (parents, grandparents)
        )
        return 2 * sibling + uncle

    def _has_edge(self, sources: Tensor, targets: Tensor) -> Tensor:
        codes = sources * len(self.nodes) + targets
        return self._edge_codes[torch.searchsorted(self._edge_codes, codes)] == codes


def _key(node: Node, head: str) -> str:
    """What a repeat of the node would share with it. `person` alone says too little."""
    if node.name:
        return node.name.lower()
    return head if node.concept in ("person", "thing") and head else without_sense(node.concept)


def _name_fingerprints(node: Node) -> list[int]:
    words = name_words(node.name)
    return _padded([fingerprint(word) for word in words[:1] + words[1:][-2:]], 3)


def _padded(values: list[int], size: int, filler: int = 0) -> list[int]:
    return (values + [filler] * size)[:size]


def _equal(ours: Tensor, theirs: Tensor) -> Tensor:
    """Which of our values equal which of theirs. 0 equals nothing. Adds a last dimension."""
    return (ours[..., None] == theirs[..., None, :]) & (ours[..., None] != 0)


def _bit(text: str) -> int:
    return 1 << fingerprint(text) % 62
