# shellcheck shell=bash
# A terminal and two browsers for the tests of `monun show`, and the linters of its page's script.
apt_install tmux chromium chromium-driver firefox-esr
if [ ! -x "$TOOLS/geckodriver/bin/geckodriver" ]; then
    micromamba create -y -q -p "$TOOLS/geckodriver" -c conda-forge geckodriver
fi
export PATH="$PATH:$TOOLS/geckodriver/bin"
if [ ! -x "$TOOLS/script-linters/node_modules/.bin/tsc" ]; then
    npm install --silent --no-audit --no-fund --prefix "$TOOLS/script-linters" eslint@9 @eslint/js@9 globals@16 typescript@5
fi
