# The trainer with Caddy. Build it from the project's folder, as compose.yaml does.
ARG BASE=debian:12-slim
FROM ${BASE} AS system

# Debian drops a package's old version when it fixes one, so a pin would break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates caddy python3-venv \
    && rm -rf /var/lib/apt/lists/*

FROM system AS build
COPY . /source
RUN python3 -m venv /opt/craps-trainer \
    && /opt/craps-trainer/bin/pip install --no-cache-dir \
        --constraint=/source/constraints.txt "/source[postgresql]"

FROM system
COPY --from=build /opt/craps-trainer /opt/craps-trainer

# A new volume takes its owner from this folder. The fixed id keeps it readable after a rebuild.
RUN useradd --uid 10001 --user-group --home-dir /school --no-create-home school \
    && install --directory --owner=school --group=school --mode=700 /school
USER 10001:10001
WORKDIR /school
VOLUME /school

ENV CRAPS_TRAINER_HOME=/school PATH=/opt/craps-trainer/bin:$PATH PYTHONUNBUFFERED=1
EXPOSE 80 443
ENTRYPOINT ["craps-trainer"]
CMD ["--help"]
