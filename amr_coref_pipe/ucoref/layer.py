"""The coreference layer of a passage, and the JSON in which the pilot was released."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..formats.files import input_name, read_text
from ..graph.checks import located
from .passage import Passage

VARIANTS = ("max", "max.imp", "min", "min.imp")

# The pilot drops OntoNotes' genre from the names of its JSON files.
_GENRE = re.compile(r"^(?:bc|bn|mz|nw|pt|tc|wb)_")


@dataclass
class Layer:
    """Mentions and referents, by unit id.

    ``mentions`` gives each mention's token indices, in any order. ``attributes`` is the file's
    ``m2a``, with each mention's ``tag``. ``extra`` holds the file's other keys.
    """

    mentions: dict[str, list[int]]
    attributes: dict[str, dict[str, Any]]
    referents: dict[str, list[str]]
    extra: dict[str, Any] = field(default_factory=dict)

    def tag(self, unit_id: str) -> str:
        """``Scene``, ``A``, or the category that makes the unit a mention."""
        return self.attributes[unit_id]["tag"]


def read_layer(path: Path) -> Layer:
    """The layer of a JSON file. Only its shape is checked; ``validate`` checks the rest."""
    text = read_text(path)
    with located(input_name(path)):
        try:
            fields = json.loads(text, object_pairs_hook=_without_repeats)
        except (ValueError, RecursionError) as error:
            raise InputError(f"expected UCoref JSON: {error}") from error
        if not isinstance(fields, dict):
            raise InputError("expected UCoref JSON, which is one object")
        mentions = _take(fields, "mentions", list, int, "a list of token indices, such as [0, 1]")
        attributes = _take(fields, "m2a", dict, str, "an object")
        referents = _take(fields, "referents", list, str, "a list of unit ids")
    return Layer(mentions, attributes, referents, fields)


def format_layer(layer: Layer) -> str:
    """The layer as JSON."""
    known = {"mentions": layer.mentions, "m2a": layer.attributes, "referents": layer.referents}
    return json.dumps(known | layer.extra, indent=2) + "\n"


def layer_paths(passage_path: Path, variant: str) -> list[Path]:
    """The names that the pilot would give this variant's file, beside the passage's XML."""
    stem = passage_path.stem.removesuffix(".ano")
    ending = passage_path.stem.removeprefix(stem) + ".json"
    names = dict.fromkeys([stem, _GENRE.sub("", stem)])
    return [passage_path.parent / f"{name}.json.ucoref.{variant}{ending}" for name in names]


def find_layer(passage_path: Path, variant: str = "max") -> Path:
    """The variant's file beside ``NAME.xml``, or else ``NAME.json``."""
    paths = [*layer_paths(passage_path, variant), passage_path.parent / f"{passage_path.stem}.json"]
    for path in paths:
        if path.is_file():
            return path
    others = [v for v in VARIANTS if any(map(Path.is_file, layer_paths(passage_path, v)))]
    hint = f"; --variant can choose {', '.join(others)}" if others else ""
    raise InputError(
        f"{input_name(passage_path)}: its JSON file is missing; "
        f"expected {paths[0].name} or {paths[-1].name} beside it{hint}"
    )


def without_implicit(passage: Passage, layer: Layer) -> Layer:
    """The layer less its implicit units."""
    return _renamed(layer, {m: m for m in layer.mentions if not passage.units[m].implicit})


def with_minimum_spans(passage: Passage, layer: Layer) -> Layer:
    """The layer with each mention's head in its place. Of two with one head, the inner gets it."""
    names = {m: m for m in layer.mentions}
    taken = set(names)
    for mention in sorted(names, key=lambda m: len(layer.mentions[m])):
        if (head := passage.units[mention].head.id) not in taken:
            taken.add(head)
            names[mention] = head
    result = _renamed(layer, names)
    for mention, head in names.items():
        if head != mention:
            tokens = zip(passage.units[mention].words, sorted(layer.mentions[mention]), strict=True)
            kept = set(passage.units[head].words)
            result.mentions[head] = [token for word, token in tokens if word in kept]
            result.attributes[head] = {"tag": layer.tag(mention), "is_head_of_parent": True}
    return result


def _renamed(layer: Layer, names: dict[str, str]) -> Layer:
    """Only the mentions in ``names``, under their new ids."""
    referents = {r: [names[m] for m in ms if m in names] for r, ms in layer.referents.items()}
    return replace(
        layer,
        mentions={new: layer.mentions[old] for old, new in names.items()},
        attributes={new: layer.attributes[old] for old, new in names.items()},
        referents={referent: members for referent, members in referents.items() if members},
    )


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise ValueError(f"the key {key!r:.40} stands twice in one object")
    return fields


def _take(fields: dict[str, Any], key: str, kind: type, item: type, what: str) -> dict[str, Any]:
    table = fields.pop(key, None)
    if not isinstance(table, dict):
        raise InputError(f'expected UCoref JSON, with an object under "{key}"')
    for name, value in table.items():
        members = value if isinstance(value, list) else []
        if type(value) is not kind or any(type(member) is not item for member in members):
            raise InputError(f'{name!r:.40} under "{key}" must be {what}')
    return table
