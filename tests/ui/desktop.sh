#!/bin/sh
# desktop.sh PROGRAM x11 DEPTH | wayland SCALE: the real program shows a picture in a real window, keys change it,
# and the run that they start is saved. On X11, a start that fails shows a message box.
# SCREENSHOTS names a folder that keeps the pictures, in xwd's format.
set -eu
program=$1 kind=$2 setting=$3
work=$(mktemp -d)
started=
trap 'kill $started 2>/dev/null || true; wait; rm -rf "$work"' EXIT

start() {
    "$@" &
    started="$! $started"
}

# await WHAT COMMAND...: fails if what was last started ends first. The limit only keeps a fault from hanging it.
await() {
    what=$1
    shift
    for _ in $(seq 600); do
        ! "$@" || return 0
        kill -0 "${started%% *}" || break
        sleep 0.1
    done
    echo "error: gave up waiting until $what" >&2
    exit 1
}

remember() {
    cp "$work/Xvfb_screen0" "$work/$1"
    [ -z "${SCREENSHOTS:-}" ] || cp "$work/$1" "$SCREENSHOTS/$kind-$setting-$1.xwd"
}

# A fifth of the screen's bytes, which is far more than any picture's own flickering changes.
differs_from() {
    [ "$(cmp -l "$work/Xvfb_screen0" "$work/$1" | wc -l)" -gt $(($(wc -c <"$work/$1") / 5)) ]
}

depth=24 scale=1
if [ "$kind" = x11 ]; then depth=$setting; else scale=$setting; fi
width=$((1280 * scale)) height=$((720 * scale))
start Xvfb -displayfd 3 -screen 0 "${width}x${height}x$depth" -fbdir "$work" -nolisten tcp 3>"$work/display"
await "X has started" test -s "$work/display"
export DISPLAY=":$(cat "$work/display")" SDL_VIDEODRIVER="$kind" SDL_AUDIODRIVER=dummy HOME="$work"
if [ "$kind" = wayland ]; then
    export XDG_RUNTIME_DIR="$work" WAYLAND_DISPLAY=wayland-test
    start weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config --idle-time=0 \
        --socket=$WAYLAND_DISPLAY --width=1280 --height=720 --scale="$scale" --log="$work/weston.log"
    await "Weston has started" test -S "$work/$WAYLAND_DISPLAY"
    sleep 1
fi
xdotool mousemove $((width - 40)) 40 # with no window manager, the keys go where the pointer is

remember empty
start "$program" --saves "$work/saves" --seed 1 --size 1280x720
game=$!
await "the title is shown" differs_from empty
sleep 1
remember title
sleep 1
! differs_from title || { echo "error: the title changes too much by itself to tell anything" >&2 && exit 1; }

# Enter is pressed until it tells, since nothing says when a window has the focus.
has_run() {
    xdotool key Return
    sleep 0.5
    test -f "$work/saves/run-1.journal"
}
await "Enter starts a run" has_run
await "the camp is shown" differs_from title
remember camp

kill "$game"
wait "$game"
"$program" inspect --saves "$work/saves" --json | grep -q '"seed":"1"'

[ "$kind" = x11 ] || exit 0
has_box() {
    xwininfo -name Sigildeep 2>/dev/null | grep -E '^ *Width: [0-9]{3}$' >/dev/null
}
start "$program" --saves "$work/saves" --size 1280x720 --class nobody 2>"$work/error"
await "a message box is shown" has_box
grep -q 'there is no class "nobody"' "$work/error"
