"""Finding a started campaign by its file or by its name."""

import re
import shlex
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from algorithms.errors import InputError, suggestion
from campaigns.campaign import Campaign, Where
from campaigns.settings import NAME_PATTERN
from campaigns.store.database import Store, existing_store, utc_now
from campaigns.store.schema import campaigns

_LARGEST_FILE = 1_000_000
_FILE_IN_FOLDER = "campaign.toml"


def read_toml(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise InputError(f"{path.name}: a campaign file is at most 1 MB; is this the items?")
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. `crowdtopk init DIR` writes one.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path.name}: TOML must be saved as UTF-8; save it again.") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path.name}: not valid TOML: {error}.") from None


def file_of(target: str | Path) -> Path | None:
    """The campaign file that `target` means, or None if it is a campaign's name."""
    path = Path(target)
    if (path / _FILE_IN_FOLDER).is_file():
        return path / _FILE_IN_FOLDER
    return path if path.suffix == ".toml" or len(path.parts) > 1 or path.is_file() else None


def edition_now(edition: str | None) -> str | None:
    """An edition's name, with a date pattern such as `%G-W%V` filled in from the time in UTC."""
    return edition and utc_now().strftime(edition)


def full_name(name: str, edition: str | None) -> str:
    if edition is not None and not re.fullmatch(NAME_PATTERN, edition):
        raise InputError("an edition takes up to 64 letters, digits, dots, dashes and underscores.")
    return name if edition is None else f"{name}@{edition}"


def as_typed(campaign: Campaign) -> str:
    """The arguments that pick this campaign in a command that is given from here."""
    words = [campaign.name]
    if campaign.path and campaign.path.parent != Path.cwd():
        path = campaign.path.parent if campaign.path.name == _FILE_IN_FOLDER else campaign.path
        edition = campaign.name.partition("@")[2]
        shortest = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
        words = [str(shortest), *(["--edition", edition] if edition else [])]
    return shlex.join(words + ["--dry-run"] * campaign.dry_run)


def all_campaigns(store: Store, *where: Where) -> list[Campaign]:
    """The store's campaigns, oldest first."""
    chosen = sa.select(campaigns.c.uuid).where(campaigns.c.name.is_not(None), *where)
    with store.engine.connect() as db:
        uuids = db.scalars(chosen.order_by(campaigns.c.started_at)).all()
    return [Campaign(store, uuid) for uuid in uuids]


def named(store: Store, name: str, dry_run: bool) -> Campaign | None:
    found = all_campaigns(store, campaigns.c.name == name, campaigns.c.dry_run == dry_run)
    return found[0] if found else None


def editions(store: Store, name: str, dry_run: bool) -> list[Campaign]:
    prefix = campaigns.c.name.startswith(f"{name}@", autoescape=True)
    return all_campaigns(store, prefix, campaigns.c.dry_run == dry_run)


def find_campaign(
    target: str | Path,
    *,
    edition: str | None = None,
    dry_run: bool = False,
    home: Path | None = None,
) -> Campaign:
    """The campaign of a file, even a broken one, or of a name in the store of `home`.

    Without an edition, a campaign that has only editions stands for its newest one.
    """
    path = file_of(target)
    store = existing_store(path.parent if path else home or Path.cwd())
    name = _name_in(store, path) if path else str(target)
    if found := named(store, full_name(name, edition), dry_run):
        return found
    if edition is None and (series := editions(store, name, dry_run)):
        return series[-1]
    if named(store, full_name(name, edition), not dry_run):
        mend = "leave out" if dry_run else "add"
        raise InputError(f"{name} has {'no' if dry_run else 'only a'} dry run; {mend} --dry-run.")
    hint = suggestion(name, {campaign.name for campaign in all_campaigns(store)})
    raise InputError(f"no campaign {full_name(name, edition)!r} has been started. {hint}")


def _name_in(store: Store, path: Path) -> str:
    with suppress(InputError, KeyError):
        return str(read_toml(path)["name"])
    if followers := all_campaigns(store, campaigns.c.path == str(path.resolve())):
        return followers[-1].settings.name
    return str(read_toml(path).get("name", path.stem))
