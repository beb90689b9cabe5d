import pytest
import torch
from transformers import AutoModel, AutoTokenizer

from amr_coref_pipe.encoder.attention import grouped, padded
from amr_coref_pipe.encoder.bert import Encoder
from amr_coref_pipe.errors import ModelError
from amr_coref_pipe.lexicon.words import split_words

TEXTS = ["the old man saw a boat near the island", "she left"]


@pytest.mark.parametrize(
    "name", ["FacebookAI/roberta-base", "sentence-transformers/all-MiniLM-L6-v2"]
)
def test_it_agrees_with_transformers(name):
    model, tokenizer = AutoModel.from_pretrained(name), AutoTokenizer.from_pretrained(name)
    with torch.no_grad():
        outputs = [
            model(**tokenizer(" " + t, return_tensors="pt"), output_hidden_states=True)
            for t in TEXTS
        ]
    expected = torch.cat([output.hidden_states[4][0, 1:-1] for output in outputs])
    words = [split_words(text) for text in TEXTS]
    assert torch.allclose(Encoder(name, 4, quantized=False)(words), expected, atol=1e-3)
    quick = Encoder(name, 4)
    assert torch.cosine_similarity(quick(words), expected).min() > 0.99
    assert torch.allclose(quick(words[1:]), quick(words)[-2:], atol=1e-4)


def test_an_incomplete_folder_is_named(tmp_path):
    with pytest.raises(ModelError, match="has no config.json"):
        Encoder(str(tmp_path), 1)


def test_a_gpus_padded_attention_equals_a_cpus():
    lengths, cpu = [2, 2, 5, 9, 3], torch.device("cpu")
    projected = torch.randn(sum(lengths), 3 * 24, generator=torch.Generator().manual_seed(0))
    results = [layout(lengths, 4, cpu)(projected) for layout in (padded, grouped)]
    assert torch.allclose(*results, atol=1e-5)
