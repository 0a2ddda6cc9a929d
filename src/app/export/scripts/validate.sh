#!/bin/sh
# Calls a validator that exits with 0 for a legal input, as a package's validator is called.
"$(dirname "$0")/program" && exit 42
exit 43
