"""Bonuses. Prolific pays one again each time it is asked, and shows it only minutes later."""

from dataclasses import dataclass, replace
from functools import partial

from pydantic import TypeAdapter

from platforms.errors import CannotTellError, RefusedError, ThrottledError, TransientError
from platforms.money import CENT, money_text
from platforms.prolific.api import Api
from platforms.protocol import Wiring
from platforms.work import Charge

_KEY = "prolific.bonuses"


@dataclass(frozen=True)
class _Attempt:
    """A payment that was sent, or was about to be.

    It went through once the `witness` submission shows more than `before` bonuses of `cents`.
    """

    charge: Charge
    witness: str
    cents: int
    before: int
    paid: bool = False


_ATTEMPTS = TypeAdapter(dict[str, _Attempt])


class _NotShownError(TransientError):
    """The payment is not on its submission, or not yet."""


class Bonuses:
    """Notes each payment before it is sent, so that a lost reply never leads to a second one."""

    def __init__(self, api: Api, wiring: Wiring) -> None:
        self._api, self._wiring = api, wiring

    def pay(self, marker: str, sessions: list[str], cents: int, limit: int) -> Charge:
        """Give `cents` to each of these submissions of one study, for at most `limit` in all."""
        attempts = self._attempts()
        if marker in attempts and attempts[marker].paid:
            return attempts[marker].charge
        witness = self._api.session(sessions[0])
        invoice = self._api.set_up_bonuses(witness.study_id, sessions, cents)
        rewards, total = len(sessions) * cents * CENT, round(invoice.total_amount * CENT)
        if total > limit * CENT:
            raise RefusedError(
                f"Prolific asks {money_text(total)} for the bonus, where"
                f" {money_text(limit * CENT)} was reserved; it was not paid"
            )
        alike = sum(
            a.paid and (a.witness, a.cents) == (witness.id, cents) for a in attempts.values()
        )
        before = max(witness.bonus_payments.count(cents), alike)
        attempt = _Attempt(Charge(marker, rewards, total - rewards), witness.id, cents, before)
        self._note(marker, attempt)
        try:
            self._api.pay(invoice)
        except (ThrottledError, RefusedError):
            self._note(marker, None)
            raise
        self._note(marker, replace(attempt, paid=True))
        return attempt.charge

    def find(self, marker: str) -> Charge | None:
        """None only if the payment was never sent. One that does not show may yet be on its way."""
        attempt = self._attempts().get(marker)
        if attempt is None:
            return None
        if not attempt.paid:
            try:
                self._wiring.backoff(partial(self._require_shown, attempt), on=_NotShownError)
            except _NotShownError:
                raise CannotTellError(
                    f"Prolific does not show the bonus on submission {attempt.witness}, and may"
                    " still pay it"
                ) from None
            self._note(marker, replace(attempt, paid=True))
        return attempt.charge

    def _require_shown(self, attempt: _Attempt) -> None:
        if self._api.session(attempt.witness).bonus_payments.count(attempt.cents) <= attempt.before:
            raise _NotShownError

    def _attempts(self) -> dict[str, _Attempt]:
        return _ATTEMPTS.validate_json(self._wiring.notes.get(_KEY) or "{}")

    def _note(self, marker: str, attempt: _Attempt | None) -> None:
        attempts = {key: a for key, a in (self._attempts() | {marker: attempt}).items() if a}
        self._wiring.notes.set(_KEY, _ATTEMPTS.dump_json(attempts).decode())
