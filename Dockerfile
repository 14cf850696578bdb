FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/asalto && /opt/asalto/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
RUN useradd --system --uid 999 --user-group asalto && install -d -o asalto -g asalto -m 700 /data
COPY --from=build /opt/asalto /opt/asalto
ENV PATH=/opt/asalto/bin:$PATH ASALTO_DATA_DIR=/data
USER 999
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=15s --start-period=2m \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000, timeout=12); c.request('GET', '/readyz/web'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["asalto", "serve", "--host", "0.0.0.0"]
