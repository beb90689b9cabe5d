import random
from collections import Counter

import pytest

from amr_coref_pipe.corpora.excerpts import excerpt, training_pass
from amr_coref_pipe.graph import Document, Mention, Sentence

LONGEST_SENTENCE = 12


def random_document(name, rng):
    sentences = [
        Sentence("word " * rng.randint(0, LONGEST_SENTENCE), id=f"{name}.{n}", start=n)
        for n in range(rng.randint(1, 60))
    ]
    chains = [[] for _ in range(6)]
    for number in range(len(sentences)):
        for role in rng.sample([None, "ARG0", "ARG1"], rng.randint(0, 2)):
            rng.choice(chains).append(Mention(number, "x", role))
    return Document(name, sentences, [c for c in chains if c[1:] and not all(m.role for m in c)])


def named_chains(document):
    return [[(document.sentences[m.sentence].id, m.role) for m in c] for c in document.clusters]


@pytest.mark.parametrize("seed", range(40))
def test_a_pass_holds_each_sentence_once_with_its_links(seed):
    rng = random.Random(seed)
    documents = {name: random_document(name, rng) for name in "abc"}
    max_words = rng.randint(5, 150)
    parts = training_pass([list(documents.values())], [1], max_words, random.Random(seed))
    assert parts == training_pass([list(documents.values())], [1], max_words, random.Random(seed))
    assert sorted(name for part in parts for name in part.sentence_ids()) == sorted(
        name for document in documents.values() for name in document.sentence_ids()
    )
    for part in parts:
        whole, ids = documents[part.id], part.sentence_ids()
        first = whole.sentence_ids().index(ids[0])
        assert ids == whole.sentence_ids()[first : first + len(ids)]
        n_words = sum(len(sentence.text.split()) for sentence in part.sentences)
        assert n_words <= 1.3 * max_words + LONGEST_SENTENCE
        inside = ([member for member in chain if member[0] in ids] for chain in named_chains(whole))
        assert named_chains(part) == [
            chain for chain in inside if len(chain) > 1 and None in (role for _, role in chain)
        ]


def test_shares_repeat_or_sample_a_file():
    files = [[Document(f"{name}{n}", [Sentence("Hi")]) for n in range(4)] for name in "abc"]
    counts = Counter(d.id for d in training_pass(files, [1.5, 0.25, 0], 9, random.Random(0)))
    assert sorted(counts[f"a{n}"] for n in range(4)) == [1, 1, 2, 2]
    assert Counter(name[0] for name in counts.elements()) == {"a": 6, "b": 1}


def test_an_excerpt_drops_what_counted_from_the_whole():
    sentences = [Sentence("One.", start=0), Sentence("Two.", start=5)]
    whole = Document("d", sentences, text="One. Two.", extra={"text_clusters": [], "kept": 1})
    assert excerpt(whole, range(1, 2)) == Document("d", [Sentence("Two.")], extra={"kept": 1})
