"""Our aligner beside amrlib's rule-based one, on the UMR sentences that people aligned.

A node's alignment is right if it overlaps the human span. People left many nodes unaligned, such
as `name` nodes, so precision is given over all nodes and over the nodes that they aligned.
"""

import re

import penman
from amrlib.alignments.rbw_aligner import RBWAligner
from penman.surface import alignments

from amr_coref_pipe.corpora.assets import data_folder
from amr_coref_pipe.corpora.umr import read_umr
from amr_coref_pipe.graph import CharSpan, Sentence
from amr_coref_pipe.lexicon.words import lemma
from amr_coref_pipe.parser.aligner import bundled_aligner


def ours(sentence: Sentence) -> dict[str, CharSpan]:
    return bundled_aligner().align(sentence.text, sentence.graph)


def rule_based(sentence: Sentence) -> dict[str, CharSpan]:
    """It aligns the constants of a name, so the named node is given the first one's word."""
    words = list(re.finditer(r"\S+", sentence.text))
    graph = penman.decode(str(sentence.amr), model=penman.models.noop.model)
    tokens = [word[0] for word in words]
    aligned = RBWAligner(graph, tokens, list(map(lemma, tokens))).get_penman_graph()
    owners = {target: source for source, role, target in sentence.graph.edges if role == ":name"}
    spans: dict[str, CharSpan] = {}
    for (variable, role, _), mark in alignments(aligned).items():
        if role == ":instance" or variable in owners:
            spans.setdefault(owners.get(variable, variable), words[mark.indices[0]].span())
    return spans


def main() -> None:
    sentences = [s for d in read_umr(data_folder()) for s in d.sentences if s.alignments]
    print(f"{len(sentences)} sentences")
    for align in (ours, rule_based):
        right = n_gold = n_predicted = n_judged = 0
        for sentence in sentences:
            gold, predicted = sentence.alignments or {}, align(sentence)
            judged = gold.keys() & predicted.keys()
            right += sum(
                gold[v][0] < predicted[v][1] and predicted[v][0] < gold[v][1] for v in judged
            )
            n_gold, n_judged = n_gold + len(gold), n_judged + len(judged)
            n_predicted += sum(sentence.graph.concepts[v] != "name" for v in predicted)
        print(
            f"{align.__name__}: precision {right / n_predicted:.3f} "
            f"({right / n_judged:.3f} where people aligned), recall {right / n_gold:.3f}, "
            f"F1 {2 * right / (n_predicted + n_gold):.3f}"
        )


if __name__ == "__main__":
    main()
