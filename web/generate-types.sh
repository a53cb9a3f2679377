#!/usr/bin/env bash
# Writes the client's types from the server's own. Run it as `uv run --group web web/generate-types.sh`.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")"
generate() {
  python -m holotable.server.schema "$1" | npx openapi-typescript --default-non-nullable=false --root-types \
    --root-types-no-schema-prefix --root-types-keep-casing --output "$2" >/dev/null
}
generate frame src/api/schema.d.ts
for game in src/games/*/; do generate "$(basename "$game")" "${game}schema.d.ts"; done
# A tool's types lie in its own folder. Begin a new tool's with an empty file.
for schema in src/games/*/*/schema.d.ts; do generate "$(dirname "${schema#src/games/}")" "$schema"; done
