#!/bin/sh
# Installs what is missing of Lua 5.4, its headers and busted.
# Usage: need.sh lua|busted...   With AUTO_INSTALL=0 it only prints the command.
set -eu

LUA=${LUA:-lua5.4}
packages=

have() {
    command -v "$1" >/dev/null 2>&1
}

for need in "$@"; do
    case $need in
    lua)
        have "$LUA" || packages="$packages lua5.4"
        if [ -z "${LUA_LIBS:-}" ]; then
            packages="$packages liblua5.4-dev"
            have pkg-config || packages="$packages pkg-config"
        fi
        ;;
    busted)
        "$LUA" -e 'require "busted.runner"' >/dev/null 2>&1 || packages="$packages lua-busted"
        ;;
    esac
done
[ -n "$packages" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo="sudo "

give_up() {
    echo "Missing:$packages ($1)." >&2
    echo "On Debian or Ubuntu, install them with:" >&2
    echo "    ${sudo}apt-get update && ${sudo}apt-get install -y$packages" >&2
    have apt-get || echo "Elsewhere, install Lua 5.4 and its headers, then: luarocks install busted" >&2
    exit 1
}

[ "${AUTO_INSTALL:-1}" != 0 ] || give_up "this command installs nothing"
have apt-get || give_up "there is no apt-get here"
[ -z "$sudo" ] || have sudo || give_up "this needs root, and there is no sudo"

echo "Installing$packages with ${sudo}apt-get. AUTO_INSTALL=0 turns this off." >&2
$sudo apt-get update -qq || echo "The package lists are out of date; trying them anyway." >&2
# shellcheck disable=SC2086 # the list is meant to be split
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages || give_up "apt-get failed"
