"""Checks of a coreference layer against its passage."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..formats.files import input_name
from .candidates import Candidate, by_unit, find_candidates
from .decisions import apposed_to
from .guidelines import coordination_conflicts, negation_conflicts
from .layer import Layer, find_layer, read_layer
from .passage import Passage, Unit
from .text import passage_text
from .ucca_xml import read_passage


class Problem(NamedTuple):
    """An error makes a layer unusable. Anything else departs from the paper's guidelines."""

    message: str
    is_error: bool


def validate(passage: Passage, layer: Layer) -> list[Problem]:
    """All errors or, if there are none, all departures. Each message names its unit."""
    if errors := list(_errors(passage, layer)):
        return [Problem(message, True) for message in errors]
    return [Problem(message, False) for message in _departures(passage, layer)]


def read_checked_layer(passage: Passage, path: Path) -> Layer:
    """The layer of a file. Its first error, if it has one, is raised."""
    layer = read_layer(path)
    if error := next(_errors(passage, layer), None):
        raise InputError(f"{input_name(path)}: {error}")
    return layer


def read_annotated(path: Path, variant: str = "max") -> tuple[Passage, Layer]:
    """The passage of an XML file, with the checked layer that lies beside it."""
    passage = read_passage(path)
    return passage, read_checked_layer(passage, find_layer(path, variant))


def _errors(passage: Passage, layer: Layer) -> Iterator[str]:
    members = Counter(member for referent in layer.referents.values() for member in referent)
    text, owners = passage_text(passage, layer), by_unit(find_candidates(passage))
    for unit_id in dict.fromkeys([*layer.mentions, *members, *layer.attributes]):
        if (unit := passage.units.get(unit_id)) is None:
            yield f"unit {unit_id!r:.40} is not in the passage {passage.id}"
            continue
        name = _name(passage, unit)
        if unit_id not in layer.mentions:
            if members[unit_id]:
                yield f'{name} belongs to a referent, but is not under "mentions"'
            continue
        if members[unit_id] != 1:
            yield f"{name} must belong to one referent, but is listed {members[unit_id]} times"
        if not isinstance(layer.attributes.get(unit_id, {}).get("tag"), str):
            yield f'{name} has no "tag" under "m2a"'
        if (given := sorted(layer.mentions[unit_id])) != (expected := text.indices(unit)):
            yield f"{name} covers the tokens {expected!s:.60}, not {given!s:.60}"
        if unit not in owners:
            kind = "+".join(sorted(unit.categories)) or "root"
            yield f"{name} cannot be a mention: it is a {kind} unit, and no scene"
    for referent, listed in layer.referents.items():
        if not listed:
            yield f"referent {referent!r:.40} has no mention"


def _departures(passage: Passage, layer: Layer) -> Iterator[str]:
    candidates = find_candidates(passage)
    owners = by_unit(candidates)
    marked: dict[Unit, tuple[Unit, str]] = {}
    for referent, members in layer.referents.items():
        own: list[Candidate] = []
        for unit in map(passage.units.__getitem__, members):
            first, _ = marked.setdefault(owners[unit].unit, (unit, referent))
            if first is unit:
                own.append(owners[unit])
            else:
                yield f"{_name(passage, unit)} shares its head with {first.id}; mark only one"
        for unit, other, relation in [
            *coordination_conflicts(own),
            *negation_conflicts(passage, own),
        ]:
            yield f"{_name(passage, unit)} corefers with {other.id}, but is {relation} it"
    # The variants without implicit units leave them all out.
    has_implicit = any(unit.implicit for unit in marked)
    for unit, tag, status, _ in candidates:
        name = _name(passage, unit)
        if unit not in marked and status == "mention" and (has_implicit or not unit.implicit):
            yield f"{name} is not marked, but is always a mention ({tag})"
        if unit in marked and status == "disjunction":
            yield f"{name} is a disjunction; mark only its alternatives"
        modified = apposed_to(passage, unit)
        whole = marked.get(owners[modified].unit) if modified and modified in owners else None
        if whole and (unit not in marked or marked[unit][1] != whole[1]):
            yield f"{name} is an appositive of {whole[0].id}, and should corefer with it"


def _name(passage: Passage, unit: Unit) -> str:
    words = " ".join(passage.text(unit).split()) if passage.has_words else ""
    if len(words) > 40:
        words = words[:37] + "..."
    return f'unit {unit.id} ("{words}")' if words else f"unit {unit.id}"
