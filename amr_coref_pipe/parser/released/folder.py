"""What a ``parse_xfm`` folder says of its model."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...errors import ModelError
from .meta import read_object

_TOKENIZER_FILES = ("tokenizer.json", "vocab.json", "spiece.model")
# All that transformers reads, and none of the large training state that a checkpoint also has.
_MODEL_PATTERNS = ("*.json", "*.safetensors", "pytorch_model*.bin", "merges.txt", "*.model")


@dataclass(frozen=True)
class XfmFolder:
    """``task`` holds amrlib's training arguments. ``tokenizer`` is a folder or a hub name."""

    path: Path
    architecture: str
    task: dict[str, Any]
    tokenizer: str

    def fingerprint(self) -> str:
        """A hash of the model's and the tokenizer's files, the same wherever they lie."""
        tokenizer = Path(self.tokenizer)
        digest = hashlib.sha256(b"" if tokenizer.is_dir() else self.tokenizer.encode())
        for folder in dict.fromkeys([self.path, tokenizer]):
            for path in sorted(path for each in _MODEL_PATTERNS for path in folder.glob(each)):
                with path.open("rb") as file:
                    digest.update(path.name.encode() + hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()

    def load_tokenizer(self) -> Any:
        """The tokenizer, from transformers."""
        from transformers import AutoTokenizer

        try:
            return AutoTokenizer.from_pretrained(self.tokenizer)
        except Exception as error:  # The hub's client raises errors of several unrelated families.
            raise ModelError(
                f"cannot load the tokenizer {self.tokenizer} ({type(error).__name__}); without a "
                f"network, copy its tokenizer.json into {self.path}"
            ) from error


def read_xfm_folder(path: Path, tokenizer: str | None = None) -> XfmFolder:
    """The tokenizer is the one given, or else the folder's own, or else the one that it names."""
    config = read_object(path / "config.json")
    tasks = config.get("task_specific_params") or {}
    # The first released T5 parser has the second name, by mistake.
    task = tasks.get("parse_amr") or tasks.get("translation_amr_to_text") or {}
    if missing := sorted({"max_in_len", "max_out_len", "model_name_or_path"} - task.keys()):
        raise ModelError(
            f"{path / 'config.json'} lacks {', '.join(missing)} in task_specific_params.parse_amr"
        )
    named = task.get("tok_name_or_path", task["model_name_or_path"])
    source = str(tokenizer or (path if has_tokenizer(path) else named))
    # transformers would build a tokenizer of five tokens from such a folder.
    if Path(source).is_dir() and not has_tokenizer(Path(source)):
        raise ModelError(f"the tokenizer folder {source} has no tokenizer.json")
    return XfmFolder(path, config.get("model_type", ""), task, source)


def has_tokenizer(folder: Path) -> bool:
    """Whether a tokenizer was saved in the folder."""
    return any((folder / name).is_file() for name in _TOKENIZER_FILES)
