"""Which pipeline a job runs, and how it is loaded."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from ...errors import AmrCorefError, ModelError
from ...graph.limits import MAX_DOCUMENT_CHARACTERS

if TYPE_CHECKING:
    from spacy.language import Language

DEFAULT_MODEL = "amr_coref_pipe"


@dataclass(frozen=True)
class Models:
    """``model`` is a package or a folder. ``parser`` and ``threshold`` override its own.

    Without ``resolves``, the resolver is left out.
    """

    model: str | Path = DEFAULT_MODEL
    parser: Path | None = None
    threshold: float | None = None
    gpu_id: int | None = None
    resolves: bool = True

    def files(self) -> list[Path]:
        """The files of the folders that were named."""
        folders = [each for each in (self.model, self.parser) if isinstance(each, Path)]
        return sorted(path for each in folders for path in each.rglob("*") if path.is_file())


def find_model(name: str) -> str | Path:
    """A pipeline's folder, the best one in an output folder of ``spacy train``, or a package."""
    from importlib.metadata import distributions

    for folder in (Path(name), Path(name, "model-best"), Path(name, "model-last")):
        if (folder / "config.cfg").is_file():
            return folder.resolve()
    if name.isidentifier() and any(distributions(name=name)):
        return name
    cause = "the folder has no config.cfg" if Path(name).is_dir() else "no such folder or package"
    raise ModelError(f"{name} is no spaCy pipeline: {cause}; without --model, the bundled one runs")


def require_gpu(gpu_id: int) -> None:
    """Make this process use a GPU, or say why it cannot."""
    import spacy

    try:
        spacy.require_gpu(gpu_id)
    except (ValueError, RuntimeError) as error:
        raise ModelError(
            f"--gpu-id {gpu_id}: {error}; a GPU needs CuPy and a CUDA build of torch"
        ) from error


@lru_cache(maxsize=2)
def load_pipeline(models: Models) -> "Language":
    """The pipeline, loaded once in each process. It gains a parser if it has none."""
    # Otherwise the last bits of MKL's products depend on the number of threads, and so on workers.
    os.environ.setdefault("MKL_CBWR", "AUTO,STRICT")
    import spacy

    if models.gpu_id is not None:
        require_gpu(models.gpu_id)
    try:
        nlp = spacy.load(models.model, exclude=[] if models.resolves else ["amr_coref"])
        _set_parser(nlp, models.parser)
        _set_resolver(nlp, models)
    except AmrCorefError:
        raise
    except Exception as error:  # A folder's config and code can raise anything.
        raise ModelError(f"cannot load the pipeline {models.model}: {error}") from error
    nlp.max_length = MAX_DOCUMENT_CHARACTERS
    return nlp


def component_name(nlp: "Language", factory: str) -> str | None:
    """What the pipeline calls its component of that factory."""
    return next((name for name in nlp.pipe_names if nlp.pipe_factories[name] == factory), None)


def _set_parser(nlp: "Language", parser: Path | None) -> None:
    config = {"model": str(parser)} if parser else {}
    if name := component_name(nlp, "amr_parser"):
        if parser:
            nlp.replace_pipe(name, "amr_parser", config=config)
        return
    before = component_name(nlp, "amr_aligner") or component_name(nlp, "amr_coref")
    if not component_name(nlp, "amr_sentencizer"):
        nlp.add_pipe("amr_sentencizer", before=before)
    nlp.add_pipe("amr_parser", before=before, config=config)
    if not component_name(nlp, "amr_aligner"):
        nlp.add_pipe("amr_aligner", after="amr_parser")


def _set_resolver(nlp: "Language", models: Models) -> None:
    name = component_name(nlp, "amr_coref")
    if models.resolves and not (name or component_name(nlp, "amr_coref_baseline")):
        raise ModelError(f"the pipeline {models.model} has no amr_coref component")
    if name and not models.resolves:
        nlp.remove_pipe(name)
    elif name and models.threshold is not None:
        nlp.get_pipe(name).threshold = models.threshold  # type: ignore[attr-defined]
