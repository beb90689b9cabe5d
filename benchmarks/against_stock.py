"""Text to document graph, beside stock amrlib's parsing alone, on Little Prince dev."""

import time

import spacy
from stock_baseline import dev_sentences, spread, stock_speed


def main() -> None:
    sentences = dev_sentences()
    text = " ".join(sentence.text for sentence in sentences)
    nlp = spacy.load("amr_coref_pipe")
    nlp("Ana ran. She fell.")
    start = time.perf_counter()
    graph = nlp(text)._.amr
    ours = len(sentences) / (time.perf_counter() - start)
    stock = stock_speed(spread(sentences, 72))
    print(f"amr_coref_pipe: {ours:.1f} sentences a second, {len(graph.triples)} triples")
    print(f"stock amrlib:   {stock:.2f} sentences a second\nratio: {ours / stock:.1f}")


if __name__ == "__main__":
    main()
