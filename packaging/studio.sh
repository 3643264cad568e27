# SPDX-License-Identifier: MIT
# shellcheck shell=bash
# What packaging/screenshots and packaging/animation share: a display and a home of their own, and
# the real game on it at a position that the tool has played up to.

fail() {
    echo "${0##*/}: $1" >&2
    exit 2
}

# wait_for COMMAND...
wait_for() {
    local deadline=$((SECONDS + 60))
    until "$@" &>/dev/null; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.05
    done
}

# open_studio GAME PROGRAM... checks that the programs are there, and starts the display.
open_studio() {
    [[ -f $1 && -x $1 ]] || fail "give the path of the built game"
    game=$(realpath "$1")
    tool=$game-cli
    local program
    for program in "$tool" Xvfb openbox xdotool import jq "${@:2}"; do
        command -v "$program" >/dev/null || fail "cannot run $program"
    done
    scratch=$(mktemp -d)
    trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

    export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_RUNTIME_DIR=$scratch
    export XDG_CACHE_HOME=$scratch/cache XDG_STATE_HOME=$scratch/state
    export QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8
    unset WAYLAND_DISPLAY SESSION_MANAGER LANGUAGE QT_SCALE_FACTOR QT_SCREEN_SCALE_FACTORS
    data=$XDG_DATA_HOME/pixel-parlour

    # With -displayfd the server picks a free number, and prints it when it is ready.
    Xvfb -displayfd 1 -noreset -nolisten tcp -dpi 96 -screen 0 1400x900x24 >"$scratch/display" \
        2>/dev/null &
    wait_for test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
    openbox &>/dev/null &
    wait_for xdotool get_desktop
    xdotool mousemove 1399 899
}

# new_home [SETTINGS] forgets every game, so that no deal counts as seen before.
new_home() {
    rm -rf "$data"
    mkdir -p "$data/current" "$data/waiting" "$XDG_CONFIG_HOME/pixel-parlour"
    jq -n "{version: 1, showTips: false, ${1:-}}" >"$XDG_CONFIG_HOME/pixel-parlour/settings.json"
}

# For jq: gives the first seat of a record from `autoplay` to a person. Without an id, the game
# would be marked as helped.
as_played='del(.player, .result) | .id = "picture-\(.game)-\(.deal)"
    | if .seats then .seats[0] = {player: "human", name: "Ada"} else . end'

# save GAME FILTER makes the record on standard input the game in progress, after jq's FILTER.
save() {
    jq "$as_played | $2" >"$data/current/$1.parlour"
}

# has GAME CONDITION tests the saved game's result, as `replay` prints it, with jq.
has() {
    "$tool" replay "$data/current/$1.parlour" | jq --exit-status "$2" >/dev/null
}

# A window cannot be read while the window manager is still placing it.
checksum() {
    wait_for import -silent -window "$window" "rgb:$scratch/picture"
    cksum <"$scratch/picture"
}

# settle SECONDS waits until the picture has been still for so long.
settle() {
    local deadline=$((SECONDS + 60)) before=none now
    now=$(checksum)
    until [[ $now == "$before" ]]; do
        ((SECONDS < deadline)) || fail "the picture never came to rest"
        before=$now
        sleep "$1"
        now=$(checksum)
    done
}

has_focus() {
    window=$(xdotool getactivewindow) && [[ $(xdotool getwindowpid "$window") == "$pid" ]]
}

# start WIDTH HEIGHT [OPTION...]
start() {
    "$game" --mute "${@:3}" &
    pid=$!
    wait_for has_focus
    xdotool windowsize "$window" "$1" "$2"
    settle 0.7
}

stop() {
    kill "$pid"
    wait "$pid" || true
}

# press MILLISECONDS KEY... takes that long over each key.
press() {
    xdotool key --delay "$1" "${@:2}"
}

# save_fancies BOUNCE saves a run of Fancies before that throw, counted from 0, and sets `route`
# to the keypad's keys for its shortest route.
save_fancies() {
    local run=$scratch/fancies.json throws='[.moves | to_entries[]
        | select(.value | startswith("throw")).key]'
    "$tool" autoplay jacks --rules fancies --deals 1 >"$run"
    save jacks "$throws as \$at | .moves |= .[:\$at[$1]]" <"$run"
    # shellcheck disable=SC2034 # for the caller
    mapfile -t route < <(jq -r "$throws as \$at | .moves[\$at[$1] + 2:\$at[$1 + 1] - 1][]"' |
        "KP_" + {N: "Up", NE: "Prior", E: "Right", SE: "Next", S: "Down", SW: "End", W: "Left",
                 NW: "Home"}[split(" ")[1]]' "$run")
}

# walk KEY... keeps pace with Jacks' hand, which takes nine steps a second.
walk() {
    press 105 "$@"
}
