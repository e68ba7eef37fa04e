# shellcheck shell=sh disable=SC2034
# What the update and health scripts both need.

bulletins=/run/mindcade-bulletins
this=a other=b
if grep -q rauc.slot=b /proc/cmdline; then this=b other=a; fi

state() {
    /usr/lib/mindcade/boot-state "$@"
}

version_in() {
    part=2
    [ "$1" = a ] || part=3
    debugfs -R 'cat version' "$(readlink /run/card)p$part" 2>/dev/null
}

# Whether the console's status has this in it.
console_says() {
    timeout 20 mindcade status --json 2>/dev/null | grep -q "$1"
}
