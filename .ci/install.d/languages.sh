# shellcheck shell=bash
# Kotlin, C#, and a C++ library that lacks <bits/stdc++.h>, as Apple's does, and Clang's sanitizers.
apt_install clang libc++-dev libc++abi-dev libclang-rt-dev mono-mcs libmono-system-numerics4.0-cil
if [ ! -e "$TOOLS/kotlin/bin/kotlinc" ]; then
    micromamba create -y -q -p "$TOOLS/kotlin" -c conda-forge kotlin
fi
# Last, so that the system's Java stays the one in use.
export PATH="$PATH:$TOOLS/kotlin/bin"
