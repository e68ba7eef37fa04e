# shellcheck shell=sh disable=SC2034
# What the update, boot-files and health scripts share.

bulletins=/run/mindcade-bulletins
this=a other=b
if grep -q rauc.slot=b /proc/cmdline; then this=b other=a; fi

fail() {
    echo "mindcade: $1" >&2
    exit 1
}

# Prints the lines of a bulletin. A release that is too broken to word them must still be rolled back.
in_english() {
    mindcade bulletin "$@" 2>/dev/null || printf '%s\n' "$@" 2>/dev/null || true
}

# Says a message of the catalogue on the console, and to whoever is still listening.
show() {
    echo "$1" >$bulletins/banner
    in_english "$1"
}

state() {
    /usr/lib/mindcade/boot-state "$@"
}

boot_files() {
    /usr/lib/mindcade/boot-files "$@"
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

# Once begun, the work carries on if SSH drops.
begin() {
    exec 8>/run/update.lock
    flock -n 8 || fail "another update is under way; wait for it"
    trap '' HUP PIPE
    trap 'rm -f $bulletins/banner' EXIT
}

reboot_when_free() {
    if console_says '"is_busy":true'; then
        show update-restart-later
        while console_says '"is_busy":true'; do sleep 2; done
        # The player gets time to read the score.
        sleep 5
    fi
    show update-restarting
    trap - EXIT
    systemctl --no-block reboot
}
