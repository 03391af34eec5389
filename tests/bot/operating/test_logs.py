import logging
import secrets

from moothall.bot.operating.logs import DiscreetFormatter

TOKEN = "MTIz.abc.s3cr3t"


def written(message, *arguments, name="discord.client", error=None):
    trace = error and (type(error), error, error.__traceback__)
    record = logging.LogRecord(name, logging.ERROR, __file__, 1, message, arguments, trace)
    logging.Formatter().format(record)  # As another handler might.
    return DiscreetFormatter(TOKEN).format(record)


def test_tokens_and_seeds_are_hidden():
    address = f"/webhooks/1234/{secrets.token_urlsafe(120)}/messages/@original"
    line = written("%s, %s, %s at table 0a1b2c3d4e5f", TOKEN, secrets.token_hex(32), address)
    assert line.endswith("[hidden], [hidden], /webhooks/1234/[hidden]/messages/@original at table 0a1b2c3d4e5f")


def test_an_exception_shows_its_kind_and_stack_but_not_the_card_that_it_quotes():
    card = "queen of" + " cups"
    try:
        raise ValueError(card)
    except ValueError as error:
        line = written(f"Task exception was never retrieved\nfuture: {error!r}", name="asyncio", error=error)
    assert card not in line
    assert "never retrieved" in line and "test_logs.py" in line and line.endswith("ValueError")


def test_the_systems_own_errors_are_given_whole():
    assert written("Failed", error=OSError(28, "No space left on device")).endswith("No space left on device")
