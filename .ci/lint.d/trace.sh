# shellcheck shell=bash
# The recorders that a trace puts in a solution. residents.sh installs the tools.
recorders=src/source/trace/runtimes
"$TOOLS/python-linters/bin/ruff" check --no-cache --select E,F,W,B,ANN --ignore ANN401 --line-length 100 $recorders
"$TOOLS/python-linters/bin/mypy" --strict --cache-dir /dev/null $recorders/trace.py
javac --release 8 -encoding UTF-8 -Xlint:all,-options -Werror -d target/trace $recorders/MonunTrace.java
# The copy defines these.
defined='static const char *monun_changes(long site) { (void)site; return ""; }
static const char *monun_locals(void) { return ""; }
static void monun_flush(void) {}'
for standard in "c -std=gnu90" "c++ -std=gnu++98" "c++ -std=gnu++11" "c++ -std=gnu++20"; do
    headers=(-include "$recorders/trace.h")
    [[ $standard == c++* ]] && headers+=(-include "$recorders/trace.hpp")
    for compiler in gcc clang; do
        # shellcheck disable=SC2086
        $compiler -x $standard -Wall -Wextra -Wconversion -Wno-unused-function -Werror -fsyntax-only "${headers[@]}" - <<<"$defined"
    done
done
