#!/bin/sh
# Calls a program that is written for a package already.
exec "$(dirname "$0")/program" "$@"
