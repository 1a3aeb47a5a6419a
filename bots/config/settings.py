"""What the operator can set, read from the environment and `.env`."""

import hashlib
import hmac
import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

import locales
from bots.chat.text.translator import N_
from bots.config.language import say

ENV_FILE = ".env"
TELEGRAM_ORIGIN = "https://api.telegram.org"
BOT_TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)
CHANNEL_SECRET = re.compile(r"[0-9a-f]{32}")
CREDENTIALS = ("TELEGRAM_BOT_TOKEN", "LINE_CHANNEL_SECRET", "LINE_CHANNEL_ACCESS_TOKEN")
_WRAPPING = "\"'`“”„‘’«»<> \t\r\n\xa0\u200b\u200e\u200f\u2060\ufeff"
"""What comes along when a value is copied from a chat or a web page, or passes through `docker --env-file`."""


class StartupError(Exception):
    """Something the operator must put right. The text is one line that holds no credential."""


class _Complaint(ValueError):
    """A whole sentence of the catalogs, in which `{name}` is the variable."""


def unwrapped(value: str) -> str:
    return value.strip(_WRAPPING)


def are_swapped(secret: str, access_token: str) -> bool:
    """A LINE channel's secret is 32 hexadecimal digits, and its access token never is."""
    return bool(CHANNEL_SECRET.fullmatch(access_token)) and not CHANNEL_SECRET.fullmatch(secret)


def _address(url: str) -> str:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound:
        raise _Complaint(N_("{name} must be an address such as https://example.com."))
    return url.rstrip("/")


def _language(code: str) -> str:
    if code.lower() not in locales.LANGUAGES:
        raise _Complaint(N_("{name} must be one of {languages}."))
    return code.lower()


def _shaped(pattern: str, complaint: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, secret.get_secret_value(), re.ASCII):
            raise _Complaint(complaint)
        return secret

    return AfterValidator(check)


def _default_database() -> SecretStr:
    return SecretStr(f"sqlite:///{user_data_path('taokost', appauthor=False) / 'taokost.db'}")


Address = Annotated[str, AfterValidator(_address)]
Language = Annotated[str, AfterValidator(_language)]
Rate = Annotated[float, Field(ge=0, allow_inf_nan=False)]
BotToken = Annotated[
    SecretStr, _shaped(BOT_TOKEN.pattern, N_("{name} must look like 123456:ABC-def, as BotFather gives it."))
]
WebhookSecret = Annotated[
    SecretStr, _shaped(r"[\w-]{1,256}", N_("{name} must be 1 to 256 Latin letters, digits, _ or -."))
]
Credential = Annotated[SecretStr, _shaped(r"[!-~]+", N_("{name} must be ASCII with no spaces; copy it again."))]


class Settings(BaseSettings):
    """Each field is the variable of the same name in capitals. An empty variable counts as unset."""

    model_config = SettingsConfigDict(
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    telegram_bot_token: BotToken | None = None
    telegram_webhook_secret: WebhookSecret | None = None
    telegram_api_url: Address = TELEGRAM_ORIGIN
    telegram_language: Language = "ru"

    line_channel_secret: Credential | None = None
    line_channel_access_token: Credential | None = None
    line_api_url: Address | None = None
    line_language: Language = "th"
    line_rich_menu: bool = True

    database_url: SecretStr = Field(default_factory=_default_database)
    public_url: Address | None = None
    page: bool = True
    tunnel_wait_seconds: Rate = 30
    host: str = "0.0.0.0"
    port: int = Field(default=8000, ge=0, le=65535)
    metrics_token: Credential | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    # For each of these, 0 lifts the limit.
    flood_sender_per_minute: Rate = 60
    flood_chat_per_minute: Rate = 180
    telegram_chat_per_second: Rate = 1
    telegram_group_per_minute: Rate = 20
    telegram_total_per_second: Rate = 30

    _tunnel_url: str = ""

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, value: object) -> object:
        return value.strip() if isinstance(value, str) else value

    @field_validator(*map(str.lower, CREDENTIALS), "public_url", mode="before")
    @classmethod
    def _unwrap(cls, value: object) -> object:
        return unwrapped(value) or None if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _lower(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _line_needs_both(self) -> Self:
        if (self.line_channel_secret is None) != (self.line_channel_access_token is None):
            missing = "LINE_CHANNEL_ACCESS_TOKEN" if self.line_channel_secret else "LINE_CHANNEL_SECRET"
            raise StartupError(
                say("{name} is not set, and LINE needs both the channel's secret and its access token.", name=missing)
            )
        if are_swapped(reveal(self.line_channel_secret), reveal(self.line_channel_access_token)):
            raise StartupError(
                say("LINE_CHANNEL_SECRET and LINE_CHANNEL_ACCESS_TOKEN are swapped: the secret is the short one.")
            )
        return self

    @property
    def telegram_on(self) -> bool:
        return self.telegram_bot_token is not None

    @property
    def line_on(self) -> bool:
        return self.line_channel_secret is not None

    @property
    def page_origin(self) -> Callable[[], str] | None:
        """For `Incoming.page`."""
        return self._origin if self.page else None

    def _origin(self) -> str:
        return self.public_url or self._tunnel_url

    def reached_through(self, tunnel_url: str) -> None:
        """A trial's tunnel has come up."""
        self._tunnel_url = tunnel_url

    @property
    def own_host(self) -> str:
        """Where this machine reaches its own server."""
        return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)

    @property
    def telegram_secret(self) -> str:
        """What Telegram must show at the webhook. Every worker derives the same one from the token."""
        if self.telegram_webhook_secret:
            return self.telegram_webhook_secret.get_secret_value()
        return hmac.new(reveal(self.telegram_bot_token).encode(), b"taokost webhook", hashlib.sha256).hexdigest()

    def secrets(self) -> list[str]:
        """Every value that must stay out of the logs."""
        values = [reveal(value) for _, value in self if isinstance(value, SecretStr)]
        return [*values, self.telegram_secret]


def reveal(secret: SecretStr | None) -> str:
    """The secret's text, or nothing when it is unset."""
    return secret.get_secret_value() if secret else ""


def load_settings(**overrides: Any) -> Settings:
    """Read the settings, or raise a `StartupError` that names the first bad variable."""
    try:
        return Settings(**overrides)
    except ValidationError as error:
        first = error.errors()[0]
        name, cause = str(first["loc"][0]).upper(), first.get("ctx", {}).get("error")
        if isinstance(cause, _Complaint):
            raise StartupError(say(str(cause), name=name, languages=", ".join(locales.LANGUAGES))) from None
        raise StartupError(say("{name} has a value that does not fit ({why}).", name=name, why=first["msg"])) from None
    except UnicodeError:
        raise StartupError(say("The .env file is not UTF-8 text. Save it again as UTF-8.")) from None
    except OSError as error:
        raise StartupError(say("Cannot read {path}: {reason}.", path=ENV_FILE, reason=error.strerror)) from None
