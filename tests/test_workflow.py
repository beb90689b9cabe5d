"""The training workflows, on a few invented sentences and a small encoder."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from made_corpora import amr_file, conllu_block, gum_splits, links_file, litbank_file, umr_block

ROOT = Path(__file__).parents[1]
SMALL_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
ANIMALS = ["fox", "owl", "cat", "dog", "hen", "cow", "elk", "bee", "ant", "ram", "eel", "yak"]
LDC_NUMBERS = "007 027 041 063 077 081 093 095 134 006 029 042 064 078 082 094 096 135 001 002"
LDC_DOCUMENTS = [f"msamr_dfa_{number}" for number in LDC_NUMBERS.split()]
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


def shrunk(config):
    config = config.replace("google-bert/bert-base-cased", SMALL_ENCODER).replace(
        'RankingResolver.v1"', f'RankingResolver.v1"\nencoder = "{SMALL_ENCODER}"\nn_layers = 4'
    )
    config = re.sub(r"(?m)^dev = \[[^]]*\]", 'dev = ["corpus/little-prince.dev.jsonl"]', config)
    for key, value in (
        ("max_steps", 20),
        ("eval_frequency", 20),
        ("warmup_steps", 2),
        ("size", 30),
    ):
        config = re.sub(rf"(?m)^{key} = .*", f"{key} = {value}", config)
    return config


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
    recipe = re.sub(r"masking = .*", "", recipe)
    for key, value in (("n_layers", 3), ("n_epochs", "1\nbatch_words = 40"), ("little-prince", 25)):
        recipe = re.sub(rf"(?m)^{key} = .*", f"{key} = {value}", recipe)
    files = labels | {f"mirror/{name}": text for name, text in data.items()}
    files["assets/manifest.tsv"] = "path\tsha256\turl\n" + "".join(rows)
    files["assets/graphs/sample.amr"] = amr_file(("m.1", "Ann sat.", "(s / sit-01)"))
    files["configs/parser.toml"] = files["configs/parser-teacher.toml"] = recipe
    files |= {f"configs/{p.name}": shrunk(p.read_text()) for p in ROOT.glob("configs/*.cfg")}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def run(folder, workflow, **variables):
    options = [text for key, value in variables.items() for text in (f"--vars.{key}", str(value))]
    done = subprocess.run(
        [sys.executable, "-m", "spacy", "project", "run", workflow, str(folder), *options],
        env=os.environ | {"AMR_COREF_MIRROR": str(folder / "mirror")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-1500:] + done.stdout[-1500:]
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    make_project(folder := tmp_path_factory.mktemp("project"))
    run(folder, "all")
    return folder


def test_the_workflow_goes_from_assets_to_trained_components_and_scores(project):
    parser, coref = (
        json.loads((project / f"metrics/{n}.json").read_text()) for n in ("parser", "coref")
    )
    assert parser["little-prince"]["smatch"]["f1"] > 0.7
    assert coref["little-prince.test"]["training/coref/model-last"]["average"] > 0.7
    doc = spacy.load(project / "training/coref/model-last")("The eel slept. It ran 3.")
    assert [[mention.concept for mention in chain] for chain in doc._.amr_clusters] == [
        ["eel", "it"]
    ]


def test_a_licence_holder_gets_the_papers_tables_and_document_smatch(project):
    graphs = ""
    for name in LDC_DOCUMENTS:
        ids = [f"{name}.1", f"{name}.2"]
        chain = [(ids[0], "a", "gnu"), (ids[1], "i", "it")]
        path = project / f"ldc/data/multisentence/ms-amr-unsplit/{name}.xml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(links_file(name, ids, [chain]))
        graphs += amr_file(
            (ids[0], "A gnu slept.", "(s / sleep-01 :ARG0 (a / gnu))"),
            (ids[1], "It snored.", "(s / snore-01 :ARG0 (i / it))"),
        )
    twice = project / "ldc/data/multisentence/ms-amr-double-annotations"
    twice.mkdir()
    shutil.copy(path, twice / f"{name}.alternative.xml")
    (project / "ldc/data/amrs/unsplit").mkdir(parents=True)
    (project / "ldc/data/amrs/unsplit/amrs.txt").write_text(graphs)

    printed = run(project, "ldc", ldc="ldc", paper_steps=3, workers=1)
    assert "| Rule-based | 0.0 |" in printed and "| ≤ 50 | 9 | 100.0 |" in printed
    assert (project / "metrics/ldc/paper.png").read_bytes().startswith(b"\x89PNG")
    scores = json.loads((project / "metrics/docamr.json").read_text())["docamr.test"]
    ours, rules = (
        scores[name]["document_smatch"]["smatch"]["f1"]
        for name in ("amr_coref_pipe", "equal-entities")
    )
    assert ours == 1 > rules
