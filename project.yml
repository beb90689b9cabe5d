title: amr_coref_pipe
description: Every step from the open corpora to the trained components and their scores.

vars:
  # -1 is the CPU. A GPU's number moves all training to that GPU.
  gpu_id: -1
  # Processes that train the parser on a CPU. More than one needs fork.
  workers: 2
  # For `fine-tune`: your own JSON Lines.
  train: "train.jsonl"
  dev: "dev.jsonl"
  # For `ldc`: the unpacked LDC2020T02.
  ldc: "amr_annotation_3.0"
  # For `ucoref`: licensed CoNLL-2012 files, if you have them.
  ontonotes: ""
  red: ""

directories: [corpus, training, metrics]

workflows:
  all: [fetch, aligner, parser, corpus, coref, evaluate]
  paper: [fu-base, fu-bert, fu-bert-graph, evaluate-paper]
  ldc: [ldc-corpus, ldc-train, ldc-evaluate]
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

  - name: corpus
    help: Write the labelled documents, and parse GUM and LitBank.
    script:
      - python scripts/build_corpus.py labelled corpus --aligner training/aligner
      - python scripts/build_corpus.py parsed corpus --aligner training/aligner --parser training/parser --gpu-id ${vars.gpu_id}
    deps: [assets/labels, training/aligner, training/parser]
    outputs: [corpus]

  - name: coref
    help: Train the default resolver. The result is a whole pipeline.
    script:
      - python -m spacy train configs/coref-1-projected.cfg --output training/coref-1 --gpu-id ${vars.gpu_id}
      - python -m spacy train configs/coref-2-corpus.cfg --output training/coref-2 --gpu-id ${vars.gpu_id} --paths.start training/coref-1/model-last/amr_coref
      - python -m spacy train configs/coref-3-all.cfg --output training/coref-3 --gpu-id ${vars.gpu_id} --paths.start training/coref-2/model-last/amr_coref
      - python scripts/average_resolvers.py training/coref-1/model-last training/coref-2/model-best training/coref-3/model-best training/coref-3/model-last --output training/coref-mean
      - python -m spacy train configs/coref-4-short.cfg --output training/coref --gpu-id ${vars.gpu_id} --paths.start training/coref-mean/amr_coref --components.amr_parser.model training/parser --components.amr_aligner.model training/aligner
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

  - name: fu-base
    help: Train AMRcoref-base.
    script:
      - python -m spacy train configs/fu-base.cfg --output training/fu-base --gpu-id ${vars.gpu_id}
    deps: [corpus, configs/fu-base.cfg]
    outputs: [training/fu-base/model-best]

  - name: fu-bert
    help: Train AMRcoref-bert.
    script:
      - python -m spacy train configs/fu-bert.cfg --output training/fu-bert --gpu-id ${vars.gpu_id}
    deps: [corpus, configs/fu-bert.cfg]
    outputs: [training/fu-bert/model-best]

  - name: fu-bert-graph
    help: Train the BERT token-graph variant.
    script:
      - python -m spacy train configs/fu-bert-graph.cfg --output training/fu-bert-graph --gpu-id ${vars.gpu_id}
    deps: [corpus, configs/fu-bert-graph.cfg]
    outputs: [training/fu-bert-graph/model-best]

  - name: evaluate-paper
    help: Score the paper's systems beside the bundled resolver.
    script:
      - python benchmarks/coref_accuracy.py amr_coref_pipe training/fu-base/model-best training/fu-bert/model-best training/fu-bert-graph/model-best --output metrics/paper.json
    deps: [training/fu-base/model-best, training/fu-bert/model-best, training/fu-bert-graph/model-best]
    outputs: [metrics/paper.json]

  - name: ldc-corpus
    help: Read MS-AMR from LDC2020T02, in both published splits.
    script:
      - python scripts/build_ldc_corpus.py "${vars.ldc}" training/ldc-corpus
    outputs: [training/ldc-corpus]

  - name: ldc-train
    help: Train AMRcoref-base and AMRcoref-bert on the paper's split.
    script:
      - python -m spacy train configs/fu-base.cfg --output training/ldc-base --gpu-id ${vars.gpu_id} --paths.train '["training/ldc-corpus/fu.train.jsonl"]' --paths.dev '["training/ldc-corpus/fu.dev.jsonl"]' --corpora.train.shares [1]
      - python -m spacy train configs/fu-bert.cfg --output training/ldc-bert --gpu-id ${vars.gpu_id} --paths.train '["training/ldc-corpus/fu.train.jsonl"]' --paths.dev '["training/ldc-corpus/fu.dev.jsonl"]' --corpora.train.shares [1]
    deps: [training/ldc-corpus]
    outputs: [training/ldc-base/model-best, training/ldc-bert/model-best]

  - name: ldc-evaluate
    help: Score them, and the bundled resolver, on the MS-AMR test set.
    script:
      - python benchmarks/coref_accuracy.py amr_coref_pipe training/ldc-base/model-best training/ldc-bert/model-best --corpus training/ldc-corpus --sets fu.test --output metrics/ldc.json
    deps: [training/ldc-base/model-best, training/ldc-bert/model-best]
    outputs: [metrics/ldc.json]

  - name: summary-corpus
    help: Resolve GUM, which has summaries, with the bundled pipeline.
    script:
      - python -m amr_coref_pipe resolve corpus/gum.train.jsonl --afresh --to jsonl -o training/gum.train.jsonl
      - python -m amr_coref_pipe resolve corpus/gum.test.jsonl --to jsonl -o training/gum.test.jsonl
    deps: [corpus]
    outputs: [training/gum.train.jsonl, training/gum.test.jsonl]

  - name: summarizer
    help: Train the summariser.
    script:
      - python scripts/summarizer_train.py training/gum.train.jsonl training/summarizer --d2s default no-graph
    deps: [training/gum.train.jsonl]
    outputs: [training/summarizer]

  - name: summary-experiment
    help: Score the summarisers on GUM test.
    script:
      - python scripts/summary_experiment.py training/gum.test.jsonl --summarizer training/summarizer -o metrics/summaries.json
    deps: [training/gum.test.jsonl, training/summarizer]
    outputs: [metrics/summaries.json]

  - name: ucoref-tables
    help: Rerun the tables of Prange et al. (2019).
    script:
      - python scripts/ucoref_tables.py --ontonotes=${vars.ontonotes} --red=${vars.red}

  - name: ucoref-score
    help: Score `ucoref resolve` on the four GUM passages.
    script:
      - python scripts/ucoref_score.py -o metrics/ucoref.json
