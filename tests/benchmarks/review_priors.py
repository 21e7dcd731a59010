"""Fit the review queue's prior weights, resources/review/prior_weights.tsv, in place.

    review_priors.py WEIGHTS.tsv FEATURES.tsv...

Each FEATURES.tsv is the output of catscope-review-features-benchmark for one development corpus. The corpora share all
weights except the intercepts, whose mean is stored: the queue learns a corpus's own intercepts from its first answers.
"""

import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
CLASS_COLUMN, OPEN_COLUMN, MENTION_COLUMN, RIGHT_CONCEPT_COLUMN, FIRST_FEATURE_COLUMN = range(5)
CLASS_COUNT = 3
WEIGHT_PENALTY = 3.0
INTERCEPT_PENALTY = 0.1
NEWTON_STEP_COUNT = 12


def read_features(path: str) -> Array:
    lines = Path(path).read_text(encoding="utf-8").split("\n")[:-1]
    return np.loadtxt([line.split("\t", 1)[1] for line in lines], delimiter="\t")


def fit_weights(tables: list[Array], positive_column: int, total_column: int) -> Array:
    """Fit a logistic regression by Newton's method. A group's weight is the square root of its size."""
    rows = np.vstack(tables)
    intercepts = np.repeat(np.eye(len(tables)), [len(table) for table in tables], axis=0)
    inputs = np.hstack([intercepts, rows[:, FIRST_FEATURE_COLUMN + 1 :]])
    labels = rows[:, positive_column] / rows[:, total_column]
    row_weights = np.sqrt(np.minimum(rows[:, total_column], 25))
    penalties = np.full(inputs.shape[1], WEIGHT_PENALTY)
    penalties[: len(tables)] = INTERCEPT_PENALTY
    weights = np.zeros(inputs.shape[1])
    for _ in range(NEWTON_STEP_COUNT):
        probabilities = 1 / (1 + np.exp(-inputs @ weights))
        gradient = inputs.T @ (row_weights * (probabilities - labels)) + penalties * weights
        hessian = inputs.T @ (inputs * (row_weights * probabilities * (1 - probabilities))[:, None]) + np.diag(
            penalties
        )
        weights -= np.linalg.solve(hessian, gradient)
    return np.concatenate([[weights[: len(tables)].mean()], weights[len(tables) :]])


def main() -> None:
    weights_path = Path(sys.argv[1])
    tables = [read_features(path) for path in sys.argv[2:]]
    columns = [
        fit_weights([table[table[:, CLASS_COLUMN] == group_class] for table in tables], MENTION_COLUMN, OPEN_COLUMN)
        for group_class in range(CLASS_COUNT)
    ]
    linked_mentions = [table[(table[:, CLASS_COLUMN] == 0) & (table[:, MENTION_COLUMN] > 0)] for table in tables]
    columns.append(fit_weights(linked_mentions, RIGHT_CONCEPT_COLUMN, MENTION_COLUMN))
    header, *lines = weights_path.read_text(encoding="utf-8").splitlines()
    rows = [
        "\t".join([line.split("\t")[0], *(f"{weight:.2f}" for weight in weights)])
        for line, weights in zip(lines, np.transpose(columns), strict=True)
    ]
    weights_path.write_text("\n".join([header, *rows]) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
