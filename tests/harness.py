"""Whole campaigns without Prefect: write one, start it, and run it through crashes."""

import json
from dataclasses import replace

from campaigns.campaign_file import load_campaign_file
from campaigns.loop import advance, leased
from campaigns.start import start_campaign
from campaigns.states import State
from campaigns.store.database import open_store

SMALL = {
    "name": "small",
    "question": "Which is larger?",
    "items": "items.csv",
    "k": 3,
    "budget": 3.00,
    "reward": 0.20,
    "rounds": 4,
}


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(part)}" for key, part in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)


def write_campaign(folder, n_items=12, **keys):
    """Write (or edit) a campaign on items i00, i01, ..., where the last is best.

    A key that is None is left out. `gold=True` adds eight easy gold pairs on items of their own.
    """
    folder.mkdir(parents=True, exist_ok=True)
    if n_items:
        rows = [f"i{n:02d},number {n},{n}" for n in range(n_items)]
        (folder / "items.csv").write_text("\n".join(["id,text,truth", *rows]) + "\n")
    if keys.get("gold") is True:
        items = [f"{size}{n},{size} thing {n}" for n in range(8) for size in ("big", "tiny")]
        (folder / "gold-items.csv").write_text("\n".join(["id,text", *items]) + "\n")
        sides = [(f"big{n}", f"tiny{n}")[:: 1 if n % 2 else -1] for n in range(8)]
        pairs = [f"{left},{right},big{n}" for n, (left, right) in enumerate(sides)]
        (folder / "gold.csv").write_text("\n".join(["left,right,label", *pairs]) + "\n")
        keys |= {"gold": "gold.csv", "gold_items": "gold-items.csv"}
    lines = [
        f"{key} = {_toml(value)}" for key, value in (SMALL | keys).items() if value is not None
    ]
    path = folder / "campaign.toml"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def start(path, *, url=None, now=None, **options):
    """Start the file's campaign or apply its edits. Options: edition, dry_run, confirm."""
    store = open_store(path.parent, url=url)
    store = replace(store, now=now) if now else store
    return start_campaign(store, load_campaign_file(path), **options)


class Crash(BaseException):
    """Stands for kill -9: nothing in the product catches it."""


class Crashing:
    """A platform that asks `dies(method, "before" | "after")` around each call."""

    def __init__(self, platform, dies):
        self._platform, self._dies = platform, dies

    def __getattr__(self, name):
        member = getattr(self._platform, name)
        if not callable(member):
            return member

        def call(*args, **kwargs):
            if self._dies(name, "before"):
                raise Crash
            result = member(*args, **kwargs)
            if self._dies(name, "after"):
                raise Crash
            return result

        return call


def drive(campaign, *, dies=None, wrap=None, passes=500, until=None, after_pass=None):
    """Advance until `until(campaign)`, by default until it is finished or paused.

    After each crash a fresh runner and a fresh adapter take over. Returns the number of crashes.
    """
    until = until or (lambda campaign: campaign.state in (State.FINISHED, State.PAUSED))
    if dies:
        wrap = lambda platform: Crashing(platform, dies)  # noqa: E731
    crashes = 0
    while True:
        try:
            with leased(campaign.another(), wrap) as run:
                while True:
                    passes -= 1
                    assert passes >= 0, f"still {campaign.state}: {campaign.reason}"
                    advance(run)
                    campaign.refresh()
                    if after_pass:
                        after_pass(campaign)
                    if until(campaign):
                        return crashes
        except Crash:
            crashes += 1


def one_pass(campaign, **options):
    drive(campaign, until=lambda campaign: True, **options)
