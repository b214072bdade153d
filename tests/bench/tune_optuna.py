"""Optuna's default sampler over the three limits. It prints a trial and reads its loss."""
import json
import sys

import optuna

optuna.logging.set_verbosity(optuna.logging.ERROR)
studies, trials, low, high = map(int, sys.argv[1:5])
for seed in range(studies):
    # The default sampler, but seeded.
    study = optuna.create_study(sampler=type(optuna.create_study().sampler)(seed=seed))
    for _ in range(trials):
        trial = study.ask()
        print(json.dumps({rule: trial.suggest_int(rule, low, high) for rule in sys.argv[5:]}), flush=True)
        study.tell(trial, float(input()))
    print(json.dumps(study.best_params), flush=True)
