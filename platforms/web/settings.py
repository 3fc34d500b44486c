"""The `[platform]` keys of `kind = "web"`."""

from typing import Annotated

from pydantic import Field, StringConstraints

from platforms.settings import PlatformSettings

MAX_NAME_LENGTH = 100

Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_LENGTH)
]


class WebSettings(PlatformSettings):
    """Who may come to the site, and how long to wait for them.

    Attributes:
        public_url: the site's address as workers reach it, for the links that are printed.
        invite: people who each get a named link.
        quota: the most answers from each of them.
        open_link: anybody with the shared link may join; by default only if nobody is invited.
        people: how many must have come before the campaign may end for want of questions; by
            default three quarters of those invited.
        wait_minutes: how long after the last answer to give up on the rest.
    """

    kind: str = "web"
    public_url: str | None = Field(default=None, pattern=r"^https?://[^\s?#]+$")
    invite: tuple[Name, ...] = ()
    quota: int | None = Field(default=None, ge=1, le=1_000_000_000)
    open_link: bool | None = None
    people: int | None = Field(default=None, ge=1)
    wait_minutes: float | None = Field(default=None, ge=0, le=525_600)

    @property
    def admits_guests(self) -> bool:
        return not self.invite if self.open_link is None else self.open_link
