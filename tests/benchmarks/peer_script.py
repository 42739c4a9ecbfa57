"""The peer: what a skilled analyst writes instead. Usage: peer_script.py FILE OUT.pdf"""

import sys

import matplotlib.pyplot as plt
import pandas as pd
from sklearn import metrics

source, target = sys.argv[1:]
wanted = ["actual", "predicted", "score"]
if source.endswith(".xlsx"):
    frame = pd.read_excel(source, engine="calamine", usecols=wanted)
else:
    frame = pd.read_csv(source, engine="pyarrow", usecols=wanted)
truth, answers = ((frame[name] == "fraud").to_numpy(bool) for name in wanted[:2])
scores = frame["score"].to_numpy()
plt.switch_backend("pdf")
figure, ((matrix, text), (roc, precision_recall)) = plt.subplots(2, 2, figsize=(8.3, 11.7))
metrics.ConfusionMatrixDisplay(metrics.confusion_matrix(truth, answers)).plot(ax=matrix)
text.text(0, 0.5, metrics.classification_report(truth, answers), family="monospace", size=7)
text.axis("off")
metrics.RocCurveDisplay.from_predictions(truth, scores, ax=roc)
metrics.PrecisionRecallDisplay.from_predictions(truth, scores, ax=precision_recall)
figure.savefig(target)
