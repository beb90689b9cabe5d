"""Tables 1 and 2 of the paper: counts of tokens, units, mentions and referents."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from .candidates import PARTICIPANT, SCENE, passes_category_filter
from .layer import Layer, layer_paths
from .native import NAMED_ENTITY, NativeDocument
from .passage import Passage, Unit
from .text import passage_text
from .ucca_xml import read_passage
from .validation import read_checked_layer

# A count is None where the files cannot give it.
Counts = dict[str, int | None]

_UCOREF_CLASSES = {SCENE: "event", PARTICIPANT: "entity", "T": "time"}
_GUM_CLASSES = {"event": "event", "abstract": "event", "time": "time"} | dict.fromkeys(
    ["person", "object", "place", "substance"], "entity"
)


def passage_counts(passage: Passage, layer: Layer) -> Counts:
    """Table 1. The layer shows which terminals end a sentence."""
    text = passage_text(passage, layer)
    return {
        "sentences": len(text.sentences),
        "tokens": len(text.tokens),
        "non-punctuation": sum(not terminal.is_punctuation for terminal in passage.terminals),
        "UCCA units": len(passage.units),
        "candidates": sum(map(passes_category_filter, passage.units.values())),
    }


def layer_counts(passage: Passage, layer: Layer, with_implicit: Layer | None = None) -> Counts:
    """UCoref's column of Table 2. ``with_implicit`` is the ``imp`` variant of the same layer."""
    counts = _class_counts(
        [[_UCOREF_CLASSES.get(layer.tag(m)) for m in ms] for ms in layer.referents.values()]
    )
    referents = (with_implicit or layer).referents.values()
    sizes = {passage.units[m]: len(members) for members in referents for m in members}
    implicit = [size for unit, size in sizes.items() if unit.implicit]
    remote = [size for unit, size in sizes.items() if _is_borrowed(unit.head)]
    left_out = not implicit and any(
        unit.implicit and PARTICIPANT in unit.categories for unit in passage.units.values()
    )
    return counts | {
        "implicit mentions": None if left_out else len(implicit),
        "implicit, in chains": None if left_out else sum(size > 1 for size in implicit),
        "remote mentions": len(remote),
        "remote, in chains": sum(size > 1 for size in remote),
    }


def native_counts(native: NativeDocument) -> Counts:
    """The other scheme's column of Table 2. CoNLL-2012 gives no types, only named entities."""
    kinds = [[mention.kind for mention in referent] for referent in native.referents]
    counts = _class_counts([[_GUM_CLASSES.get(kind or "") for kind in ks] for ks in kinds])
    given = Counter(kind for referent in kinds for kind in referent)
    if given.keys() - {None, NAMED_ENTITY}:
        return counts | {"named entities": None}
    untyped = ("mentions", "referents", "non-singleton referents")
    known: Counts = {row: count if row in untyped else None for row, count in counts.items()}
    return known | {"named entities": given[NAMED_ENTITY]}


def file_counts(path: Path, layer_path: Path, variant: str) -> tuple[Counts, Counts]:
    """Both tables for a passage's files. Implicit units come from the ``imp`` file, if any."""
    passage = read_passage(path)
    layer = read_checked_layer(passage, layer_path)
    siblings = (
        layer_paths(path, f"{variant}.imp") if layer_path in layer_paths(path, variant) else []
    )
    full = next((read_checked_layer(passage, p) for p in siblings if p.is_file()), None)
    return passage_counts(passage, layer), layer_counts(passage, layer, full)


def total(columns: Sequence[Counts]) -> Counts:
    """The sum of each row; None where any count is."""
    rows = {row: [column[row] for column in columns] for row in columns[0]}
    return {row: None if None in ns else sum(filter(None, ns)) for row, ns in rows.items()}


def _class_counts(referents: list[list[str | None]]) -> Counts:
    mentions = Counter(kind for referent in referents for kind in referent)
    classes = Counter(next((k for k in ("event", "time") if k in r), "entity") for r in referents)
    return {
        "mentions": mentions.total(),
        "event mentions": mentions["event"],
        "entity mentions": mentions["entity"],
        "other mentions": mentions["time"] + mentions[None],
        "referents": len(referents),
        "event referents": classes["event"],
        "entity referents": classes["entity"],
        "time referents": classes["time"],
        "non-singleton referents": sum(len(referent) > 1 for referent in referents),
    }


def _is_borrowed(head: Unit) -> bool:
    """Whether another unit takes this one as its head, by a remote edge."""
    return any(edge.remote and not set("PSC").isdisjoint(edge.categories) for edge in head.incoming)
