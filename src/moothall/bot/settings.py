"""What an operator can set, in the environment or in `.env`."""

import os
import re
from pathlib import Path
from typing import Annotated, Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

PREFIX = "MOOTHALL_"
MOST_SHARDS = 4096


class BadSettings(Exception):
    """The message is one line for the operator."""


def _default_database() -> str:
    return f"sqlite:///{user_data_path('moothall', appauthor=False) / 'moothall.sqlite3'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
        validate_by_name=True,
    )

    token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    database_url: str = Field(default_factory=_default_database, repr=False)
    backup_folder: Path | None = None
    """Where SQLite's daily backups go, if not to `backups` beside the database."""
    api_url: str | None = None
    gateway_url: str | None = None
    shard_count: int | None = Field(None, ge=1, le=MOST_SHARDS)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    global_limit: int = Field(50, ge=1)
    """The requests a second that Discord allows the whole bot."""
    workers: int = Field(min(os.cpu_count() or 1, 4), ge=0)
    """The most processes that think for computer players. With 0 they think in a thread.

    With 2 or more, pictures have a process too.
    """
    user_clicks: int = Field(240, ge=1)
    """Commands and clicks a minute from one user."""
    server_clicks: int = Field(6000, ge=1)
    user_tables: int = Field(30, ge=1)
    server_tables: int = Field(500, ge=1)
    computer_pause: float = Field(1.2, ge=0, le=60)
    """Seconds for which a round of computer moves stays on the board before the next."""
    monitor_port: int | None = Field(None, ge=1, le=65535)
    monitor_host: str = "127.0.0.1"

    @property
    def shard_share(self) -> float:
        """The part of the bot's shards that this process holds."""
        return len(self.shard_ids) / self.shard_count if self.shard_ids and self.shard_count else 1

    @property
    def requests_per_second(self) -> float:
        """This process's part of the global limit. Fixed parts need no talk between processes."""
        return self.global_limit * self.shard_share

    @field_validator("token", mode="before")
    @classmethod
    def _bare_token(cls, given: object) -> object:
        """`docker run --env-file` passes quotes on, and Discord's documentation shows tokens after "Bot"."""
        return given.strip().strip("\"'").removeprefix("Bot ").strip() or None if isinstance(given, str) else given

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed_shards(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        shards: set[int] = set()
        for part in re.findall(r"[^\s,;]+", "-".join(end.strip() for end in given.strip(" []").split("-"))):
            span = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", part)
            if not span or not (named := range(int(span[1]), int(span[2] or span[1]) + 1)):
                raise ValueError("Give shard numbers, such as 0,1 or 0-3")
            shards.update(named)
        return sorted(shards) or None

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        if not self.shard_ids:
            return self
        if self.shard_count is None:
            raise ValueError("MOOTHALL_SHARD_IDS needs MOOTHALL_SHARD_COUNT, the number of shards over all processes")
        if max(self.shard_ids) >= self.shard_count:
            raise ValueError(f"MOOTHALL_SHARD_IDS must be from 0 to {self.shard_count - 1}, below MOOTHALL_SHARD_COUNT")
        if self.shard_share < 1 and self.database_url.lower().startswith("sqlite"):
            raise ValueError("MOOTHALL_SHARD_IDS leaves shards to other processes, and to share games needs PostgreSQL")
        return self


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # The values stay out of the message: a database address may hold a password.
        faults = (
            "".join(f"{PREFIX}{name}: ".upper() for name in fault["loc"][:1])
            + fault["msg"].removeprefix("Value error, ")
            for fault in error.errors()
        )
        raise BadSettings(f"A setting is wrong. {'; '.join(faults)}.") from None
    except (OSError, UnicodeDecodeError) as error:
        raise BadSettings(f"The .env file cannot be read as UTF-8 text: {error}.") from None
