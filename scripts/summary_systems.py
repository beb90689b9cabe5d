"""The same documents under each coreference system, for the summary scripts."""

import argparse
from dataclasses import replace
from pathlib import Path

from amr_coref_pipe.coref.baselines import equal_entities
from amr_coref_pipe.corpora.projection import project
from amr_coref_pipe.errors import InputError
from amr_coref_pipe.formats.jsonl import read_documents
from amr_coref_pipe.graph import Document
from amr_coref_pipe.pipeline.jobs.models import Models, find_model, load_pipeline
from amr_coref_pipe.summarize.references import reference_summaries

SYSTEMS = {
    "no-merge": "no merging",
    "rules": "the rules",
    "pipeline": "the pipeline baseline",
    "fu-base": "AMRcoref-base",
    "fu-bert": "AMRcoref-bert",
    "default": "the default resolver",
    "gold": "people's chains, projected",
}
_BUNDLED = Models()
NO_GRAPH = "no-graph"
_TRAINED = ("pipeline", "fu-base", "fu-bert")


def add_document_options(parser: argparse.ArgumentParser) -> None:
    """The options for ``read_systems``."""
    parser.add_argument(
        "documents",
        type=Path,
        help="JSON Lines with a summary key; what has no clusters is resolved first",
    )
    for name in _TRAINED:
        described = f"the trained pipeline of {SYSTEMS[name]}"
        parser.add_argument(f"--{name}", dest=name, metavar="MODEL", help=described)


def read_systems(args: argparse.Namespace) -> dict[str, list[Document]]:
    """The documents by system. A system whose model was not named is not among them."""
    documents = list(read_documents(args.documents))
    if not documents:
        raise InputError(f"{args.documents}: the file has no documents")
    for document in documents:
        reference_summaries(document)
    documents = [d if d.is_parsed and d.clusters is not None else resolved(d) for d in documents]
    bare = [replace(d, clusters=[], chain_ids=None, bridging=[]) for d in documents]
    systems = {
        "no-merge": bare,
        "rules": [replace(document, clusters=equal_entities(document)) for document in bare],
        "default": documents,
    }
    if all("text_clusters" in document.extra for document in documents):
        systems["gold"] = [project(document, all_entities=True) for document in bare]
    for name in _TRAINED:
        if model := vars(args)[name]:
            models = Models(find_model(model))
            systems[name] = [resolved(replace(d, clusters=None), models) for d in bare]
    return systems


def resolved(document: Document, models: Models = _BUNDLED) -> Document:
    """The document after a pipeline."""
    from amr_coref_pipe import from_document, to_document

    nlp = load_pipeline(models)
    return to_document(nlp(from_document(nlp, document)))
