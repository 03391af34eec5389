# Built from the root of the checkout: docker build -f deploy/Dockerfile -t moothall .
FROM python:3.13-slim AS build
WORKDIR /checkout
COPY deploy/requirements.txt deploy/
RUN python3 -m venv /opt/moothall && /opt/moothall/bin/pip install --no-cache-dir -r deploy/requirements.txt
COPY pyproject.toml README.md ./
COPY src src
RUN /opt/moothall/bin/pip install --no-cache-dir --no-deps . && /opt/moothall/bin/pip check

FROM python:3.13-slim
# Pillow needs FriBiDi to draw lining numerals.
RUN apt-get update && apt-get install -y --no-install-recommends libfribidi0 && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --home-dir /data --shell /usr/sbin/nologin moothall \
    && install -d -o moothall -g moothall -m 700 /data
COPY --from=build /opt/moothall /opt/moothall
ENV PATH=/opt/moothall/bin:$PATH \
    MOOTHALL_DATABASE_URL=sqlite:////data/moothall.sqlite3 \
    MOOTHALL_MONITOR_PORT=8080 \
    NUMBA_CACHE_DIR=/data/compiled
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=60s CMD ["python3", "-c", \
    "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"MOOTHALL_MONITOR_PORT\"]}/healthz')"]
ENTRYPOINT ["moothall"]
CMD ["run"]
