#!/bin/sh
# Runs a command while a Wine server of its own is up, which makes each Windows program start quickly.
# Usage: wine_session.sh PREFIX COMMAND...
set -eu

# Wine reads the names of files in the locale's encoding. It needs neither .NET nor a browser here.
export WINEPREFIX="$1" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
unset DISPLAY
shift

mkdir -p "$WINEPREFIX"
wineserver --wait
wineserver --persistent
trap 'wineserver --kill' EXIT
# A signal alone would skip that trap, and the next run would wait for this server for ever.
trap 'exit 1' HUP INT TERM
# Wine's own services start now, or they would inherit a spec's pipe and hold it open.
wineboot >"$WINEPREFIX/boot.log" 2>&1 </dev/null || { cat "$WINEPREFIX/boot.log" >&2; exit 1; }
"$@"
