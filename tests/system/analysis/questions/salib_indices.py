"""SALib's Sobol indices of each rule for a measure's means over a whole grid, from a summary."""
import json
import sys

import numpy as np
import pandas as pd
from SALib.analyze import sobol as analysis
from SALib.sample import sobol as sampling

summary = pd.read_csv(sys.argv[1])
columns = [column for column in summary.columns if column.startswith("rule_")]
counts = [summary[column].nunique() for column in columns]
means = summary["mean"].to_numpy().reshape(counts)
problem = {"num_vars": len(columns), "names": columns, "bounds": [[0, n] for n in counts]}
points = sampling.sample(problem, 2**14, calc_second_order=False, seed=1).astype(int)
indices = analysis.analyze(problem, means[tuple(points.T)], calc_second_order=False, seed=1)
rules = [column.removeprefix("rule_").replace("_", "-") for column in columns]
print(json.dumps(dict(zip(rules, np.column_stack([indices["S1"], indices["ST"]]).tolist()))))
