FROM python:3.11-slim

WORKDIR /opt/taokost
COPY requirements.txt ./
RUN pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md ./
COPY bots bots
COPY engine engine
COPY locales locales
RUN pip install --no-cache-dir --no-deps .

RUN useradd --uid 10001 --home-dir /data --no-create-home taokost && install -d -o taokost -g taokost -m 700 /data
USER 10001

# The volume holds the .env that `setup` writes and, unless DATABASE_URL is set, the SQLite file. DATABASE_URL is not
# set here, so that a host which ignores volumes is still refused.
ENV XDG_DATA_HOME=/data
# So that no advice sends its user to a tunnel, which it has no program for.
ENV TAOKOST_IMAGE=1
WORKDIR /data
VOLUME /data

EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=15s --start-period=30s CMD ["taokost", "health"]
ENTRYPOINT ["taokost"]
CMD ["serve"]
