# shellcheck shell=bash
# The runtimes that wait for warm launches.
"$TOOLS/python-linters/bin/ruff" check --no-cache --select E,F,W,B,BLE,S102,ANN --line-length 100 src/run/warm/resident.py
"$TOOLS/python-linters/bin/mypy" --strict --cache-dir /dev/null src/run/warm/resident.py
for standard in "c -std=gnu90" "c++ -std=gnu++98" "c++ -std=gnu++20"; do
    for compiler in gcc clang; do
        # shellcheck disable=SC2086
        $compiler -x $standard -Wall -Wextra -Wconversion -Werror -fsyntax-only src/run/warm/resident.h
    done
done
javac --release 8 -Xlint:all,-options -Werror -d target/resident src/run/warm/Resident.java
linters="$TOOLS/script-linters/node_modules"
NODE_PATH="$linters" "$linters/.bin/eslint" --config .ci/eslint.config.cjs --max-warnings 0 src/run/warm/resident.cjs
"$linters/.bin/tsc" --allowJs --checkJs --strict --noEmit --skipLibCheck --target es2022 --module node16 \
    --typeRoots "$linters/@types" src/run/warm/resident.cjs
