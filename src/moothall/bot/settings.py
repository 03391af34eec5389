"""What an operator can set, in the environment or in `.env`."""

import os

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database() -> str:
    return f"sqlite:///{user_data_path('moothall', appauthor=False) / 'moothall.sqlite3'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="MOOTHALL_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
        validate_by_name=True,
    )

    token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    database_url: str = Field(default_factory=_default_database, repr=False)
    api_url: str | None = None
    gateway_url: str | None = None
    shard_count: int | None = Field(None, ge=1)
    shard_ids: list[int] | None = None
    workers: int = Field(min(os.cpu_count() or 1, 4), ge=0)
    """The most processes that think for computer players. With 0 they think in a thread."""
    computer_pause: float = Field(1.2, ge=0)
    """Seconds for which a round of computer moves stays on the board before the next."""
