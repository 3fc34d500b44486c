"""Seeded campaigns with faults and crashes, judged by the mock platform's own books.

python -m benchmarks.faults mturk crowdflower --campaigns 200
"""

import argparse
import re
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.crashes import drive, has_halted
from campaigns import intents, ledger, owner
from campaigns.audit import audit
from campaigns.bonuses import reserve_bonus
from campaigns.campaign import Campaign
from campaigns.intents import Stage, at
from campaigns.runner import connected
from campaigns.start import take_up
from campaigns.states import State
from campaigns.store import schema
from crowdtopk import InputError
from platforms.catalogue import KINDS
from platforms.errors import RefusedError
from platforms.money import CENT
from platforms.work import Statement

HARMS = ("overspent", "posted twice", "paid twice", "answers lost", "work unpaid", "audit differs")

_FAULT_RATE = 0.1
_CRASH_RATE = 0.02
_MOST_PAUSES = 50

_CAMPAIGN = """
name = "faults"
question = "Which is larger?"
items = "items.csv"
gold = "gold.csv"
gold_items = "gold-items.csv"
k = 3
budget = 16.00
reward = 0.80
seconds_per_question = 24
rounds = 4
method = "bradley-terry"
selector = "random"
seed = {seed}

[platform]
kind = "{kind}"
crowd = "{crowd}"
faults = {faults}
"""


def fault_campaign(folder: Path, kind: str, seed: int) -> Counter[str]:
    """Run one campaign to its end, and count its harms and what it went through.

    By the seed, its crowd has cheats, its account runs dry, a bonus is given, or it is cancelled.
    """
    rng = np.random.default_rng(seed)
    crowd = "mixed" if seed % 2 else "lapse"
    text = _CAMPAIGN.format(kind=kind, seed=seed, crowd=crowd, faults=_FAULT_RATE)
    path = _write_tables(folder) / "campaign.toml"
    path.write_text(text + "balance = 11\n" * (seed % 4 == 1))
    campaign = take_up(path, dry_run=True)
    tally: Counter[str] = Counter()

    def run_until(answers: float) -> None:
        def arrived(campaign: Campaign) -> bool:
            money = ledger.account(campaign)
            tally["overspent"] |= money.spent + money.reserved > money.budget
            doubtful = campaign.count(schema.intents, at(Stage.IN_DOUBT))
            return has_halted(campaign) or doubtful > 0 or campaign.count(schema.answers) >= answers

        tally["crashes"] += drive(
            campaign, dies=lambda *_: rng.random() < _CRASH_RATE, until=arrived, passes=2000
        )

    run_until(answers=20)
    if seed % 3 == 0:
        tally["bonuses"] += _give_bonus(campaign)
    if seed % 10 == 7:
        owner.cancel(campaign)
    while campaign.state is not State.FINISHED:
        tally["in doubt"] += _resolve_doubts(campaign)
        if campaign.state is State.PAUSED:
            tally["pauses"] += 1
            assert tally["pauses"] < _MOST_PAUSES, campaign.reason
            text = _repriced(text, campaign.reason or "")
            path.write_text(text)  # also tops the account up
            owner.resume(campaign)
        run_until(answers=np.inf)
    tally["answers"] = campaign.count(schema.answers)
    tally.update(_harms(campaign))
    return tally


def _repriced(text: str, reason: str) -> str:
    """The file with the keys that a pause asks its owner to set."""
    for key, value in re.findall(r"`(reward|seconds_per_question) = ([\d.]+)`", reason):
        text = re.sub(rf"(?m)^{key} = .*$", f"{key} = {value}", text)
    return text


def _write_tables(folder: Path) -> Path:
    tables = {
        "items": ["id,text,truth", *(f"i{n},number {n},{n}" for n in range(12))],
        "gold-items": ["id,text", *(f"g{n},gold {n}" for n in range(16))],
        "gold": ["left,right,label", *(f"g{n},g{n + 8},g{n + n % 2 * 8}" for n in range(8))],
    }
    for name, lines in tables.items():
        (folder / f"{name}.csv").write_text("\n".join(lines) + "\n")
    return folder


def _give_bonus(campaign: Campaign) -> bool:
    """Says whether there was a worker, the money and a way to pay."""
    work = campaign.last(schema.submissions, ~schema.submissions.c.awaits_review)
    try:
        return bool(work and reserve_bonus(campaign, work.worker, 25 * CENT, "Thank you."))
    except (InputError, RefusedError):
        return False


def _statement(campaign: Campaign) -> Statement:
    with connected(campaign) as run:
        return run.backoff(partial(run.platform.statement, run.batches(~at(Stage.VOID))))


def _resolve_doubts(campaign: Campaign) -> int:
    """Do as the owner would: look in the account. An unlisted bonus is taken as paid."""
    doubtful = campaign.rows(schema.intents, at(Stage.IN_DOUBT))
    for intent in doubtful:
        books = _statement(campaign)
        if intent.kind == "bonus":
            happened = books.bonuses is None or books.bonuses > ledger.account(campaign).bonuses
        else:
            happened = books.posts.get(intent.marker, 0) > 0
        owner.resolve(campaign, intent.marker, happened)
    return len(doubtful)


def _harms(campaign: Campaign) -> dict[str, bool]:
    books, money = _statement(campaign), ledger.account(campaign)
    bonuses = money.bonuses if books.bonuses is None else books.bonuses
    bought = set(campaign.column(schema.intents.c.marker, intents.IS_BATCH, ~at(Stage.VOID)))
    keys = [charge.key for charge in books.charges]
    stored = set(campaign.column(schema.submissions.c.id))
    return {
        "overspent": sum(charge.total for charge in books.charges) + bonuses > money.budget,
        "posted twice": any(times > (marker in bought) for marker, times in books.posts.items()),
        "paid twice": len(set(keys)) < len(keys) or bonuses > money.bonuses,
        "answers lost": not books.submissions <= stored,
        "work unpaid": bool(books.unpaid),
        "audit differs": not audit(campaign).agrees,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", choices=KINDS)
    parser.add_argument("--campaigns", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    harmed = False
    for kind in options.kinds:
        total = Counter(dict.fromkeys(HARMS, 0))
        for seed in range(options.first_seed, options.first_seed + options.campaigns):
            with tempfile.TemporaryDirectory() as folder:
                try:
                    tally = fault_campaign(Path(folder), kind, seed)
                except Exception as error:
                    error.add_note(f"in the {kind} campaign of seed {seed}")
                    raise
            total.update(tally)
            if harms := [harm for harm in HARMS if tally[harm]]:
                harmed = True
                print(f"{kind}, seed {seed}: {', '.join(harms)}", flush=True)
        counts = ", ".join(f"{name} {count:,}" for name, count in total.items())
        print(f"{kind}, {options.campaigns} campaigns: {counts}", flush=True)
    sys.exit(harmed)


if __name__ == "__main__":
    main()
