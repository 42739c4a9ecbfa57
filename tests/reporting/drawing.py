"""Generated files of answers, and a checker who fills in their samples."""

import numpy as np
import openpyxl
import pandas as pd


def payments(cases=4000, share=0.05, seed=1):
    """Return the model's file, and each case's truth by its id."""
    random = np.random.default_rng(seed)
    is_fraud = random.random(cases) < share
    score = 1 / (1 + np.exp(-(random.normal(size=cases) * 1.3 + is_fraud * 4 - 3)))
    frame = pd.DataFrame(
        {
            "payment_id": [f"{number:07d}" for number in range(cases)],
            "channel": random.choice(["web", "app", "shop"], cases),
            "prediction": np.where(score > 0.5, "fraud", "genuine"),
            "score": score.round(5),
        }
    )
    return frame, dict(
        zip(frame["payment_id"], np.where(is_fraud, "fraud", "genuine").tolist(), strict=True)
    )


def fill_in(path, truths, rows=None, change=None):
    """Fill in the first rows by the id in the second column, then make any other change."""
    book = openpyxl.load_workbook(path)
    sheet = book.worksheets[0]
    for row in list(sheet.iter_rows(min_row=2))[:rows]:
        row[-1].value = truths[row[1].value]
    if change:
        change(sheet)
    book.save(path)


def in_sight(path):
    return pd.read_excel(path, dtype=str, keep_default_na=False, engine="openpyxl")
