"""``python -m amr_coref_pipe`` is the ``amr-coref`` command."""

import sys

from .cli import main

if __name__ == "__main__":
    sys.exit(main())
