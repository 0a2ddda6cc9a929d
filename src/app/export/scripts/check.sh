#!/bin/sh
# Calls a testlib checker as a package's output validator is called: input, answer, feedback folder.
# The checker expects no whitespace at the end of a line, or of the text.
trim() {
    printf '%s' "$(LC_ALL=C sed 's/[[:space:]]*$//')"
}
work=$(mktemp -d "$3/check.XXXXXX") || exit 1
trap 'rm -r "$work"' EXIT
trim >"$work/output"
trim <"$2" >"$work/answer"
"$(dirname "$0")/program" "$1" "$work/output" "$work/answer" 2>"$3/judgemessage.txt"
case $? in
    0) exit 42 ;;
    1 | 2 | 4 | 8) exit 43 ;;
    *) exit 1 ;;
esac
