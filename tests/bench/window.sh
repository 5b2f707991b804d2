#!/bin/bash
# Times the forum's terrain program in a window that is already open, and without one. Each figure is the
# best of several runs, taken in turn.
# Usage: xvfb-run -a window.sh PATH_TO_PANO [RUNS]
set -euo pipefail

pano=$1
runs=${2:-9}
original=$(dirname "$0")/../../../shared/legacy/perlin_terrain.bas
if [ ! -f "$original" ]; then
    echo "Skipped: ../shared/legacy is absent."
    exit 0
fi

# The program gets a pause while its window opens, and a stopwatch.
program=$(mktemp --suffix=.bas)
trap 'rm -f "$program"' EXIT
LC_ALL=C sed -E -e 's/^(Init_Gradient\(\))/pause 1000 : dim stopwatch : stopwatch = number_ticks : \1/' \
    -e 's/^end[[:space:]]*$/display : print number_ticks-stopwatch : terminate/' "$original" >"$program"

for ((run = 0; run < runs; ++run)); do
    # With no display, the notice on standard error spoils the line, and awk says so.
    echo "$("$pano" --headless "$program") $("$pano" --window "$program" 2>&1)"
done | awk '
    NF != 2 { print "Unexpected output: " $0; failed = 1; exit 1 }
    NR == 1 || $1 < headless { headless = $1 }
    NR == 1 || $2 < window { window = $2 }
    END { if (!failed) printf "terrain: %d ms headless, %d ms in a window, ratio %.2f\n", headless, window, window / headless }'
