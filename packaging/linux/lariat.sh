#!/bin/sh
# The `lariat` command, on the app's own Node.
app=$(dirname "$(dirname "$(readlink -f "$0")")")
ELECTRON_RUN_AS_NODE=1 exec "$app/lariat" "$app/resources/app.asar/out/main/cli.cjs" "$@"
