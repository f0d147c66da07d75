"""One flexible model, given Lariat's job: python models.py TABLE.csv CONTEST.json

It is tuned on the folds; the best candidate predicts each fold, has each column's importance measured there, and is
fitted on all rows. It learns from samples of the same sizes as Lariat's.
"""
import json
import sys
import time
import warnings

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.inspection import permutation_importance
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KNeighborsRegressor
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import scale
from sklearn.svm import SVR
from sklearn.tree import DecisionTreeRegressor

TESTED_ROWS = {"tuning": 4000, "importance": 1000}
SCORING = "neg_mean_squared_error"
MODELS = {
    "knn": (KNeighborsRegressor(), {"k": "n_neighbors"}),
    "cart": (DecisionTreeRegressor(), {"maxDepth": "max_depth", "minLeaf": "min_samples_leaf"}),
    "svr": (SVR(), {"cost": "C", "epsilon": "epsilon", "gamma": "gamma"}),
    "neural-net": (
        MLPRegressor(activation="tanh", early_stopping=True, learning_rate_init=0.01, random_state=1),
        {"hidden": "hidden_layer_sizes", "decay": "alpha"},
    ),
}

warnings.simplefilter("ignore")
table = pd.read_csv(sys.argv[1], engine="pyarrow")
contest = json.loads(sys.argv[2])
model, names = MODELS[contest["model"]]
tuned_rows, fitted_rows = contest["rows"]
generator = np.random.default_rng(1)


def sample(rows, size):
    return generator.permutation(rows)[:size]


start = time.process_time()
x, y = scale(table.filter(regex="^x").to_numpy()), scale(table.y.to_numpy())
folds = [(np.flatnonzero(table.fold != k), np.flatnonzero(table.fold == k)) for k in table.fold.unique()]
splits = [(sample(train, tuned_rows), sample(test, TESTED_ROWS["tuning"] // len(folds))) for train, test in folds]
grid = {names[name]: values for name, values in contest["grid"].items()}
model.set_params(**GridSearchCV(model, grid, cv=splits, scoring=SCORING, refit=False).fit(x, y).best_params_)


def fitted_on(rows):
    rows = sample(rows, fitted_rows)
    return clone(model).fit(x[rows], y[rows])


squares = 0
for train, test in folds:
    fitted = fitted_on(train)
    squares += np.sum((fitted.predict(x[test]) - y[test]) ** 2)
    rows = sample(test, TESTED_ROWS["importance"] // len(folds))
    permutation_importance(fitted, x[rows], y[rows], scoring=SCORING, n_repeats=1)
fitted_on(np.arange(len(y)))
print(json.dumps({"fit": time.process_time() - start, "error": table.y.std(ddof=0) * np.sqrt(squares / len(y))}))
