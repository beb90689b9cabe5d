"""The sentence graphs that the parser and the aligner learn from and are scored on."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..graph import Sentence
from .assets import Split
from .little_prince import little_prince_split, read_little_prince
from .sembank import read_block, read_sembank
from .umr import read_umr, umr_split

_FILLERS = {"emptyline", "sentence1", "sentence2"}
_SILVER_FILES = {
    "ewt": "ewt/*.txt",
    "arguments": "arguments/amr.*",
    "sts2016": "sts2016/*.txt",
    "sts": "bamboo/sts/main/*.amr",
}
# Terms of UMR that have no counterpart in AMR. A parser that saw them would write them.
_UMR_ONLY = re.compile(
    r"/ (?:umr-|(?:say|identity|exist|belong|cite|gesture|emit-sound|have)-9)"
    r"|/ have-(?:role|reason|modal-strength|age|duration|companion|source|example|list-item"
    r"|experience|cause|topic|medium|material|concessive-condition)-91|-92"
    r"|:(?:refer-|modal-|aspect|quote|reason|vocative|result|goal|theme|experiencer|group|cause)"
)


def fingerprint(text: str) -> str:
    """What two spellings of one sentence have in common, however they were tokenised."""
    return re.sub(r"[\W_]+", "", text.lower())


def gold_banks(data: Path, split: Split) -> dict[str, list[Sentence]]:
    """The human-made graphs of the two corpora that have dev and test splits."""
    chapters = [d for d in read_little_prince(data) if little_prince_split(d.id) == split]
    threads = [d for d in read_umr(data) if umr_split(d.id) == split]
    return {
        "little-prince": [s for d in chapters for s in d.sentences],
        "forum": [s for d in threads for s in d.sentences],
    }


def training_banks(data: Path, model_labelled: Path) -> dict[str, list[Sentence]]:
    """Every set that may ship, less repeats and less any sentence of a dev or test split."""
    banks = gold_banks(data, "train")
    banks["forum"] = [s for s in banks["forum"] if not _UMR_ONLY.search(str(s.amr))]
    banks["wiser"] = _read_all(data, "wiser/*.penman")
    banks["qald"] = _read_all(data, "qald/*.txt")
    banks["bio"] = [_without_markup(s) for s in _read_all(data, "bio/*.txt")]
    banks["model-labelled"] = _read_all(model_labelled, "*.amr")
    banks["teacher"] = _read_all(model_labelled, "*.amr.xz")
    banks["speeches"] = list(_read_speeches(data))
    banks |= {name: _read_all(data, pattern) for name, pattern in _SILVER_FILES.items()}
    barred = _read_all(data, "bamboo/para/main/*.amr")
    for split in ("dev", "test"):
        barred += [s for bank in gold_banks(data, split).values() for s in bank]
    seen = _FILLERS | {fingerprint(s.text) for s in barred} | {""}
    for name, bank in banks.items():
        banks[name] = []
        for sentence in bank:
            if (key := fingerprint(sentence.text)) not in seen:
                seen.add(key)
                banks[name].append(sentence)
    return banks


def _read_all(folder: Path, pattern: str) -> list[Sentence]:
    return [sentence for path in sorted(folder.glob(pattern)) for sentence in read_sembank(path)]


def _read_speeches(data: Path) -> Iterator[Sentence]:
    for path in data.glob("speeches/*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            yield from filter(None, (read_block(row["amr_string"]) for row in csv.DictReader(file)))


def _without_markup(sentence: Sentence) -> Sentence:
    text = re.sub(r"</?[a-z][^<>]*>", " ", sentence.text)
    return replace(sentence, text=re.sub(r"\s*@(\S)@\s*", r"\1", " ".join(text.split())))
