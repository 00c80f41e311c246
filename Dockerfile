FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
# On their own, so that a change to the site doesn't fetch them again.
COPY requirements/base.txt requirements/
RUN python -m venv /opt/wordded \
    && /opt/wordded/bin/pip install --require-hashes --requirement requirements/base.txt
COPY . .
RUN /opt/wordded/bin/pip install --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --home-dir /data wordded \
    && install --directory --owner wordded --group wordded --mode 700 /data
COPY --from=build /opt/wordded /opt/wordded
ENV PATH=/opt/wordded/bin:$PATH WORDDED_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=3m \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["wordded"]
CMD ["serve", "--host", "0.0.0.0"]
