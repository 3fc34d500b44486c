"""Bonuses. The API neither lists them nor takes a key, so a lost reply leaves one in doubt."""

from typing import Literal

from pydantic import TypeAdapter

from platforms.crowdflower.api import Api
from platforms.crowdflower.job import Job
from platforms.crowdflower.memory import Memo
from platforms.crowdflower.prices import with_fee
from platforms.crowdflower.settings import CrowdFlowerSettings
from platforms.errors import CannotTellError, RefusedError, ThrottledError
from platforms.money import CENT, UNIT, Money, money_text
from platforms.protocol import Notes
from platforms.work import Bonus, Charge

_LARGEST: Money = 20 * UNIT

_Stage = Literal["unpaid", "sent", "paid"]
_STAGE: TypeAdapter[_Stage] = TypeAdapter(_Stage)


class Bonuses:
    def __init__(self, api: Api, job: Job, settings: CrowdFlowerSettings, notes: Notes) -> None:
        self._api, self._job, self._settings = api, job, settings
        self._stages = Memo(notes, "bonus", _STAGE)

    def quote(self, amount: Money) -> Money:
        if amount > _LARGEST:
            raise RefusedError(
                f"CrowdFlower pays at most {money_text(_LARGEST)} in one bonus; give several"
            )
        return with_fee(self._settings, amount)

    def pay(self, bonus: Bonus) -> Charge:
        path = self._job.path(f"workers/{bonus.worker}/bonus")
        self._stages.set("sent", bonus.marker)
        try:
            self._api.once(
                "POST", path, data={"amount": bonus.amount // CENT, "reason": bonus.reason}
            )
        except (RefusedError, ThrottledError):
            self._stages.set("unpaid", bonus.marker)
            raise
        self._stages.set("paid", bonus.marker)
        return self._charge(bonus)

    def find(self, bonus: Bonus) -> Charge | None:
        stage = self._stages.get(bonus.marker)
        if stage == "sent":
            raise CannotTellError(
                f"no reply came for the bonus of {money_text(bonus.amount)} to contributor"
                f" {bonus.worker} in job {self._job.id}, and CrowdFlower cannot list bonuses"
            )
        return self._charge(bonus) if stage == "paid" else None

    def _charge(self, bonus: Bonus) -> Charge:
        return Charge(bonus.marker, bonus.amount, self.quote(bonus.amount) - bonus.amount)
