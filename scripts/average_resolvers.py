"""Write a pipeline whose resolver is the mean of several that were trained on from one start.

The mean generalises better than any of them (Izmailov et al. 2018). The other components are
those of the last pipeline.
"""

import argparse
import shutil
from pathlib import Path

import torch
from safetensors.torch import load_file, save

from amr_coref_pipe.pipeline.coref_pipe import WEIGHTS_FILE

WEIGHTS = Path("amr_coref", WEIGHTS_FILE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pipelines", nargs="+", type=Path)
    parser.add_argument("--output", type=Path, required=True)
    args = parser.parse_args()
    checkpoints = [load_file(pipeline / WEIGHTS) for pipeline in args.pipelines]
    mean = {
        key: torch.stack([each[key].float() for each in checkpoints]).mean(0).to(last.dtype)
        if last.is_floating_point()
        else last
        for key, last in checkpoints[-1].items()
    }
    shutil.copytree(args.pipelines[-1], args.output, dirs_exist_ok=True)
    (args.output / WEIGHTS).write_bytes(save(mean))


if __name__ == "__main__":
    main()
