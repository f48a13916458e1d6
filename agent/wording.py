"""Every sentence that a customer reads comes from a template, which the shop can override."""

import logging
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from pathlib import Path
from typing import Any

import yaml
from babel.dates import format_date, format_time
from babel.lists import format_list
from babel.numbers import format_currency
from jinja2 import StrictUndefined, Template, TemplateError, meta
from jinja2.sandbox import SandboxedEnvironment

from policies.money import to_decimal
from storage.files import BadFile

LANGUAGE = Path(__file__).parent / "language" / "en"
log = logging.getLogger(__name__)


class Wording:
    def __init__(self, shop: str, locale: str, overrides: Mapping[str, str]) -> None:
        self._locale = locale
        self._jinja = SandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        self._jinja.globals["shop"] = shop
        self._jinja.filters |= {
            "money": self.money,
            "date": self._date,
            "time": self._time,
            "and": self._and,
            "or": self._or,
        }
        sources: dict[str, str] = yaml.safe_load((LANGUAGE / "replies.yaml").read_text("utf-8"))
        self._sources, self._templates = sources, dict[str, Template]()
        self._overrides = {key: self._checked(key, source) for key, source in overrides.items()}

    def __call__(self, key: str, **values: Any) -> str:
        if key in self._overrides:
            try:
                return self._overrides[key].render(values).strip()
            except Exception:  # a template can raise anything that its filters do
                log.exception("The shop's reply '%s' failed, so the built-in one was used", key)
        if key not in self._templates:
            self._templates[key] = self._jinja.from_string(self._sources[key])
        return self._templates[key].render(values).strip()

    def money(self, minor: int, currency: str) -> str:
        return format_currency(to_decimal(minor, currency), currency, locale=self._locale)

    def _checked(self, key: str, source: str) -> Template:
        if key not in self._sources:
            raise BadFile(f"there is no reply called '{key}'. `sendback replies` lists them")
        try:
            known, used = (
                meta.find_undeclared_variables(self._jinja.parse(one)) for one in (self._sources[key], source)
            )
            if used - known:
                raise BadFile(f"'{key}' uses {min(used - known)}, but has only: {', '.join(sorted({'shop', *known}))}")
            return self._jinja.from_string(source)
        except TemplateError as error:
            raise BadFile(f"'{key}' isn't a valid template: {error}") from error

    def _date(self, day: date, style: str = "long") -> str:
        return format_date(day, style, locale=self._locale)

    def _time(self, time: datetime) -> str:
        return format_time(time, "long", locale=self._locale)

    def _and(self, things: Iterable[str]) -> str:
        return format_list(list(things), locale=self._locale)

    def _or(self, things: Iterable[str]) -> str:
        return format_list(list(things), "or", locale=self._locale)
