"""What the painting process runs. Nothing here imports Discord or the database."""

import pickle
import signal
import socket
from contextlib import suppress
from struct import Struct
from threading import Thread

from moothall.bot.faults import FaultElsewhere
from moothall.bot.operating.memory import keep_small
from moothall.render.contract import Picture

LENGTH = Struct("!I")
"""Goes before each pickle, in both directions."""
_BACKLOG_BYTES = 1 << 20


def serve(ordinary: socket.socket, lengthy: socket.socket) -> None:
    """Until the bot closes the sockets, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    keep_small()
    Thread(target=_answer, args=[lengthy], daemon=True).start()
    _answer(ordinary)


def _answer(link: socket.socket) -> None:
    link.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _BACKLOG_BYTES)  # Draws on while the bot is busy.
    with suppress(ConnectionError), link.makefile("rb") as requests:
        while heading := requests.read(LENGTH.size):
            answer = pickle.dumps(_paint(requests.read(*LENGTH.unpack(heading))))
            link.sendall(LENGTH.pack(len(answer)) + answer)


def _paint(request: bytes) -> Picture | FaultElsewhere:
    try:
        draw, subject = pickle.loads(request)
        picture: Picture = draw(subject)
    except Exception as error:
        return FaultElsewhere.of(error)
    return picture
