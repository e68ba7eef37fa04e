# shellcheck shell=bash
# The slow part, which is cached: Debian 13, as image/packages lists it.

listed() {
    sed 's/#.*//' "$1" | xargs
}

# Arguments: the folder to make.
bootstrap() {
    mmdebstrap --mode=root --arch=arm64 '--components=main,non-free-firmware' \
        --keyring=/usr/share/keyrings/debian-archive-keyring.gpg --variant=essential --include="$(listed image/packages)" \
        --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
        --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-include=/usr/share/doc/*/copyright' \
        trixie "$1" ${MIRROR:+"$MIRROR"}
}
