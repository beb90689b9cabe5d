"""`spacy project run all`, on a few invented sentences and a small encoder."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import spacy
from made_corpora import amr_file, conllu_block, gum_splits, links_file, litbank_file, umr_block

ROOT = Path(__file__).parents[1]
SMALL_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
ANIMALS = ["fox", "owl", "cat", "dog", "hen", "cow", "elk", "bee", "ant", "ram", "eel", "yak"]
GUM_ROWS = (
    "1 The 2 Entity=(1-animal\n2 fox 3 Entity=1)\n3 slept 0 _\n4 . 3 _",
    "1 It 2 Entity=(1-animal)\n2 ran 0 _\n3 . 2 _",
)


def sample_data():
    chapters, labels = [], {}
    for number, animal in enumerate(ANIMALS, 1):
        ids = [f"lpp.{number}.{n}" for n in range(3)]
        chapters += [
            (ids[0], f"Chapter {number} .", f"(c / chapter :mod {number})"),
            (ids[1], f"The {animal} slept .", f"(s / sleep-01 :ARG0 (a / {animal}))"),
            (ids[2], f"It ran {number} .", f"(r / run-02 :ARG0 (i / it) :mod {number})"),
        ]
        chain = [(ids[1], "a", animal), (ids[2], "i", "it")]
        labels[f"assets/labels/lpp_{number:02}.xml"] = links_file(f"lpp_{number:02}", ids, [chain])
    gum = conllu_block("g-1", "The fox slept.", GUM_ROWS[0]) + conllu_block(
        "g-2", "It ran.", GUM_ROWS[1]
    )
    names = {split: [f"GUM_news_{split}"] for split in ("train", "dev", "test", "test2")}
    data = {
        "little-prince/amr-bank-struct-v3.0.txt": amr_file(*chapters),
        "lexicon/morph-verbalization-v1.01.txt": '::DERIV-VERB "run" ::DERIV-NOUN "runner"\n',
        "gum/splits.md": gum_splits(**names),
    }
    data |= {f"gum/{name}.conllu": gum for [name] in names.values()}
    data |= {
        f"litbank/{n}_book.conll": litbank_file("Ann/(0) sat .", "She/(0) ran .") for n in range(10)
    }
    data |= {
        f"umr/english_umr-001{n}.umr": umr_block(f"u.{n}", "Go", "(s1g / go-02)") for n in "04"
    }
    return data, labels


def make_project(folder):
    for name in ("benchmarks", "configs", "scripts"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "project.yml", folder)
    data, labels = sample_data()
    rows = [
        f"{k}\t{hashlib.sha256(v.encode()).hexdigest()}\thttp://localhost/\n"
        for k, v in data.items()
    ]
    recipe = (
        (ROOT / "configs/parser.toml").read_text().replace("FacebookAI/roberta-base", SMALL_ENCODER)
    )
    recipe = re.sub(r"batch_words = .*", "", recipe)
    for key, value in (("n_layers", 3), ("n_epochs", "1\nbatch_words = 40"), ("little-prince", 25)):
        recipe = re.sub(rf"(?m)^{key} = .*", f"{key} = {value}", recipe)
    files = labels | {f"mirror/{name}": text for name, text in data.items()}
    files["assets/manifest.tsv"] = "path\tsha256\turl\n" + "".join(rows)
    files["assets/graphs/sample.amr"] = amr_file(("m.1", "Ann sat.", "(s / sit-01)"))
    files["configs/parser.toml"] = recipe
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def test_the_workflow_goes_from_assets_to_trained_components_and_scores(tmp_path):
    make_project(tmp_path)
    model = "--components.amr_coref.model"
    overrides = (
        f"{model}.encoder {SMALL_ENCODER} {model}.n_layers 4 --training.max_steps 30"
        " --training.eval_frequency 15 --training.optimizer.learn_rate.warmup_steps 2"
        " --training.batcher.size 30"
    )
    command = [sys.executable, "-m", "spacy", "project", "run", "all", str(tmp_path)]
    run = subprocess.run(
        command,
        env=os.environ
        | {"AMR_COREF_MIRROR": str(tmp_path / "mirror"), "SPACY_CONFIG_OVERRIDES": overrides},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr[-1500:] + run.stdout[-1500:]

    parser, coref = (
        json.loads((tmp_path / f"metrics/{n}.json").read_text()) for n in ("parser", "coref")
    )
    assert parser["little-prince"]["smatch"]["f1"] > 0.7
    assert coref["little-prince.test"]["training/coref/model-last"]["average"] > 0.7
    doc = spacy.load(tmp_path / "training/coref/model-last")("The eel slept. It ran 3.")
    assert [[mention.concept for mention in chain] for chain in doc._.amr_clusters] == [
        ["eel", "it"]
    ]
