"""The draft document graph of section 2.1, and the concept types of section 2.2."""

from ...graph import Mention
from ..labels import Labels
from ..nodes import DocumentNodes

FUNCTIONAL, ENTITY, VERB_0, VERB_1, VERB_2, REGULAR = range(6)
N_TYPES = 6
IMPLICIT_ROLES = {VERB_0: "ARG0", VERB_1: "ARG1", VERB_2: "ARG2"}

_FUNCTIONAL_CONCEPTS = {"name", "multi-sentence", "and", "or", "amr-unknown", "amr-empty"}


class DraftGraph:
    """The sentence graphs with their roots linked. Constants are nodes too.

    As in the paper's Figure 1, a name such as "Bill" is the mention and its ``person`` is
    functional. ``owners`` has, for each node that can be a mention, its index in ``document``.
    """

    def __init__(self, document: DocumentNodes, *, link_roots: bool, tokens: bool) -> None:
        self.document = document
        self.labels: list[str] = []
        self.words: list[range] = []
        self.owners: list[int | None] = []
        self.edges: list[tuple[int, str, int]] = []
        places = []
        for number, node in enumerate(document.nodes):
            place = self._add(node.concept, node.words, None if node.name else number)
            places.append(place)
            if node.name:
                self.edges.append((place, ":named", self._add(node.name, node.words, number)))
            for role, value in node.constants if node.concept != "name" else ():
                self.edges.append((place, role, self._add(value, range(0), None)))
        self.edges += [
            (places[source], role, places[target]) for source, role, target in document.edges
        ]
        roots = [place for place, node in zip(places, document.nodes, strict=True) if node.is_top]
        if link_roots:
            self.edges += [(a, ":next-root", b) for a, b in zip(roots, roots[1:], strict=False)]
        self.n_concepts = len(self.labels)
        if tokens:
            self._add_tokens()
        # Equations 2 to 5 read neighbours only, so a node needs a loop to see its own concept.
        self.edges += [(place, ":self", place) for place in range(len(self.labels))]

    def mention(self, place: int, kind: int) -> Mention | None:
        """What a node of the given type stands for."""
        if (owner := self.owners[place]) is None:
            return None
        node = self.document.nodes[owner].mention
        return Mention(node.sentence, node.variable, IMPLICIT_ROLES.get(kind))

    def gold(self, labels: Labels) -> tuple[list[int], list[int]]:
        """Each concept's type and chain. A node keeps one chain: its own, or its first role's."""
        types, chains = [], []
        for place, label in enumerate(self.labels[: self.n_concepts]):
            members = ((k, self.mention(place, k)) for k in (ENTITY, *IMPLICIT_ROLES))
            functional = (
                self.owners[place] is None or label in _FUNCTIONAL_CONCEPTS or label.endswith("-91")
            )
            kind, chain = next(
                ((k, labels.chain_of[m]) for k, m in members if m and m in labels.chain_of),
                (FUNCTIONAL if functional else REGULAR, 0),
            )
            types.append(kind)
            chains.append(chain)
        return types, chains

    def _add(self, label: str, words: range, owner: int | None) -> int:
        self.labels.append(label)
        self.words.append(words)
        self.owners.append(owner)
        return len(self.labels) - 1

    def _add_tokens(self) -> None:
        """The variant of section 3.4: tokens are nodes, and they alone carry BERT's vectors."""
        for place, words in enumerate(self.words):
            self.edges += [(place, ":token", self.n_concepts + word) for word in words]
        self.words = [range(0)] * self.n_concepts
        for number, word in enumerate(self.document.words):
            self._add(word.text, range(number, number + 1), None)
