# shellcheck shell=bash
# The script of the pages that `monun show` and `monun check --report` write.
linters="$TOOLS/script-linters/node_modules"
NODE_PATH="$linters" "$linters/.bin/eslint" --config .ci/eslint.config.cjs --max-warnings 0 src/render/html/player.js
"$linters/.bin/tsc" --allowJs --checkJs --strict --noEmit --skipLibCheck --target es2022 src/render/html/player.js
