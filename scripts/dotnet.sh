#!/bin/sh
# Runs dotnet, with no telemetry and no build server left behind. Unless the .NET SDK is on the PATH, it is conda-forge's.
set -eu

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
if ! command -v dotnet >/dev/null; then
    prefix="${XDG_CACHE_HOME:-$HOME/.cache}/sandtable/dotnet"
    export DOTNET_ROOT="$prefix/lib/dotnet" PATH="$prefix/lib/dotnet:$PATH"
    if [ ! -d "$DOTNET_ROOT/sdk" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "Install the .NET 8 SDK, or micromamba to have it fetched." >&2
            exit 1
        fi
        timeout 600 micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge dotnet-sdk=8 >&2
    fi
fi
exec dotnet "$@"
