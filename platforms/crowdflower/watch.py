"""Holding an open order against what the platform says: its worst case, and what is amiss."""

from dataclasses import dataclass

from platforms.crowdflower.orders import Order
from platforms.crowdflower.prices import Tariff, job_cost
from platforms.crowdflower.records import JobRecord, Unit
from platforms.crowdflower.rows import QUESTION
from platforms.crowdflower.settings import CrowdFlowerSettings
from platforms.money import CENT, Money, money_text
from platforms.work import Batch


@dataclass(frozen=True)
class OpenOrder:
    """A batch with its rows, and the job as it stood before they were read."""

    settings: CrowdFlowerSettings
    job: JobRecord
    batch: Batch
    order: Order
    units: list[Unit]

    @property
    def is_in_hand(self) -> bool:
        return any(unit.state == "judging" for unit in self.units)

    @property
    def is_over(self) -> bool:
        return not self._is_live and not self._is_underbilled

    @property
    def liability(self) -> Money:
        """What is left of the order's reservation, or the cost of its open rows if that is more."""
        if self.is_over:
            return 0
        copies, reward = self.batch.copies, max(self.batch.reward, self.job.payment_cents * CENT)
        tariff = Tariff(self.settings, reward, self.order.places, self.job.quiz_size > 0)
        ordered = tariff.pages([copies] * len(self.units))
        left = tariff.pages([copies - unit.trusted for unit in self.units if not unit.is_done])
        return max(tariff.with_margin(ordered) - self._billed, tariff.cost(left))

    @property
    def exhausted(self) -> set[str]:
        """Questions whose rows the platform finished without enough people to judge them."""
        return {
            unit.data[QUESTION]
            for unit in self.units
            if unit.state == "finalized" and len(unit.judgments) < self.batch.copies
        }

    @property
    def trouble(self) -> str | None:
        job = f"CrowdFlower job {self.job.id}"
        if self._is_underbilled:
            return (
                f"{job} reports a cost of {money_text(self._billed)} for work that earned"
                f" {money_text(self._earned)}. If its `crowd_costs` is in dollars, set"
                ' `cost_unit = "dollars"` under [platform]; if it is only late, resume later'
            )
        if (price := self.job.payment_cents * CENT) > self.batch.reward:
            return (
                f"{job} now pays {money_text(price)} a page, not {money_text(self.batch.reward)},"
                " as Fair Pay can make it do; raise `reward`, then resume"
            )
        stopped = self.job.state == "paused" or (self.is_over and self.job.state != "finished")
        if stopped and not self.order.recalled:
            return (
                f"{job} is {self.job.state}, by somebody's hand or for lack of funds, so its order"
                " is given up; look at the account, then resume"
            )
        return None

    @property
    def _is_live(self) -> bool:
        """Just after an order, the job's state can still be that of the order before."""
        given_up = self.order.recalled or self.job.state not in ("unordered", "finished")
        awaited = ("ordering", "judging") if given_up else ("ordering", "judging", "judgable")
        return self.job.is_live or any(unit.state in awaited for unit in self.units)

    @property
    def _billed(self) -> Money:
        return job_cost(self.settings, self.job.crowd_costs - self.order.costs_before)

    @property
    def _earned(self) -> Money:
        price = min(self.batch.reward, self.job.payment_cents * CENT)
        return sum(unit.trusted for unit in self.units) * price // self.order.places

    @property
    def _is_underbilled(self) -> bool:
        """A bill that is far too small would free money that is really spent."""
        return not self._is_live and self._billed + CENT < self._earned // 2
