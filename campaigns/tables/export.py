"""Writing tables."""

from pathlib import Path

import pandas as pd


def write_table(frame: pd.DataFrame, path: Path) -> None:
    frame.to_csv(path, index=False)
