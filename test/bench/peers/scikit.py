"""The same comparison with scikit-learn: python scikit.py TABLE.csv

It is given two shortcuts: features are scaled once, and Ridge and OLS share a closed-form leave-one-out fit.
"""
import json
import sys
import time
import warnings

import numpy as np
import pandas as pd
import sklearn
from sklearn.linear_model import ElasticNetCV, RidgeCV
from sklearn.model_selection import PredefinedSplit
from sklearn.preprocessing import scale

warnings.simplefilter("ignore")
table = pd.read_csv(sys.argv[1], engine="pyarrow")
start = time.perf_counter()
y = table.pop("y").to_numpy()
x = scale(table.to_numpy())
rows, columns = x.shape
folds = PredefinedSplit(np.arange(rows) % 10)
net = ElasticNetCV(l1_ratio=[0.25, 0.5, 0.75, 1], eps=1e-4 if rows > columns else 1e-2, cv=folds, n_jobs=-1)
net.fit(x, y / y.std())
RidgeCV(alphas=rows * np.r_[1e-12, np.logspace(-4, 3, 99)]).fit(x, y)
print(json.dumps({
    "peer": f"scikit-learn {sklearn.__version__}",
    "fit": time.perf_counter() - start,
    "bestRmse": float(y.std() * np.sqrt(net.mse_path_.mean(axis=-1).min())),
}))
