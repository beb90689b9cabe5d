"""Integer programs, solved by HiGHS. SciPy's own copy of it prints to stdout now and then."""

from typing import Any

import highspy
import numpy as np
from scipy.sparse import coo_array


def maximise(
    gains: np.ndarray, matrix: coo_array, bounds: np.ndarray, n_binary: int, **options: Any
) -> np.ndarray | None:
    """The best ``x`` from 0 to 1 with ``matrix @ x <= bounds``, or None if none was found.

    The first ``n_binary`` values are whole. ``options`` are those of HiGHS.
    """
    solver, rows, size = highspy.Highs(), matrix.tocsr(), len(gains)
    for name, value in ({"output_flag": False} | options).items():
        solver.setOptionValue(name, value)
    columns = np.arange(size, dtype=np.int32)
    solver.addVars(size, np.zeros(size), np.ones(size))
    solver.changeColsCost(size, columns, -gains.astype(float))
    solver.changeColsIntegrality(n_binary, columns[:n_binary], np.ones(n_binary, dtype=np.uint8))
    lowest = np.full(len(bounds), -highspy.kHighsInf)
    solver.addRows(len(bounds), lowest, bounds, rows.nnz, rows.indptr[:-1], rows.indices, rows.data)
    solver.run()
    solution = solver.getSolution()
    return np.array(solution.col_value) if solution.value_valid else None
