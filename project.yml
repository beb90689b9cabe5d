title: amr_coref_pipe
description: Every step from the open corpora to the trained components and their scores.

vars:
  # -1 is the CPU. A GPU's number moves all training to that GPU.
  gpu_id: -1
  # Processes that train the parser on a CPU, and runs of `paper` at a time.
  workers: 2
  # For `fine-tune`: your own JSON Lines.
  train: "train.jsonl"
  dev: "dev.jsonl"
  # For `ldc`: the unpacked LDC2020T02.
  ldc: "amr_annotation_3.0"
  # For `paper`: a training set of MS-AMR's size with no fiction, as the paper has.
  paper_sets: >-
    --train corpus/forum.train.jsonl corpus/gum-labelled.train.jsonl
    --dev corpus/forum.dev.jsonl corpus/gum-labelled.dev.jsonl
    --test corpus/forum.test.jsonl corpus/gum-labelled.test.jsonl
  out_of_domain: corpus/little-prince.dev.jsonl corpus/little-prince.test.jsonl
  paper_steps: 1500
  # For `summaries`: JSON Lines with a `summary` key, and the systems that `paper` trained.
  summary_train: corpus/gum.train.jsonl
  summary_test: corpus/gum.test.jsonl
  summary_systems: >-
    --pipeline training/text-coref/model-last
    --fu-base training/paper/base/model-last
    --fu-bert training/paper/bert/model-last
  # For `ucoref`: licensed CoNLL-2012 files, if you have them.
  ontonotes: ""
  red: ""

directories: [corpus, training, metrics]

workflows:
  all: [fetch, aligner, parser, corpus, repeats, coref, evaluate]
  paper: [text-coref, fu-base, fu-bert, fu-bert-graph, fu-ablations, paper-tables]
  ldc: [text-coref, ldc-corpus, ldc-tables, ldc-docamr]
  summaries: [summary-corpus, summarizer, summary-experiment]
  ucoref: [fetch, ucoref-tables, ucoref-score]

commands:
  - name: fetch
    help: Download and check the open corpora, or check the mirror that AMR_COREF_MIRROR names.
    script:
      - python scripts/fetch_assets.py

  - name: aligner
    help: Train the aligner.
    script:
      - python scripts/train_aligner.py training/aligner
    deps: [assets/manifest.tsv, assets/graphs]
    outputs: [training/aligner]

  - name: parser
    help: Train the bundled parser.
    script:
      - python scripts/train_parser.py configs/parser.toml training/parser --aligner training/aligner --workers ${vars.workers} --gpu-id ${vars.gpu_id}
    deps: [configs/parser.toml, training/aligner]
    outputs: [training/parser]

  - name: teacher
    help: Train the large parser and rewrite its graphs in assets/graphs. Use a GPU.
    script:
      - python scripts/train_parser.py configs/parser-teacher.toml training/teacher --aligner training/aligner --workers ${vars.workers} --gpu-id ${vars.gpu_id}
      - python scripts/teacher_graphs.py training/teacher corpus/written.train.jsonl corpus/litbank-labelled.train.jsonl corpus/gum-labelled.train.jsonl --gpu-id ${vars.gpu_id}
    deps: [configs/parser-teacher.toml, training/aligner, corpus]
    outputs: [training/teacher]

  - name: corpus
    help: Write the labelled documents, and parse GUM and LitBank.
    script:
      - python scripts/build_corpus.py labelled corpus --aligner training/aligner
      - python scripts/build_corpus.py parsed corpus --aligner training/aligner --parser training/parser --gpu-id ${vars.gpu_id}
    deps: [assets/labels, training/aligner, training/parser]
    outputs: [corpus]

  - name: repeats
    help: Learn which node a repeated pronoun or noun stands for, in text-level output.
    script:
      - python scripts/train_repeats.py corpus training/repeats.tsv
    deps: [corpus]
    outputs: [training/repeats.tsv]

  - name: coref
    help: Train the default resolver. The result is a whole pipeline.
    script:
      - python -m spacy train configs/coref.cfg --output training/coref-0 --gpu-id ${vars.gpu_id}
      - python -m spacy train configs/coref-branch.cfg --output training/coref-1 --system.seed 1 --paths.start training/coref-0/model-last/amr_coref --gpu-id ${vars.gpu_id}
      - python -m spacy train configs/coref-branch.cfg --output training/coref-2 --system.seed 2 --paths.start training/coref-0/model-last/amr_coref --gpu-id ${vars.gpu_id}
      - python -m spacy train configs/coref-branch.cfg --output training/coref-3 --system.seed 3 --paths.start training/coref-0/model-last/amr_coref --gpu-id ${vars.gpu_id}
      - python scripts/average_resolvers.py training/coref-0/model-last training/coref-1/model-last training/coref-2/model-last training/coref-3/model-last --output training/coref-mean
      - python -m spacy train configs/coref-repeats.cfg --output training/coref --paths.start training/coref-mean/amr_coref --gpu-id ${vars.gpu_id} --components.amr_parser.model training/parser --components.amr_aligner.model training/aligner
    deps: [corpus, configs]
    outputs: [training/coref/model-last]

  - name: evaluate
    help: Score the parser and the resolver on the test sets.
    script:
      - python benchmarks/parser_accuracy.py --parser training/parser --output metrics/parser.json
      - python benchmarks/coref_accuracy.py training/coref/model-last --output metrics/coref.json
    deps: [corpus, training/parser, training/coref/model-last]
    outputs: [metrics/parser.json, metrics/coref.json]

  - name: fine-tune
    help: Tune the bundled resolver on your own documents.
    script:
      - python -m spacy train configs/fine-tune.cfg --output training/fine-tuned --gpu-id ${vars.gpu_id} --paths.train "${vars.train}" --paths.dev "${vars.dev}"

  - name: text-coref
    help: Train the pipeline baseline's text coreference model on GUM.
    script:
      - python -m spacy train configs/text-coref.cfg --output training/text-coref --gpu-id ${vars.gpu_id}
    deps: [corpus/gum-words.train.jsonl, configs/text-coref.cfg]
    outputs: [training/text-coref/model-last]

  - name: fu-base
    help: Train AMRcoref-base.
    script:
      - python scripts/paper_runs.py training/paper ${vars.paper_sets} --out-of-domain ${vars.out_of_domain} --steps ${vars.paper_steps} --gpu-id ${vars.gpu_id} --runs ^base$

  - name: fu-bert
    help: Train AMRcoref-bert.
    script:
      - python scripts/paper_runs.py training/paper ${vars.paper_sets} --out-of-domain ${vars.out_of_domain} --steps ${vars.paper_steps} --gpu-id ${vars.gpu_id} --runs ^bert$

  - name: fu-bert-graph
    help: Train the BERT token-graph variant.
    script:
      - python scripts/paper_runs.py training/paper ${vars.paper_sets} --out-of-domain ${vars.out_of_domain} --steps ${vars.paper_steps} --gpu-id ${vars.gpu_id} --runs bert-graph

  - name: fu-ablations
    help: Train every other run of the tables and figures.
    script:
      - python scripts/paper_runs.py training/paper ${vars.paper_sets} --out-of-domain ${vars.out_of_domain} --steps ${vars.paper_steps} --gpu-id ${vars.gpu_id} --workers ${vars.workers}

  - name: paper-tables
    help: Print Tables 2 to 4, and plot Figures 3 to 5.
    script:
      - python scripts/paper_tables.py training/paper --pipeline training/text-coref/model-last --output metrics/paper

  - name: fu-bert-tuned
    help: Train AMRcoref-bert on all of the default resolver's data, and compare the two.
    script:
      - python -m spacy train configs/fu-bert-tuned.cfg --output training/fu-bert-tuned --gpu-id ${vars.gpu_id}
      - python benchmarks/coref_accuracy.py amr_coref_pipe training/fu-bert-tuned/model-best --output metrics/fu-bert-tuned.json
    deps: [corpus, configs/fu-bert-tuned.cfg]
    outputs: [training/fu-bert-tuned/model-best, metrics/fu-bert-tuned.json]

  - name: ldc-corpus
    help: Read MS-AMR from LDC2020T02, in both published splits.
    script:
      - python scripts/build_ldc_corpus.py "${vars.ldc}" training/ldc-corpus
    outputs: [training/ldc-corpus]

  - name: ldc-tables
    help: The runs, tables and figures of `paper`, on the paper's own split of MS-AMR.
    script:
      - python scripts/paper_runs.py training/ldc --train training/ldc-corpus/fu.train.jsonl --dev training/ldc-corpus/fu.dev.jsonl --test training/ldc-corpus/fu.test.jsonl --out-of-domain ${vars.out_of_domain} --steps ${vars.paper_steps} --workers ${vars.workers} --gpu-id ${vars.gpu_id}
      - python scripts/paper_tables.py training/ldc --pipeline training/text-coref/model-last --output metrics/ldc

  - name: ldc-docamr
    help: Train on DocAMR's split, and give document Smatch on its test set.
    script:
      - python scripts/paper_runs.py training/docamr --train training/ldc-corpus/docamr.train.jsonl --dev training/ldc-corpus/docamr.dev1.jsonl --test training/ldc-corpus/docamr.test.jsonl --out-of-domain ${vars.out_of_domain} --steps ${vars.paper_steps} --gpu-id ${vars.gpu_id} --runs ^(ours|bert)$
      - python benchmarks/coref_accuracy.py amr_coref_pipe training/docamr/ours/model-last training/docamr/bert/model-last --corpus training/ldc-corpus --sets docamr.dev1 docamr.dev2 docamr.test clean.test --smatch --output metrics/docamr.json

  - name: summary-corpus
    help: Resolve the documents that have summaries with the bundled pipeline.
    script:
      - python -m amr_coref_pipe resolve "${vars.summary_train}" --afresh --to jsonl -o training/summaries.train.jsonl
      - python -m amr_coref_pipe resolve "${vars.summary_test}" --afresh --to jsonl -o training/summaries.test.jsonl

  - name: summarizer
    help: Train the summariser, and a d2s model on the graphs of each system.
    script:
      - python scripts/summarizer_train.py training/summaries.train.jsonl training/summarizer ${vars.summary_systems} --d2s default no-graph no-merge rules pipeline fu-base fu-bert
    deps: [training/summaries.train.jsonl]
    outputs: [training/summarizer]

  - name: summary-experiment
    help: Score the summarisers.
    script:
      - python scripts/summary_experiment.py training/summaries.test.jsonl ${vars.summary_systems} --summarizer training/summarizer -o metrics/summaries.json
    deps: [training/summaries.test.jsonl, training/summarizer]
    outputs: [metrics/summaries.json]

  - name: ucoref-tables
    help: Rerun the tables of Prange et al. (2019).
    script:
      - python scripts/ucoref_tables.py --ontonotes=${vars.ontonotes} --red=${vars.red}

  - name: ucoref-score
    help: Score `ucoref resolve` on the four GUM passages.
    script:
      - python scripts/ucoref_score.py -o metrics/ucoref.json
