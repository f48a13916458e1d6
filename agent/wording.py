"""Every sentence that a customer reads comes from a template, which the shop can override."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from typing import TYPE_CHECKING, Any

from babel import Locale, localedata
from babel.dates import format_date, format_time
from babel.lists import format_list
from babel.numbers import format_currency
from jinja2 import StrictUndefined, Template, TemplateError, meta
from jinja2.sandbox import SandboxedEnvironment

from languages.detection import language_of
from languages.files import replies
from policies.money import to_decimal
from storage import conversations
from storage.database import Session
from storage.files import BadFile
from tools.plans import Say, ShopsWords, Words

if TYPE_CHECKING:
    from knowledge.answers import Answer

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Speaker:
    """What the words must get right about the shop."""

    name: str
    # Its country's formats are used if the language has them.
    locale: str
    zone: Callable[[], tzinfo]
    can_email: bool


class Wording:
    def __init__(
        self, shop: Speaker, language: str, overrides: Mapping[str, str], translations: Mapping[str, str]
    ) -> None:
        self.can_email, self._zone = shop.can_email, shop.zone
        local = f"{language}_{Locale.parse(shop.locale).territory}"
        self.language, self._locale = language, local if localedata.exists(local) else language
        self._translations = {" ".join(text.split()): translation for text, translation in translations.items()}
        self._jinja = SandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        self._jinja.globals |= {"shop": shop.name, "can_email": shop.can_email}
        self._jinja.filters |= {
            "money": self.money,
            "date": self._date,
            "time": self._time,
            "and": self._and,
            "or": self._or,
            "translated": self.translated,
            "quoted": self._quoted,
            "paid_with": lambda payment: self("payment", payment=payment),
            "named": lambda names: self._and(self("quote", text=name, language=None) for name in names),
        }
        sources: dict[str, str] = replies(language)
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

    def words(self, words: Words) -> str:
        return str(self._spelt_out(words))

    def has(self, key: str) -> bool:
        return key in self._sources

    def _spelt_out(self, value: Any) -> Any:
        """A reply's values may be replies themselves, alone or in a list or mapping."""
        if isinstance(value, Say):
            return self(value.key, **self._spelt_out(value.values))
        if isinstance(value, ShopsWords):
            return self.translated(str(value))
        if type(value) is dict:
            return {key: self._spelt_out(inner) for key, inner in value.items()}
        return list(map(self._spelt_out, value)) if type(value) is list else value

    def money(self, minor: int, currency: str) -> str:
        return format_currency(to_decimal(minor, currency), currency, locale=self._locale)

    def translated(self, text: str) -> str:
        """Something that the shop wrote, such as a fee's name, in this language if the shop has translated it."""
        return self._translations.get(" ".join(text.split()), text)

    def answer(self, answer: "Answer") -> str:
        if (source := answer.citations[0].language) == self.language:
            return answer.text
        return self("foreign_answer", text=answer.text, language=self._name(source), translation=answer.translation)

    def starting(self, prefix: str) -> dict[str, str]:
        return {key.removeprefix(prefix): self(key) for key in self._sources if key.startswith(prefix)}

    def _quoted(self, text: str) -> str:
        source = language_of(text := self.translated(text), self.language)
        return self("quote", text=text, language=source != self.language and self._name(source))

    def _name(self, language: str | None) -> str | None:
        return Locale(language or self.language).get_language_name(self._locale)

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
        return format_date(
            day.astimezone(self._zone()) if isinstance(day, datetime) else day, style, locale=self._locale
        )

    def _time(self, time: datetime) -> str:
        return format_time(time, "long", locale=self._locale)

    def _and(self, things: Iterable[str]) -> str:
        return format_list(list(things), locale=self._locale)

    def _or(self, things: Iterable[str]) -> str:
        return format_list(list(things), "or", locale=self._locale)


class Wordings:
    """One for each of the shop's languages. The first stands in for any other."""

    def __init__(self, wordings: Sequence[Wording]) -> None:
        self._by_code, self._first = {wording.language: wording for wording in wordings}, wordings[0]
        self.codes = list(self._by_code)

    def __getitem__(self, language: str | None) -> Wording:
        return self._by_code.get(language or "", self._first)

    def of(self, db: Session, conversation: str | None) -> Wording:
        return self[conversations.language(db, conversation) if conversation else None]
