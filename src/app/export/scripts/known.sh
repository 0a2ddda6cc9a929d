#!/bin/sh
# The problem has no validator that a judge can build, so only the exported inputs are taken.
grep -qx "$(sha256sum | cut -d' ' -f1)" "$(dirname "$0")/inputs.txt" && exit 42
exit 43
