"""The systems that connections.yaml names."""

import os
import re
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, SecretStr, model_validator

from integrations.api import Account
from integrations.contract import BackendError, DocumentSource, Inbox
from integrations.own_store import Folder, OwnInbox
from integrations.shopify.store import Shopify
from integrations.shopware.store import Shopware, ShopwareAccount
from integrations.zendesk.help_desk import Zendesk, ZendeskAccount
from knowledge.readers import FORMATS
from sendback.errors import SetupError
from sendback.settings import read_yaml

FILE = "connections.yaml"


class ShopifyAccount(Account):
    policies: bool = True


class File(BaseModel):
    model_config = ConfigDict(extra="forbid")
    shopify: ShopifyAccount | None = None
    shopware: ShopwareAccount | None = None
    zendesk: ZendeskAccount | None = None
    folder: Path | None = None
    sync_minutes: int = Field(default=15, ge=1)

    @model_validator(mode="after")
    def _has_one_shop(self) -> Self:
        if self.shopify and self.shopware:
            raise ValueError("orders come from one system: keep `shopify` or `shopware`")
        return self


class Connections:
    def __init__(self, home: Path) -> None:
        file = read_yaml(home / FILE, File) if (home / FILE).exists() else File()
        for account in filter(None, (file.shopify, file.shopware, file.zendesk)):
            account.client_secret = _from_environment(account.client_secret)
        shopify = Shopify(file.shopify) if file.shopify else None
        zendesk = Zendesk(file.zendesk) if file.zendesk else None
        self.sync_seconds = 60 * file.sync_minutes
        self.store = shopify or (Shopware(file.shopware) if file.shopware else None)
        self.inbox: Inbox = zendesk if zendesk and file.zendesk and file.zendesk.tickets else OwnInbox()
        self.sources: list[DocumentSource] = [Folder(home / file.folder, FORMATS)] if file.folder else []
        self.sources += [shopify] if shopify and file.shopify and file.shopify.policies else []
        self.sources += [zendesk] if zendesk and file.zendesk and file.zendesk.articles else []
        self.unused = {Folder.prefix, Shopify.prefix, Zendesk.prefix} - {source.prefix for source in self.sources}
        self._backends = [one for one in (self.store, zendesk) if one]

    def check(self) -> dict[str, str | None]:
        """What is wrong with each backend, if anything."""
        found: dict[str, str | None] = {}
        for backend in self._backends:
            try:
                missing = backend.check()
                found[type(backend).__name__] = f"It lacks {', '.join(missing)}." if missing else None
            except BackendError as error:
                found[type(backend).__name__] = str(error).removeprefix(f"{type(backend).__name__}: ")
        return found


def _from_environment(secret: SecretStr) -> SecretStr:
    if (name := re.fullmatch(r"\$\{(\w+)\}", secret.get_secret_value())) is None:
        return secret
    if name[1] not in os.environ:
        raise SetupError(f"{FILE} takes a secret from {name[1]}, which isn't set.")
    return SecretStr(os.environ[name[1]])
