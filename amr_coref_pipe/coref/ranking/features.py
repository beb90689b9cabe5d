"""What the resolver is told outright about a node, and about a pair of nodes."""

import torch
from torch import Tensor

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

_NODE_DISTANCES = (-32, -8, -3, 0, 2, 3, 5, 8, 12, 16, 24, 32, 48, 64, 128, 256, 512)
_SENTENCE_DISTANCES = (-1, 0, 1, 2, 3, 4, 6, 9, 16, 32, 64)
_RANKS = (1, 2, 3, 5)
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


class Features:
    """Columns of numbers about each node, from which the features of any pair follow."""

    def __init__(self, document: DocumentNodes, device: torch.device) -> None:
        nodes = document.nodes
        self.heads = [lemma(document.words[n.words[-1]].text) if n.words else "" for n in nodes]
        self.tags = [self._tags(node, head) for node, head in zip(nodes, self.heads, strict=True)]
        descriptions = [0] * len(nodes)
        for number, node in enumerate(nodes):
            for role, value in node.constants:
                descriptions[number] |= _bit(role + value)
        for source, role, target in document.edges:
            self.tags[source].append(role)
            self.tags[target].append(role + "-of")
            if role != ":name":
                descriptions[source] |= _bit(nodes[target].name or nodes[target].concept)
            if (
                role in (":ARG0", ":ARG1")
                and nodes[source].words.start == nodes[target].words.start - 1
            ):
                descriptions[target] |= _bit(nodes[source].concept)
            if role in _DESCRIBING_ROLES and nodes[target].concept in _PRONOUNS + (
                "another",
                "other",
            ):
                self.tags[source].append(f"{role} {nodes[target].concept}")
        counts: dict[str, int] = {}
        rows = []
        for node, head, description in zip(nodes, self.heads, descriptions, strict=True):
            key = node.name.lower() if node.name else self._key(node, head)
            counts[key] = counts.get(key, 0) + 1
            words = name_words(node.name)
            rows.append(
                (
                    *(node.mention.sentence, node_class(node), counts[key], description),
                    *(node.voice.quoted, node.voice.turn, node.concept not in _NEVER_MENTIONS),
                    *map(fingerprint, (key, head, node.voice.speaker, node.wiki, node.name)),
                    *map(fingerprint, (words[:1] + words[1:][-2:] + ["", "", ""])[:3]),
                )
            )
        table = torch.tensor(rows, device=device).T
        self.sentence, self.kind, self.count, self.description, self.quoted, self.turn = table[:6]
        self.eligible = table[6].bool()
        self.key, self.head, self.speaker, self.wiki, self.name = table[7:12]
        self.name_words = table[12:].T
        edges = sorted(source * len(nodes) + target for source, _, target in document.edges)
        self._edges = table.new_tensor([*edges, len(nodes) ** 2])
        self.far = table.new_tensor(self._far_candidates(nodes, rows))

    @staticmethod
    def _key(node: Node, head: str) -> str:
        """What a repeat of the node would share with it. `person` alone says too little."""
        return head if node.concept in ("person", "thing") and head else without_sense(node.concept)

    @staticmethod
    def _tags(node: Node, head: str) -> list[str]:
        spelt = head[:3] == node.concept[:3]
        tags = [f"class {node_class(node)} {spelt}", f"top {node.is_top} {node.voice.quoted}"]
        return tags + [role for role, _ in node.constants] + ["unaligned"] * (not node.words)

    @staticmethod
    def _far_candidates(nodes: list[Node], rows: list[tuple[int, ...]]) -> list[list[int]]:
        """The last nodes with the same key, name or wiki, however far back. -1 stands for none."""
        latest: dict[tuple[int, ...], int] = {}
        result = []
        for number, (node, row) in enumerate(zip(nodes, rows, strict=True)):
            key, speaker, wiki, (first, last, initials) = row[7], row[9], row[10], row[12:]
            keys = [(key,), (key, speaker if node.concept in _PRONOUNS else row[3])]
            keys += [(word, -1) for word in (first, last, wiki or initials)]
            result.append([latest.get(key, -1) for key in keys])
            if row[6]:
                latest.update((key, number) for key in keys if key[0])
        return result

    def distances(self, later: Tensor, earlier: Tensor) -> Tensor:
        """The class of the distance, in nodes."""
        return bucket(later - earlier, _NODE_DISTANCES)

    def pairs(self, later: Tensor, earlier: Tensor) -> Tensor:
        """Shapes: (mentions, 1) and (mentions, candidates) to (.., .., len(PAIR_SIZES))."""

        def same(column: Tensor) -> Tensor:
            return column[later] == column[earlier]

        def compared(column: Tensor) -> Tensor:
            """0 if either has no value, 1 if the values differ, 2 if they agree."""
            return ((column[later] != 0) & (column[earlier] != 0)) * (1 + same(column))

        rank = same(self.key) * (1 + bucket(self.count[later] - self.count[earlier], _RANKS))
        ours, theirs = self.name_words[later], self.name_words[earlier]
        shared = (ours[..., None] == theirs[..., None, :]) & (ours[..., None] != 0)
        overlap = shared[..., 0, 0] + 2 * shared.flatten(-2)[..., 1:].any(-1)
        # i, we, you, he and the rest: the classes whose meaning turns on who is speaking.
        persons = 5 * self.kind[later].clamp(max=4) + self.kind[earlier].clamp(max=4)
        quotes = 2 * self.quoted[later] + self.quoted[earlier]
        turns = (self.turn[later] - self.turn[earlier]).abs().clamp(max=4)
        one, other = self.description[later], self.description[earlier]
        described = (one != 0) & (other != 0)
        features = [
            self.distances(later, earlier),
            bucket(self.sentence[later] - self.sentence[earlier], _SENTENCE_DISTANCES),
            2 * rank + same(self.head),
            _N_CLASSES * self.kind[later] + self.kind[earlier],
            torch.where(compared(self.name) == 1, 3 + overlap, compared(self.name)),
            compared(self.wiki),
            3 * persons + compared(self.speaker),
            20 * persons + 5 * quotes + turns,
            torch.where(described, 2 + (one & other != 0) + (one == other), (one != 0).long()),
            self._has_edge(later, earlier).long().masked_fill(self._has_edge(earlier, later), 2),
        ]
        return torch.stack(features, dim=-1)

    def _has_edge(self, sources: Tensor, targets: Tensor) -> Tensor:
        codes = sources * len(self.kind) + targets
        return self._edges[torch.searchsorted(self._edges, codes)] == codes


def _bit(text: str) -> int:
    return 1 << fingerprint(text) % 62
