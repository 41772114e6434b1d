FROM python:3.11-slim

ENV KEEZEN_DATABASE=/data/keezen.sqlite \
    NUMBA_CACHE_DIR=/var/cache/keezen \
    LANG=en_GB.UTF-8

COPY . /build
RUN pip install --no-cache-dir --constraint /build/constraints.txt "/build[postgres]" \
    && rm -r /build
RUN useradd --uid 10001 --create-home keezen \
    && install -d -o keezen /data "$NUMBA_CACHE_DIR"

USER 10001
WORKDIR /data
# For this processor. On another kind, the first table with a strong bot compiles them again.
RUN python -m keezen.bots.warm_up

VOLUME /data
EXPOSE 8764
HEALTHCHECK --start-period=30s --timeout=10s CMD ["python", "-c", "import http.client, sys; c = http.client.HTTPConnection('127.0.0.1', 8764); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["keezen", "serve", "--host", "0.0.0.0", "--port", "8764", "--no-browser"]
