#!/usr/bin/env bash
# Writes the client's types from the server's own. Run it as `uv run --group web web/generate-types.sh`.
set -euo pipefail
cd "$(dirname "$0")"
generate() {
  python -m holotable.server.schema "$1" | npx openapi-typescript --default-non-nullable=false --root-types \
    --root-types-no-schema-prefix --root-types-keep-casing --output "$2" >/dev/null
}
generate frame src/api/schema.d.ts
for game in src/games/*/; do generate "$(basename "$game")" "${game}schema.d.ts"; done
