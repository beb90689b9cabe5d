"""Where torch runs."""


def torch_device() -> str:
    """The device that ``spacy.require_gpu()`` chose, and else the CPU."""
    from thinc.util import get_torch_default_device

    return str(get_torch_default_device())
