"""The fast path beside amrlib's own, on a tiny BART that has learnt a few graphs by heart."""

import json
import os
import pickle
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import penman
import pytest
import spacy
import torch
import transformers
from amrlib.models.inference_bases import STOGInferenceBase
from amrlib.models.parse_xfm.inference import Inference
from amrlib.models.parse_xfm.penman_serializer import PenmanSerializer
from tokenizers import ByteLevelBPETokenizer

from amr_coref_pipe.cli import main
from amr_coref_pipe.errors import ModelError
from amr_coref_pipe.graph.sentence_graph import read_graph
from amr_coref_pipe.metrics.smatch import smatch
from amr_coref_pipe.parser.models import find_parser, load_parser
from amr_coref_pipe.parser.released.inference import FastParser

GRAPHS = {
    "The boy wants to go.": "(w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02 :ARG0 b))",
    "The girl sleeps.": "(s / sleep-01 :ARG0 (g / girl))",
    "The dog did not bark.": "(b / bark-01 :polarity - :ARG0 (d / dog))",
    "Zoë left.": '(l / leave-11 :ARG0 (p / person :name (n / name :op1 "Zoë")))',
    "She arrived.": "(a / arrive-01 :ARG1 (s / she))",
    "A cat saw a cat.": "(s / see-01 :ARG0 (c / cat) :ARG1 (c2 / cat))",
    "I bought 3 books.": "(b / buy-01 :ARG0 (i / i) :ARG1 (b2 / book :quant 3))",
    "The house is red.": "(r / red-02 :ARG1 (h / house))",
    "Birds sing.": "(s / sing-01 :ARG0 (b / bird))",
    "We like tea and cake.": """(l / like-01 :ARG0 (w / we)
        :ARG1 (a / and :op1 (t / tea) :op2 (c / cake)))""",
    "He reads.": "(r / read-01 :ARG0 (h / he))",
    "Prices rose.": "(r / rise-01 :ARG1 (p / price))",
}
TEXTS, GOLD = list(GRAPHS), list(GRAPHS.values())
UNSEEN = ["The girl wants tea.", "Birds did not go.", "I saw the red dog.", "Zoë sleeps."]
# The likeliest output for the first text does not read back. The second text has no other.
AMBIGUOUS, HOPELESS = "Rain fell.", "Hmm."
BAD_OUTPUTS = [(AMBIGUOUS, ":mod ( rain-01 )")] * 3 + [(AMBIGUOUS, "( rain-01 )")]
REPEATING = "No, no."
BAD_OUTPUTS += [(HOPELESS, "hmm"), (REPEATING, "( ok :polarity - :polarity - )")]


@pytest.fixture(scope="module", autouse=True)
def cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AMR_COREF_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """A model with a meta file, an old-style config and pickled weights, but no tokenizer."""
    root = tmp_path_factory.mktemp("released")
    pairs = [(text, PenmanSerializer(amr).get_graph_string()) for text, amr in GRAPHS.items()]
    pairs += BAD_OUTPUTS
    tokenizer = train_tokenizer([text for pair in pairs for text in pair])
    tokenizer.save_pretrained(root / "tokenizer")
    model = train_model(tokenizer, pairs)
    folder = root / "model_parse_xfm_tiny-v0_1_0"
    folder.mkdir()
    torch.save(model.state_dict(), folder / "pytorch_model.bin")
    task = {
        "model_name_or_path": str(root / "tokenizer"),
        "max_in_len": 64,
        "max_out_len": 64,
        "max_train_sent_len": 16,
    }
    generation = {"no_repeat_ngram_size": 3, "num_beams": 4, "forced_eos_token_id": 2}
    config = model.config.to_diff_dict() | generation
    update(folder / "config.json", **config, task_specific_params={"parse_amr": task})
    update(
        folder / "amrlib_meta.json",
        model_type="stog",
        inference_module=".parse_xfm.inference",
        inference_class="Inference",
        model_fn="pytorch_model.bin",
        kwargs={},
    )
    return folder


def train_tokenizer(texts):
    learner = ByteLevelBPETokenizer()
    special = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    learner.train_from_iterator(texts, 600, 1, show_progress=False, special_tokens=special)
    learnt = json.loads(learner.to_str())["model"]
    merges = list(map(tuple, learnt["merges"]))
    return transformers.BartTokenizer(vocab=learnt["vocab"], merges=merges)


def train_model(tokenizer, pairs):
    torch.manual_seed(0)
    shape = {"layers": 1, "attention_heads": 4, "ffn_dim": 96}
    config = transformers.BartConfig(
        vocab_size=len(tokenizer),
        d_model=48,
        max_position_embeddings=64,
        dropout=0.0,
        **{f"{side}_{key}": shape[key] for side in ("encoder", "decoder") for key in shape},
    )
    model = transformers.BartForConditionalGeneration(config)
    inputs = tokenizer([text for text, _ in pairs], padding=True, return_tensors="pt")
    # As amrlib trains: the labels have an end token, but no start token.
    outputs = [output + tokenizer.eos_token for _, output in pairs]
    labels = tokenizer(outputs, add_special_tokens=False, padding=True, return_tensors="pt")
    labels = labels.input_ids.masked_fill(labels.attention_mask == 0, -100)
    optimizer = torch.optim.Adam(model.parameters(), 8e-3, betas=(0.9, 0.95))
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, 20, 250)
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    for _ in range(250):
        model(**inputs, labels=labels).loss.backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    torch.set_num_threads(threads)
    return model


def update(path, **changes):
    content = json.loads(path.read_text()) if path.exists() else {}
    path.write_text(json.dumps(content | changes))


def task_of(folder):
    return json.loads((folder / "config.json").read_text())["task_specific_params"]["parse_amr"]


@pytest.fixture
def variant(released, tmp_path):
    """Copies the model, with changes to its config and to amrlib's part of that."""

    def variant(task=None, **config):
        folder = shutil.copytree(released, tmp_path / "variant")
        tasks = {"parse_amr": task_of(released) | (task or {})}
        update(folder / "config.json", **config, task_specific_params=tasks)
        return folder

    return variant


def pipeline(folder, **options):
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("amr_parser", config={"model": str(folder), "options": options})
    nlp.add_pipe("amr_aligner")
    return nlp


def graphs(docs):
    return [penman.encode(sentence._.amr) for doc in docs for sentence in doc.sents]


def parse(folder, texts, **options):
    return load_parser(folder, device="cpu", **options).parse_sents(texts, add_metadata=False)


def assert_same_search(folder, n_beams):
    """Without rounding, both paths must write the very same text, also where they are unsure."""
    texts = TEXTS + UNSEEN
    stock = load_parser(folder, device="cpu", stock=True, num_beams=n_beams)
    stock.ret_raw_gen = True
    expected = stock.parse_sents(texts)[::n_beams]
    generator = load_parser(folder, device="cpu", quantization="float32").generator
    outputs = generator.generate(texts, n_beams=n_beams, batch_size=5)
    assert [beams[0].text for beams in outputs] == expected
    return expected


def test_the_factory_gives_stocks_graphs_and_the_aligner_aligns_them(released):
    fast, stock = pipeline(released), pipeline(released, stock=True)
    doc = fast(" ".join(TEXTS))
    assert graphs([doc]) == graphs([stock(doc.text)])
    assert smatch(GOLD, graphs([doc])).f1 == 1
    assert type(stock.get_pipe("amr_parser").parser) is Inference
    assert type(fast.get_pipe("amr_parser").parser) is FastParser
    first = next(doc.sents)
    marks = penman.surface.alignments(first._.amr)
    words = {concept: first[mark.indices[0]].text for (_, _, concept), mark in marks.items()}
    assert words == {"want-01": "wants", "boy": "boy", "go-02": "go"}


def test_it_has_amrlibs_interface(released):
    parser = load_parser(released, device="cpu")
    assert isinstance(parser, STOGInferenceBase)
    (expected,) = load_parser(released, device="cpu", stock=True).parse_sents([TEXTS[1]])
    texts = ["The girl\r\n  sleeps. ", "", "* * *", TEXTS[1]]
    assert parser.parse_sents(texts) == [expected, None, None, expected]
    assert parser.parse_spans([spacy.blank("en")(TEXTS[1])[:]]) == [expected]
    assert parser.parse_sents([]) == []
    assert parser.generator.pieces("a </s> b").count("</s>") == 1


@pytest.mark.parametrize("n_beams", [1, 4])
def test_the_search_is_stocks(released, n_beams):
    assert len(set(assert_same_search(released, n_beams))) >= len(TEXTS)


def test_the_generation_settings_are_stocks(variant):
    folder = variant()
    tokenizer = transformers.AutoTokenizer.from_pretrained(task_of(folder)["model_name_or_path"])
    colon, girl = tokenizer.convert_tokens_to_ids([":", "Ġgirl"])
    update(
        folder / "generation_config.json",
        decoder_start_token_id=2,
        eos_token_id=2,
        pad_token_id=1,
        forced_bos_token_id=colon,
        suppress_tokens=[girl],
        min_length=12,
    )
    outputs = assert_same_search(folder, 1)
    assert all(output.startswith(":") and "girl" not in output for output in outputs)
    assert parse(folder, TEXTS[:1]) == [None]  # No graph begins with a role.


def test_t5_in_safetensors_gets_the_same_search(variant):
    folder = variant({"max_out_len": 8})
    torch.manual_seed(0)
    config = transformers.T5Config(
        vocab_size=json.loads((folder / "config.json").read_text())["vocab_size"],
        d_model=32,
        d_kv=8,
        d_ff=32,
        num_layers=1,
        num_heads=4,
        initializer_factor=3.0,
        pad_token_id=1,
        decoder_start_token_id=1,
        eos_token_id=2,
    )
    config.task_specific_params = {"parse_amr": task_of(folder)}
    (folder / "pytorch_model.bin").unlink()
    transformers.T5ForConditionalGeneration(config).save_pretrained(folder)
    update(folder / "amrlib_meta.json", inference_module=".parse_t5.inference")
    assert len(set(assert_same_search(folder, 1))) > 1


def test_other_models_use_their_own_inference(variant, caplog):
    folder = variant(model_type="mvp")  # It is BART under another name.
    assert type(load_parser(folder, device="cpu")) is Inference
    assert "stock inference runs it" in caplog.text
    bundled = load_parser(find_parser("bundled"), device="cpu", stock=True)
    assert type(bundled).__name__ == "GraphParser"


def test_later_beams_and_a_wider_search_rescue_an_output(released):
    generator = load_parser(released, device="cpu").generator
    for n_beams in (1, 2):
        (beams,) = generator.generate([AMBIGUOUS], n_beams=n_beams, batch_size=1)
        assert beams[0].text == ":mod ( rain-01 )"
        assert parse(released, [AMBIGUOUS], num_beams=n_beams) == ["(r / rain-01)"]


def test_an_empty_graph_is_no_success(released):
    assert parse(released, [HOPELESS], stock=True) == ["()"]
    assert parse(released, [HOPELESS]) != ["()"]
    assert parse(released, [REPEATING])[0].startswith("(o / ok")


def test_a_long_text_is_parsed_in_parts(variant, caplog):
    folder = variant({"max_train_sent_len": 10})
    (amr,) = parse(folder, [" ".join([TEXTS[0], TEXTS[5], TEXTS[9], TEXTS[0]])])
    parts = [GOLD[0], GOLD[5], GOLD[9], GOLD[0]]
    renamed = [re.sub(r"(?<=[( ])([a-z]\d?)(?= /|\))", rf"\1_{n}", g) for n, g in enumerate(parts)]
    branches = " ".join(f":snt{n} {part}" for n, part in enumerate(renamed, 1))
    assert smatch([f"(m / multi-sentence {branches})"], [amr]).f1 == 1
    assert "is in 4 parts" in caplog.text


def test_a_long_text_without_spaces_is_parsed_in_parts(released):
    (amr,) = parse(released, ["Birds" * 100])
    assert "multi-sentence" in amr and read_graph(amr)


def test_a_cut_graph_is_reported(variant, caplog):
    cut, whole = parse(variant({"max_out_len": 20}), [TEXTS[9], TEXTS[1]])
    assert "like-01" in cut and "cake" not in cut and "girl" in whole
    (message,) = [message for message in caplog.messages if "was cut" in message]
    assert TEXTS[9] in message


def test_a_long_text_whose_graph_is_cut_is_halved(variant):
    folder = variant({"max_out_len": 6, "max_train_sent_len": 64})
    (amr,) = parse(folder, [" ".join([TEXTS[0]] * 6)])
    assert ":snt2" in amr


def conversions(caplog):
    return sum(message.startswith("Converting") for message in caplog.messages)


def test_a_model_is_converted_once_and_its_folder_is_left_alone(variant, tmp_path, caplog):
    folder = variant(note="once")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(lambda _: parse(folder, TEXTS[:2]), range(3)))
    assert results == [parse(shutil.copytree(folder, tmp_path / "copy"), TEXTS[:2])] * 3
    assert conversions(caplog) == 1
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_new_weights_of_the_same_size_and_date_are_converted(variant):
    folder = variant()
    path = folder / "pytorch_model.bin"
    old, status, weights = parse(folder, TEXTS), path.stat(), torch.load(path)
    weights["model.encoder.layers.0.final_layer_norm.weight"].neg_()
    torch.save(weights, path)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert parse(folder, TEXTS) != old


def test_a_killed_conversion_is_done_again_and_a_whole_one_needs_no_torch(variant, caplog):
    folder = variant(note="killed")
    entry = load_parser(folder, device="cpu").generator.folder
    partial = entry.rename(entry.with_name(f".{entry.name}.partial"))
    (partial / "new").mkdir()
    (partial / "model.bin").rename(partial / "new/model.bin")
    (expected,) = parse(folder, TEXTS[:1])
    assert conversions(caplog) == 2 and not partial.exists()
    script = (
        "import sys\n"
        "from amr_coref_pipe.parser.models import find_parser, load_parser\n"
        "parser = load_parser(find_parser(sys.argv[1]), device='cpu')\n"
        "print(parser.parse_sents(sys.argv[2:], False)[0], 'torch' in sys.modules, end='')\n"
    )
    command = [sys.executable, "-c", script, folder, TEXTS[0], *UNSEEN, REPEATING, AMBIGUOUS]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == (f"{expected} False", "")


@pytest.mark.parametrize("name", ["model.bin", "tokenizer.json"])
def test_a_damaged_conversion_is_named(variant, name):
    folder = variant(note=name)
    entry = load_parser(folder, device="cpu").generator.folder
    (entry / name).write_bytes((entry / name).read_bytes()[:100])
    with pytest.raises(ModelError, match=f"{entry.name}.*delete it"):
        parse(folder, TEXTS)


@pytest.mark.parametrize("stock", [False, True])
def test_the_folders_own_tokenizer_comes_first(released, variant, tmp_path, stock):
    folder = variant({"model_name_or_path": str(tmp_path / "absent")})
    with pytest.raises(ModelError, match="cannot load the tokenizer.*absent"):
        parse(folder, TEXTS, stock=stock)
    with pytest.raises(ModelError, match="has no tokenizer.json"):
        parse(folder, TEXTS, stock=stock, tok_name_or_path=str(tmp_path))
    shutil.copytree(task_of(released)["model_name_or_path"], folder, dirs_exist_ok=True)
    assert smatch(GOLD, parse(folder, TEXTS, stock=stock)).f1 == 1


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("pytorch_model.bin", "half a download", "cannot convert"),
        ("config.json", "{}", "lacks max_in_len"),
        ("amrlib_meta.json", "[]", "JSON object"),
    ],
)
def test_a_broken_folder_is_refused(variant, name, content, cause):
    folder = variant()
    (folder / name).write_text(content)
    with pytest.raises(ModelError, match=cause):
        parse(folder, TEXTS)


@pytest.mark.parametrize(
    "options",
    [{"beams": 2}, {"num_beams": 0}, {"quantization": "int4"}, {"threads": 2, "stock": True}],
)
def test_a_wrong_option_is_refused(released, options):
    with pytest.raises(ModelError, match=next(iter(options))):
        parse(released, TEXTS, **options)


def test_an_absent_gpu_is_named(released):
    with pytest.raises(ModelError, match="on cuda:99"):
        load_parser(released, device="cuda:99")


def test_forked_pickled_and_saved_copies_give_the_same(released, tmp_path):
    nlp = pipeline(released, threads=2)
    expected = graphs(nlp.pipe(TEXTS))
    assert graphs(nlp.pipe(TEXTS, n_process=2, batch_size=3)) == expected
    assert graphs(pickle.loads(pickle.dumps(nlp)).pipe(TEXTS)) == expected
    nlp.to_disk(tmp_path / "saved")
    assert graphs(spacy.load(tmp_path / "saved").pipe(TEXTS)) == expected
    parser = nlp.get_pipe("amr_parser").parser
    assert pickle.loads(pickle.dumps(parser)).parse_sents(TEXTS) == parser.parse_sents(TEXTS)


def test_forked_workers_can_do_the_conversion(variant):
    nlp = pipeline(variant(note="workers"))
    assert smatch(GOLD, graphs(nlp.pipe(TEXTS, n_process=2, batch_size=3))).f1 == 1


def test_batches_on_several_replicas_keep_their_order(released):
    assert parse(released, TEXTS, threads=5, batch_size=4) == parse(released, TEXTS)


def test_the_manuals_examples_run_on_a_downloaded_parser(released, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    archive = shutil.make_archive("parser", "gztar", released.parent, released.name)
    Path("trip.txt").write_text("Zoë left. She arrived.", encoding="utf-8")
    assert main(["download", "parse_xfm_bart_base", "--url", archive]) == 0
    page = (Path(__file__).parents[2] / "docs/released-parsers.md").read_text(encoding="utf-8")
    (command,) = re.findall(r"^amr-coref (resolve .*)", page, re.MULTILINE)
    assert main(command.split()) == 0
    assert "leave-11" in capsys.readouterr().out
    (code,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(code, names := {})
    assert names["nlp"].get_pipe("amr_parser").parser.num_beams == 4
    assert "arrive-01" in penman.encode(names["doc"]._.amr)
