"""Sentences a second from text to document graph through `nlp.pipe`, on GUM dev."""

import argparse
import time

import spacy

from amr_coref_pipe.corpora.assets import data_folder
from amr_coref_pipe.corpora.gum import read_gum


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--gpu-id", type=int)
    if (gpu_id := arguments.parse_args().gpu_id) is not None:
        spacy.require_gpu(gpu_id)
    nlp = spacy.load("amr_coref_pipe")
    texts = [str(document.text) for document in read_gum(data_folder(), "dev")]
    list(nlp.pipe(texts[:2]))
    start = time.perf_counter()
    n_sentences = sum(len(list(doc.sents)) for doc in nlp.pipe(texts) if doc._.amr)
    print(f"{n_sentences} sentences, {n_sentences / (time.perf_counter() - start):.0f} a second")


if __name__ == "__main__":
    main()
