#!/usr/bin/env bash
# Writes the client's types from the server's own. Run it as `uv run --group web web/generate-types.sh`,
# with `frame`, `GAME` or `GAME/TOOL` to write only those.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")"
names=("$@")
if [ $# = 0 ]; then
  # A tool's types lie in its own folder. Begin a new tool's with an empty file.
  names=(frame src/games/*/ src/games/*/*/schema.d.ts)
  names=("${names[@]#src/games/}")
fi
written=$(mktemp)
trap 'rm -f "$written"' EXIT
for name in "${names[@]}"; do
  name=${name%/schema.d.ts} && name=${name%/}
  [ "$name" = frame ] && folder=src/api || folder=src/games/$name
  python -m holotable.server.schema "$name" |
    node_modules/.bin/openapi-typescript --default-non-nullable=false --root-types \
      --root-types-no-schema-prefix --root-types-keep-casing --output "$written" >/dev/null
  # A file that is touched makes `uv run` build the client again.
  cmp -s "$written" "$folder/schema.d.ts" || cp "$written" "$folder/schema.d.ts"
done
