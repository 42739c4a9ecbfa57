"""The peer for labels alone. Usage: peer_pycm.py FILE OUT"""

import sys

import pandas as pd
from pycm import ConfusionMatrix

frame = pd.read_csv(sys.argv[1], usecols=["actual", "predicted"])
ConfusionMatrix(frame["actual"].to_numpy(), frame["predicted"].to_numpy()).save_html(sys.argv[2])
