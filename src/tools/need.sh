#!/bin/sh
# Installs what is missing of Lua 5.4, its headers and busted: with Homebrew on macOS, and elsewhere
# with apt-get. On macOS busted goes into the folder $ROCKS.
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

give_up() {
    echo "Missing:$packages ($1)." >&2
    "advise_$installer" >&2
    exit 1
}

advise_apt() {
    echo "On Debian or Ubuntu, install them with:"
    echo "    ${sudo}apt-get update && ${sudo}apt-get install -y$packages"
    have apt-get || echo "Elsewhere, install Lua 5.4 and its headers, then: luarocks install busted"
}

install_with_apt() {
    have apt-get || give_up "there is no apt-get here"
    [ -z "$sudo" ] || have sudo || give_up "this needs root, and there is no sudo"
    echo "Installing$packages with ${sudo}apt-get. AUTO_INSTALL=0 turns this off." >&2
    $sudo apt-get update -qq || echo "The package lists are out of date; trying them anyway." >&2
    # shellcheck disable=SC2086 # the list is meant to be split
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages || give_up "apt-get failed"
}

# Homebrew's Lua comes with its headers, and its busted is for another version of Lua.
choose_formulae() {
    formulae='' rock=''
    case $packages in *lua5.4*) formulae=" lua@5.4" ;; esac
    case $packages in *busted*) rock=" busted" ;; esac
    packages=$formulae$rock
    [ -z "$rock" ] || have luarocks || formulae="$formulae luarocks"
}

advise_brew() {
    echo "With Homebrew, install them with:"
    [ -z "$formulae" ] || echo "    brew install$formulae"
    [ -z "$rock" ] ||
        echo "    luarocks --lua-version 5.4 --lua-dir \"\$(brew --prefix lua@5.4)\" --tree '$ROCKS' install busted"
}

install_with_brew() {
    have brew || give_up "there is no Homebrew here"
    echo "Installing$packages with Homebrew. AUTO_INSTALL=0 turns this off." >&2
    # shellcheck disable=SC2086 # the list is meant to be split
    [ -z "$formulae" ] || brew install $formulae || give_up "brew failed"
    [ -z "$rock" ] ||
        luarocks --lua-version 5.4 --lua-dir "$(brew --prefix lua@5.4)" --tree "$ROCKS" install busted ||
        give_up "luarocks failed"
}

if [ "$(uname 2>/dev/null)" = Darwin ]; then
    installer=brew ROCKS=${ROCKS:-build/rocks}
    choose_formulae
else
    installer=apt sudo=
    [ "$(id -u)" = 0 ] || sudo="sudo "
fi
[ "${AUTO_INSTALL:-1}" != 0 ] || give_up "this command installs nothing"
"install_with_$installer"
