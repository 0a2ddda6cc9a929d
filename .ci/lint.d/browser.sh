# shellcheck shell=bash
# The scripts of the pages, joined as a page with a trace has them, and that of the local page.
linters="$TOOLS/script-linters/node_modules"
mkdir -p target
cat src/render/html/player.js src/render/html/trace/{values,run,draw,controls}.js >target/page.js
NODE_PATH="$linters" "$linters/.bin/eslint" --config .ci/eslint.config.cjs --max-warnings 0 target/page.js
"$linters/.bin/tsc" --allowJs --checkJs --strict --noEmit --skipLibCheck --target es2022 target/page.js
NODE_PATH="$linters" "$linters/.bin/eslint" --config .ci/eslint.config.cjs --max-warnings 0 src/render/html/desk/desk.js
"$linters/.bin/tsc" --allowJs --checkJs --strict --noEmit --skipLibCheck --target es2022 src/render/html/desk/desk.js
