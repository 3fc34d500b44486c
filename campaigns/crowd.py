"""The crowd behind a campaign's mock. Recorded answers are kept in the mock's books."""

from algorithms.kinds import Kind
from campaigns.brief import platform_settings
from campaigns.campaign import Campaign
from campaigns.store.database import Store
from platforms.mock.books import Books
from platforms.mock.crowd import Crowd
from platforms.mock.people import SimulatedPeople
from platforms.mock.replay import Recording, ReplayCrowd
from platforms.protocol import Brief


def keep_tape(store: Store, uuid: str, recordings: list[Recording]) -> None:
    books = Books(store.books_url, f"tape-{uuid}")
    books.put("tape", "all", {"recordings": recordings})
    books.commit()


def simulated_crowd(name: str, brief: Brief) -> Crowd:
    return SimulatedPeople(name, brief.seed, brief.items, brief.gold, brief.rating_scale)


def crowd_for(campaign: Campaign, brief: Brief) -> Crowd:
    settings = platform_settings(campaign.settings)
    if not settings.replay:
        return simulated_crowd(settings.crowd, brief)
    tape = Books(campaign.store.books_url, f"tape-{campaign.uuid}").shelf("tape")["all"]
    return ReplayCrowd([Recording(who, Kind(kind), said) for who, kind, said in tape["recordings"]])
