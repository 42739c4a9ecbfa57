"""Error Analysis's tree of errors, on a table that is already in memory. Prints the CPU time."""

import statistics
import sys
import time

import pandas as pd
from erroranalysis.analyzer import PredictionsAnalyzer

frame = pd.read_csv(sys.argv[1])
truth = (frame.pop("actual") == "fraud").to_numpy(int)
answers = (frame.pop("predicted") == "fraud").to_numpy(int)
names = list(frame.columns)
categories = list(frame.select_dtypes(exclude="number").columns)
times = []
for _ in range(int(sys.argv[2])):
    start = time.process_time()
    analyzer = PredictionsAnalyzer(answers, frame, truth, names, categories)
    analyzer.compute_error_tree(names, None, None)
    times.append(time.process_time() - start)
print(statistics.median(times))
