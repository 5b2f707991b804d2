#!/usr/bin/env bash
# Prints, as a Markdown table, how many frames a second the heaviest noise scenes can draw.
# Usage: run.sh PATH_TO_PANO [PANO_OPTION...]      With --window, frames are also shown.
set -euo pipefail
pano=$1
shift
options=("${@:---headless}")
here=$(dirname "$0")
frames=300

# Runs the scene as it stands, but without its frame rate and for a fixed number of frames.
frames_a_second() {
    sed -e 's/^frame_rate .*/dim frames_drawn, started : display : started = number_ticks/' \
        -e "s/^until scancode = 27/frames_drawn = frames_drawn + 1 : until frames_drawn = $frames/" \
        -e "s|^terminate|print int(1000*$frames/(number_ticks - started)) : terminate|" "$1" |
        "$pano" "${options[@]}" -
}

echo "| Scene | Frames a second, best of 3 | Times the 60 wanted |"
echo "|---|--:|--:|"
for scene in "$here/../../../examples/noise/flyover.bas" "$here/clouds_720p.bas"; do
    best=$(for _ in 1 2 3; do frames_a_second "$scene"; done | sort -n | tail -n 1)
    echo "| $(basename "$scene") | $best | $((best / 60)).$((best % 60 / 6)) |"
done
