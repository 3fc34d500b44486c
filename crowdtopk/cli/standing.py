"""How a campaign's status is shown."""

from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from crowdtopk.cli.output import note, plain, print_json, print_table, say

if TYPE_CHECKING:
    from campaigns.campaign import Campaign
    from campaigns.status import Status

_CROWDS = {
    "simulated": "The crowd is simulated and the money is not real.",
    "replayed": "The crowd replays recorded answers and the money is not real.",
}
_ROWS_PAST_CUT = 3
_MOST_ROWS = 60


def show_status(campaign: "Campaign", as_json: bool) -> None:
    from campaigns.status import status_of

    status = status_of(campaign)
    if as_json:
        print_json(status.as_json())
        return
    title = status.name + " (dry run)" * status.dry_run
    say(
        f"{title} is {status.state}{f': {status.reason}' if status.reason else ''}".rstrip(".")
        + "."
    )
    if status.crowd in _CROWDS:
        say(_CROWDS[status.crowd])
    if status.table:
        say("")
        (_show_orders if status.goal == "order" else _show_top)(campaign, status)
    say("")
    for label, text in _facts(status).items():
        say(f"{label:<16} {text}")
    for warning in status.warnings:
        note(f"warning: {warning}", style="yellow")


def money_line(status: "Status") -> str:
    reserved = f", {status.reserved} reserved" if status.reserved else ""
    return f"{status.spent} of {status.budget} {status.currency}{reserved}"


def _facts(status: "Status") -> dict[str, str]:
    facts = {}
    if status.expected_recall is not None:
        undecided = f" ({len(status.undecided)} items undecided)" if status.undecided else ""
        facts["Expected recall"] = f"{status.expected_recall:.2f}{undecided}"
    if status.true_recall is not None:
        facts["True recall"] = f"{status.true_recall:.2f} (against the items' known truth)"
    if status.budget:
        facts["Spent"] = f"{money_line(status)} (fees {status.fees})"
    pending = f", {status.pending:,} out" if status.pending else ""
    facts["Answers"] = f"{status.answers:,} in {status.round} rounds{pending}"
    last = status.last_answer_at
    facts["Last answer"] = f"{last.astimezone():%Y-%m-%d %H:%M:%S}" if last else "none yet"
    facts["Next"] = status.next_step
    return facts


def _show_top(campaign: "Campaign", status: "Status") -> None:
    from campaigns.items import shown_items

    items, k = shown_items(campaign), len(status.top)

    def cells(row: dict[str, Any]) -> dict[str, object]:
        item = items[row["item"]]
        shows = item.text or item.url or Path(item.file or "").name
        sure = row["p_top"] is not None
        marks = ["below the cut"] * (row["rank"] > k) + [
            m for m in ("unseen", "undecided") if row[m]
        ]
        return {
            "rank": row["rank"],
            "item": item.id,
            "shows": plain(shows, 30) if item.id not in (shows, Path(shows).stem) else None,
            "score": f"{row['score']:.2f}",
            f"in top {k}": f"{row['p_top']:.0%}" if sure else None,
            "ranks": f"{row['rank_low']}-{row['rank_high']}" if sure else None,
            "note": ", ".join(marks) or None,
        }

    rows = [cells(row) for row in status.table[: min(k + _ROWS_PAST_CUT, _MOST_ROWS)]]
    headers = [name for name in rows[0] if any(row[name] is not None for row in rows)]
    numeric = ("rank", "score", f"in top {k}", "ranks")
    print_table(headers, ([row[name] for name in headers] for row in rows), numeric)
    _mention_the_rest(k)


def _show_orders(campaign: "Campaign", status: "Status") -> None:
    orders = defaultdict(list)
    for row in sorted(status.table, key=lambda row: row["position"]):
        orders[row["task"]].append(row["item"])
    rows = [(task, " > ".join(items)) for task, items in orders.items()]
    print_table(("task", "order"), rows[:_MOST_ROWS])
    _mention_the_rest(len(rows))


def _mention_the_rest(rows: int) -> None:
    if rows > _MOST_ROWS:
        say(f"{rows - _MOST_ROWS:,} more rows are in --json and in `crowdtopk export`.")
