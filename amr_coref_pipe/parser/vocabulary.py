"""The labels that the parser can give a word: literal ones, and those spelt from the word."""

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from ..graph.sentence_graph import quote
from ..lexicon.frames import frame_roles
from ..lexicon.numbers import number_at
from ..lexicon.stems import is_frame, stems, without_sense
from ..lexicon.words import Word, lemma
from .nodes import CONSTANT, is_constant

STOP, UNKNOWN, ROOT = 0, 1, 2
N_RULES = 27
N_KINDS = 8

_SYMBOL = re.compile(r"\w[\w'-]*")
_PARTICLE_REACH = 4
N_ROLE_SETS = 128
_PARTICLES = set(
    "up out off down on in back away over about around through along for with to after by "
    "forward across apart together aside into upon".split()
)

Spellings = list[str | None]


@dataclass
class Vocabulary:
    """``memory`` has a word's usual labels that no rule spells; ``stems`` the plain concepts."""

    literals: list[str] = field(default_factory=lambda: ["(stop", "(unknown", "(root"])
    roles: list[str] = field(default_factory=list)
    frame_counts: dict[str, int] = field(default_factory=dict)
    memory: dict[str, list[str]] = field(default_factory=dict)
    verbs: dict[str, str] = field(default_factory=dict)
    stems: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._from_word = lru_cache(maxsize=50_000)(self._spell_word)

    @cached_property
    def literal_ids(self) -> dict[str, int]:
        """The index of each literal label."""
        return {label: number for number, label in enumerate(self.literals)}

    @cached_property
    def role_ids(self) -> dict[str, int]:
        """The index of each role."""
        return {role: number for number, role in enumerate(self.roles)}

    @cached_property
    def frames(self) -> dict[str, list[str]]:
        """The frames of each stem, commonest first."""
        frames: dict[str, list[str]] = {}
        for frame in sorted(frame_roles(), key=lambda frame: -self.frame_counts.get(frame, 0)):
            frames.setdefault(without_sense(frame), []).append(frame)
        return frames

    @cached_property
    def _plain_stems(self) -> set[str]:
        return set(self.stems)

    def spellings(self, words: list[Word]) -> list[Spellings]:
        """What each of the ``N_RULES`` rules makes of each word. No label appears twice."""
        lowered = [word.text.lower() for word in words]
        rows = []
        for index, word in enumerate(words):
            spelt, remembered = self._from_word(word.text)
            row = spelt + self._spell_phrase(words, lowered, index) + remembered
            rows.append([x if x and row.index(x) == n else None for n, x in enumerate(row)])
        return rows

    def spelt_ids(self, spellings: list[Spellings]) -> list[list[int]]:
        """The ``spelt`` argument of ``ConceptNetwork.scores``."""
        ids = self.literal_ids
        return [[ids.get(label, UNKNOWN) if label else -1 for label in row] for row in spellings]

    def label_features(self, label: str) -> tuple[int, int, int]:
        """The input of ``LabelEmbedding``."""
        role_set = sum(1 << int(role[3]) for role in frame_roles().get(label, ())) % N_ROLE_SETS
        return self.literal_ids.get(label, UNKNOWN), kind_of(label), role_set

    def _spell_word(self, text: str) -> tuple[Spellings, Spellings]:
        word, base = text.lower(), lemma(text)
        stripped = next((stem for stem in stems(word) if stem in self.frames), "")
        plain = next((stem for stem in stems(word) if stem in self._plain_stems), "")
        plain = plain or word.removesuffix("ly")
        spelt = [
            *map(_concept, (base, word, plain)),
            *self._frames_of(base, 5),
            *self._frames_of(word, 2),
            *self._frames_of(self.verbs.get(base, ""), 2),
            *self._frames_of(stripped, 2),
            _concept(f"{base}-01") if base.isalpha() and base not in self.frames else None,
            CONSTANT + quote(text),
            CONSTANT + quote(base.capitalize()),
        ]
        return spelt, _padded(self.memory.get(word, []), 3)

    def _spell_phrase(self, words: list[Word], lowered: list[str], index: int) -> Spellings:
        base = lemma(lowered[index])
        ahead = lowered[index + 1 : index + 1 + _PARTICLE_REACH]
        phrasal = (f"{base}-{word}" for word in ahead if word in _PARTICLES)
        following = next((word for word in ahead[:2] if word != "-"), "")
        joined = f"{lowered[index]}-{lemma(following)}" if following.isalpha() else ""
        last = index
        while last + 2 < len(words) and _joins(*words[last : last + 3]):
            last += 2
        number = number_at(lowered, index)
        return [
            *self._frames_of(next((stem for stem in phrasal if stem in self.frames), ""), 3),
            *self._frames_of(joined, 1),
            _concept(joined) if "-" in ahead[:1] or joined in self._plain_stems else None,
            CONSTANT + quote("".join(word.text for word in words[index : last + 1])),
            number and CONSTANT + number,
        ]

    def _frames_of(self, stem: str, count: int) -> Spellings:
        return _padded(self.frames.get(stem, []), count)


def kind_of(label: str) -> int:
    """What can be told of a label that the network has no vector for. Below ``N_KINDS``."""
    if is_constant(label):
        return 1 if label[1] == '"' else 2 if label[-1].isdigit() else 3
    return (
        4 if label.endswith("-91") else 5 if label.endswith("-01") else 6 if is_frame(label) else 7
    )


def _concept(text: str) -> str | None:
    return text if _SYMBOL.fullmatch(text) else None


def _padded(labels: list[str], count: int) -> Spellings:
    return [*labels[:count], *[None] * (count - len(labels))]


def _joins(left: Word, mark: Word, right: Word) -> bool:
    return mark.text in "-/&." and left.end == mark.start and mark.end == right.start
