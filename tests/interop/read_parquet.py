"""Prints a Parquet file as pandas or polars sees it: a line of types, then a line for each row."""

import json
import sys

import pandas as pd
import polars as pl

library, path = sys.argv[1:]
if library == "pandas":
    frame = pd.read_parquet(path)
    rows = frame.to_dict("records")
else:
    frame = pl.read_parquet(path)
    rows = frame.to_dicts()
print(json.dumps(dict(zip(frame.columns, map(str, frame.dtypes), strict=True))))
for row in rows:
    print(json.dumps(row))
