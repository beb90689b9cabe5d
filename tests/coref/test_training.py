from dataclasses import replace
from pathlib import Path

import pytest
import spacy
from spacy.cli.train import train
from spacy.training import Example
from thinc.api import Adam, fix_random_seed

from amr_coref_pipe import from_document, to_document
from amr_coref_pipe.coref.nodes import DocumentNodes
from amr_coref_pipe.coref.word_graphs import labelled_words
from amr_coref_pipe.errors import InputError, ModelError
from amr_coref_pipe.formats.jsonl import format_jsonl
from amr_coref_pipe.graph import Document, Mention, Sentence
from amr_coref_pipe.parser.aligning import with_alignments
from amr_coref_pipe.pipeline.models import resolver_of

CONFIGS = Path(__file__).parents[2] / "configs"
SMALL_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SENTENCES = [
    Sentence(
        "Bill left for Paris.",
        '(l / leave-11 :ARG0 (p / person :name (n / name :op1 "Bill"))'
        ' :ARG2 (c / city :name (m / name :op1 "Paris")))',
    ),
    Sentence("He waved.", "(w / wave-01 :ARG0 (h / he))"),
    Sentence("A friend visited.", "(v / visit-01 :ARG0 (f / friend))"),
]
CHAINS = [[Mention(0, "p"), Mention(1, "h")], [Mention(0, "c"), Mention(2, "v", "ARG1")]]
FU = {"@architectures": "amr_coref_pipe.FuResolver.v1"}
RANKING = {
    "@architectures": "amr_coref_pipe.RankingResolver.v1",
    "encoder": SMALL_ENCODER,
    "n_layers": 4,
}


def new_pipeline(model):
    fix_random_seed(0)
    nlp = spacy.blank("en")
    pipe = nlp.add_pipe("amr_coref", config={"model": model})
    example = Example(*(from_document(nlp, Document("trip", SENTENCES, c)) for c in (None, CHAINS)))
    pipe.initialize(lambda: [example] * 3, nlp=nlp, start=None)
    return nlp, example


def chains(nlp):
    return to_document(nlp(from_document(nlp, Document("trip", SENTENCES)))).clusters


@pytest.mark.parametrize(
    "model",
    [RANKING, FU, FU | {"bert": SMALL_ENCODER}, FU | {"bert": SMALL_ENCODER, "token_graph": True}],
    ids=["default", "base", "bert", "token-graph"],
)
def test_a_model_learns_a_chain_and_an_implicit_role_and_keeps_them(model, tmp_path):
    nlp, example = new_pipeline(model)
    assert chains(nlp) != CHAINS
    optimizer = Adam(0.002)
    for _ in range(40):
        nlp.update([example], sgd=optimizer)
    assert chains(nlp) == CHAINS
    assert nlp.evaluate([example])["coref_f"] == 1
    nlp.to_disk(tmp_path)
    assert chains(spacy.load(tmp_path)) == CHAINS


@pytest.mark.parametrize(
    "change",
    [
        {"without": [part]}
        for part in ("concept-identification", "distance", "speaker", "characters", "root-links")
    ]
    + [{"gold_mentions": True}, {"n_antecedents": 1}, {"tanh_update": True}],
    ids=str,
)
def test_each_ablation_changes_the_loss(change):
    def first_loss(model):
        nlp, example = new_pipeline(model)
        return nlp.update([example])["amr_coref"]

    assert first_loss(FU | change) != first_loss(FU)


@pytest.mark.parametrize("name", ["fu-base", "fu-bert", "fu-bert-graph"])
def test_the_papers_configs_build(name):
    overrides = {"components.amr_coref.model.bert": SMALL_ENCODER} if "bert" in name else {}
    config = spacy.util.load_config(CONFIGS / f"{name}.cfg", overrides=overrides)
    nlp = spacy.util.load_model_from_config(config, auto_fill=True)
    with pytest.raises(ModelError, match="do not fit"):
        chains(nlp)


def test_fine_tuning_teaches_the_bundled_resolver_a_new_chain(nlp, tmp_path):
    odd = [[Mention(0, "p"), Mention(1, "h"), Mention(2, "f")]]
    assert chains(nlp) != odd
    path = tmp_path / "own.jsonl"
    path.write_text(format_jsonl(Document("trip", SENTENCES, odd)))
    steps = {"training.max_steps": 24, "training.eval_frequency": 24}
    paths = {"paths.train": str(path), "paths.dev": str(path)}
    train(CONFIGS / "fine-tune.cfg", tmp_path / "out", overrides=paths | steps)
    assert chains(spacy.load(tmp_path / "out/model-best")) == odd


def test_a_training_document_needs_chains():
    nlp, example = new_pipeline(FU)
    with pytest.raises(InputError, match='needs "clusters"'):
        nlp.update([Example(example.predicted, example.predicted)])


def test_documents_in_one_batch_do_not_see_each_other():
    nlp, example = new_pipeline(RANKING)
    resolver = resolver_of(nlp.get_pipe("amr_coref").model)
    documents = [to_document(example.reference), Document("back", SENTENCES[::-1], [])]
    nodes = [DocumentNodes(with_alignments(document)) for document in documents]
    resolver.train()
    for module in resolver.children():
        module.eval()
    apart = sum(resolver.loss([own]).item() for own in nodes)
    assert resolver.loss(nodes).item() == pytest.approx(apart, rel=0.01)


def test_the_text_model_learns_chains_of_words_and_the_baseline_projects_them():
    fix_random_seed(0)
    heads = [{"sentence": n, "span": span, "head": span} for n, span in enumerate([[0, 4], [0, 2]])]
    words = labelled_words(Document("trip", SENTENCES, extra={"text_clusters": [heads]}))
    nlp = spacy.blank("en")
    nlp.add_pipe("amr_aligner")
    pipe = nlp.add_pipe("amr_text_coref", config={"model": RANKING})
    nlp.add_pipe("amr_coref_baseline", config={"method": "text-clusters"})
    with pytest.raises(ModelError, match="has no weights"):
        chains(nlp)
    example = Example(from_document(nlp, words), from_document(nlp, words))
    pipe.initialize(lambda: [example], nlp=nlp, start=None)
    optimizer = Adam(0.002)
    for _ in range(30):
        pipe.update([example], sgd=optimizer)
    doc = nlp(from_document(nlp, Document("trip", SENTENCES)))
    assert [span.text for span in doc.spans["coref_clusters_1"]] == ["Bill", "He"]
    assert to_document(doc).clusters == CHAINS[:1]


def test_the_last_stage_learns_repeats_and_leaves_the_chains_alone():
    amr = "(l / lose-02 :ARG0 (p / person) :ARG1 (k / key :poss p))"
    sentence = Sentence(
        "Ivo lost his key", amr, alignments={"p": (0, 3), "l": (4, 8), "k": (13, 16)}
    )
    nlp, _ = new_pipeline(RANKING | {"learns_repeats": True})

    def repeats():
        return to_document(nlp(from_document(nlp, Document("d", [sentence])))).sentences[0].repeats

    before = chains(nlp)
    assert repeats() == {"p": [(9, 12)]}
    odd = Document("d", [replace(sentence, repeats={"k": [(9, 12)]})], [])
    example, optimizer = Example(from_document(nlp, odd), from_document(nlp, odd)), Adam(0.002)
    for _ in range(20):
        nlp.update([example], sgd=optimizer)
    assert repeats() == {"k": [(9, 12)]} and chains(nlp) == before
