import json
import runpy
import sys

import pytest
from summary_documents import as_lines, bakery, document

from amr_coref_pipe.metrics.rouge import estimate, rouge
from amr_coref_pipe.summarize.methods import summarize_document
from amr_coref_pipe.summarize.scorers import train_scorers

WEATHER = "Rain fell all day. A dog barked somewhere."


@pytest.fixture(scope="module")
def tiny_t5(tmp_path_factory):
    """A T5 with random weights and a vocabulary of a few words."""
    import torch
    from tokenizers import Tokenizer, models, pre_tokenizers, processors
    from transformers import T5Config, T5ForConditionalGeneration

    folder = tmp_path_factory.mktemp("t5")
    words = ["<pad>", "</s>", "<unk>", "cat", "dog", "it", "ran"]
    tokenizer = Tokenizer(models.WordLevel({word: n for n, word in enumerate(words)}, "<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.add_special_tokens(words[:3])
    tokenizer.post_processor = processors.TemplateProcessing("$A </s>", None, [("</s>", 1)])
    tokenizer.save(str(folder / "tokenizer.json"))
    torch.manual_seed(0)
    sizes = {"d_model": 32, "d_kv": 8, "d_ff": 32, "num_layers": 1, "num_heads": 2}
    config = T5Config(vocab_size=len(words), decoder_start_token_id=0, **sizes)
    T5ForConditionalGeneration(config).save_pretrained(folder)
    return str(folder)


@pytest.fixture
def script(request, monkeypatch, capsys):
    def script(name, *arguments):
        folder = request.config.rootpath / "scripts"
        monkeypatch.syspath_prepend(folder)
        monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
        runpy.run_path(str(folder / name), run_name="__main__")
        return capsys.readouterr().out

    return script


def test_rouge_stems_and_takes_the_best_reference():
    scores = rouge(["Snow fell.", "The dogs barked loudly"], "The dog barks")
    assert scores == pytest.approx({"rouge1": 6 / 7, "rouge2": 4 / 5, "rougeL": 6 / 7})
    assert rouge(["Snow fell."], "")["rouge1"] == 0


def test_an_estimate_has_the_interval_of_a_mean():
    mean, low, high = estimate([0, 1] * 50)
    assert (mean, low, high) == pytest.approx((0.5, 0.4, 0.6), abs=0.015)


@pytest.mark.parametrize("method", ["sentences", "subgraph"])
def test_scorers_learn_what_their_references_hold(method, tmp_path):
    train_scorers([bakery(summary=WEATHER)] * 40).save(tmp_path)
    assert summarize_document(bakery(), 8, method, summarizer=tmp_path).text == WEATHER


@pytest.mark.parametrize("reads_graph", [True, False])
def test_only_with_its_graph_can_d2s_tell_two_equal_texts_apart(tiny_t5, tmp_path, reads_graph):
    import torch

    from amr_coref_pipe.summarize.d2s import D2S

    torch.manual_seed(0)
    animals = ["cat", "dog"]
    stories = [document([("it ran", f"(r / run-02 :ARG0 (a / {a}))")], summary=a) for a in animals]
    model = D2S(tiny_t5, reads_graph=reads_graph)
    losses = list(model.fit(stories, 150, {}))
    model.save(tmp_path)
    written = [summarize_document(story, 1, "d2s", summarizer=tmp_path).text for story in stories]
    assert losses[-1] < losses[0]
    assert (written == animals) == reads_graph


def test_the_scripts_train_and_score_any_documents_with_a_summary(script, tiny_t5, tmp_path):
    corpus, weights, output = (tmp_path / name for name in ("in.jsonl", "weights", "out.json"))
    corpus.write_text(as_lines(*[bakery(summary=WEATHER)] * 20), encoding="utf-8")
    options = ["--base", tiny_t5, "--epochs", 1, "--d2s", "default", "fu-bert"]
    assert "fu-bert: left out" in script("summarizer_train.py", corpus, weights, *options)
    corpus.write_text(as_lines(bakery(summary=WEATHER)), encoding="utf-8")
    options = ["--words", 8, "--bart-documents", 0, "--fu-base", "amr_coref_pipe"]
    options += ["--rows", "first|TextRank|no graph|AMRcoref|sentences, (the default|no)"]
    table = script("summary_experiment.py", corpus, "--summarizer", weights, "-o", output, *options)
    results = json.loads(output.read_text(encoding="utf-8"))
    assert results["sentences, the default resolver"]["rouge1"]["mean"] == 1
    assert results["first words"]["summaries"]["story"] == "Mara Lind, a baker, opened a bakery in"
    assert "| d2s, AMRcoref-base* | 1 |" in table and "| TextRank |" in table
    assert "d2s, AMRcoref-bert;" in table.partition("Left out")[2]
