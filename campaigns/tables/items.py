"""Tables of items."""

from pathlib import Path

import pandas as pd

from platforms.work import Item


def read_items(source: Path) -> list[Item]:
    if source.is_dir():
        return [Item(path.stem, file=str(path)) for path in sorted(source.iterdir())]
    return [
        Item(
            row["id"],
            row.get("text"),
            row.get("url"),
            str(source.parent / row["file"]) if "file" in row else None,
            float(row["truth"]) if "truth" in row else None,
            row.get("task"),
        )
        for row in pd.read_csv(source, dtype=str, keep_default_na=False).to_dict("records")
    ]
