"""The site of a campaign that is in the store, and its links."""

from dataclasses import dataclass

from fastapi import FastAPI

from algorithms.errors import InputError
from campaigns.brief import campaign_brief
from campaigns.campaign import Campaign
from campaigns.inbox.store import StoreInbox
from campaigns.runner import connect
from crowdtopk.site.app import create_app
from crowdtopk.site.owner import owner_router
from platforms.inbox import Inbox
from platforms.web.links import Links

SITE_KINDS = ("web", "prolific")


def require_site(name: str, kind: str) -> None:
    if kind not in SITE_KINDS:
        raise InputError(
            f'{name}: the platform is "{kind}", which has no worker site. For your own people,'
            ' set kind = "web" under [platform].'
        )


@dataclass(frozen=True)
class CampaignSite:
    campaign: Campaign
    inbox: Inbox

    def app(self) -> FastAPI:
        return create_app(self.inbox, [owner_router(self.campaign, self.inbox)])

    def links(self, address: str) -> Links:
        """Under the campaign's `public_url` if it has one."""
        base = self.campaign.settings.platform.get("public_url") or address
        return Links.of(self.inbox, base)


def open_site(campaign: Campaign) -> CampaignSite:
    """The campaign's site, ready to serve even before its first round."""
    require_site(campaign.name, campaign.settings.platform_kind)
    inbox = StoreInbox(campaign.store.engine, campaign.uuid, campaign.store.now)
    brief = campaign_brief(campaign)
    if campaign.settings.platform_kind == "web":
        with connect(campaign, brief) as platform:
            platform.prepare()
    else:  # a paid platform's `prepare` asks for the very site that is yet to start
        inbox.set_up(brief, open_link=False)
    return CampaignSite(campaign, inbox)
