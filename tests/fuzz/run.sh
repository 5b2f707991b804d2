#!/usr/bin/env bash
# Runs one fuzzer for `./make.sh fuzz`: run.sh BUILD_FOLDER NAME SECONDS
# It stops at a finding. What it has learnt stays in the build folder for the next run.
set -euo pipefail
build=$1 name=$2 seconds=$3
root=$(cd "$(dirname "$0")/../.." && pwd)
corpus=$build/corpus/$name findings=$build/findings/$name
mkdir -p "$corpus" "$findings"

# The project's own programs and event files are the first inputs, and the keywords are the dictionary.
if [[ $name == events ]]; then
    words=(key type click right_click move down up wheel close)
    grep -rl "^' event: " "$root/tests/programs" | while read -r file; do
        sed -n "s/^' event: //p" "$file" >"$corpus/${file##*/}"
    done
else
    mapfile -t words < <("$build/pano" --keywords | cut -f1)
    words+=(a.txt a.bas a.bmp a.wav 2147483647 -2147483648 1e308 16384)
    # Programs with large numbers tend to be slow, and the dictionary supplies such numbers.
    find "$root/tests" "$root/examples" -name '*.bas' -size -4 -exec grep -LE '[0-9]{4}' {} + | while read -r file; do
        sed "s/\( : \)\?' expect.*//" "$file" >"$corpus/${file##*/}"
    done
fi
printf '"%s"\n' "${words[@]}" >"$build/$name.dict"

# A run that crashes cannot remove its scratch folder.
TMPDIR=$(mktemp -d)
export TMPDIR
trap 'chmod -R u+w "$TMPDIR"; rm -rf "$TMPDIR"' EXIT
# The address sanitizer cannot follow an exception through more than 64 MB of stack, and no file may fill
# the disk.
ulimit -s 60000 -f 1000000

"$build/${name}_fuzzer" "$corpus" -dict="$build/$name.dict" -artifact_prefix="$findings/" \
    -max_total_time="$seconds" -max_len=2048 -timeout=60 -rss_limit_mb=4096 -print_final_stats=1
