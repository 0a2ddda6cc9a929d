# shellcheck shell=bash
# The linters and types for the runtimes that wait for warm launches. ESLint comes with browser.sh.
if [ ! -x "$TOOLS/python-linters/bin/mypy" ]; then
    python3 -m venv "$TOOLS/python-linters"
    "$TOOLS/python-linters/bin/pip" install -q 'ruff==0.14.*' 'mypy==1.18.*'
fi
if [ ! -d "$TOOLS/script-linters/node_modules/@types/node" ]; then
    npm install --silent --no-audit --no-fund --prefix "$TOOLS/script-linters" @types/node@22
fi
