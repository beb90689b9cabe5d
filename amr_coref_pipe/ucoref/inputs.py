"""Sorts the files that a command is given into passages, layers and other schemes."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import InputError
from .layer import find_layer
from .native import NativeDocument, read_native_conll
from .webanno import read_webanno


@dataclass
class Inputs:
    """UCCA XML files, the JSON files that were named, and WebAnno or CoNLL-2012 files."""

    passages: list[Path] = field(default_factory=list)
    layers: list[Path] = field(default_factory=list)
    native: list[Path] = field(default_factory=list)

    def annotated(self, variant: str) -> list[tuple[Path, Path]]:
        """Each passage with its layer: the named ones in order, or else the one beside it."""
        if not self.layers:
            return [(path, find_layer(path, variant)) for path in self.passages]
        if len(self.layers) != len(self.passages):
            raise InputError(
                f"{len(self.layers)} JSON files were given for {len(self.passages)} XML files; "
                "give one for each, in the same order, or none"
            )
        return list(zip(self.passages, self.layers, strict=True))

    def native_documents(self) -> list[NativeDocument]:
        """The documents of the other scheme."""
        if not self.native:
            raise InputError("there is nothing to compare with; add a .tsv or .conll file")
        documents: list[NativeDocument] = []
        for path in self.native:
            is_webanno = path.suffix.lower() == ".tsv"
            documents += [read_webanno(path)] if is_webanno else read_native_conll(path)
        return documents


def sort_inputs(paths: Iterable[Path], *, layers: bool = True, native: bool = False) -> Inputs:
    """Sort files by extension; what a command has no other use for is taken to be a passage.

    A folder gives its passages and, with ``native``, its files in other schemes.
    """
    inputs = Inputs()
    for path in dict.fromkeys(paths):
        if path.is_dir():
            files = sorted(file for file in path.iterdir() if not file.name.startswith("."))
            inputs.passages += [file for file in files if file.suffix.lower() == ".xml"]
            inputs.native += [file for file in files if native and _is_native(file)]
        elif not path.exists() and str(path) != "-":
            raise InputError(f"{path}: there is no such file")
        elif layers and path.suffix.lower() == ".json":
            inputs.layers.append(path)
        else:
            (inputs.native if native and _is_native(path) else inputs.passages).append(path)
    if not inputs.passages:
        raise InputError("no UCCA passage was given; expected .xml files, or a folder of them")
    inputs.passages = list(dict.fromkeys(inputs.passages))
    return inputs


def _is_native(path: Path) -> bool:
    # OntoNotes' files end in .v4_gold_conll and the like.
    return path.suffix.lower().endswith((".tsv", "conll"))
