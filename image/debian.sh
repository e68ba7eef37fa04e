# shellcheck shell=bash
# The slow part, which is cached: Debian 13, as image/packages and image/boot-packages list it.

listed() {
    sed 's/#.*//' "$1" | xargs
}

# Makes $1/root and $1/boot.
bootstrap() {
    local common=(--mode=root --arch=arm64 '--components=main,non-free-firmware'
        --keyring=/usr/share/keyrings/debian-archive-keyring.gpg)
    mmdebstrap "${common[@]}" --variant=extract --include="$(listed image/boot-packages)" \
        --skip=essential/unlink --skip=cleanup/apt/cache trixie "$1/boot" ${MIRROR:+"$MIRROR"}
    mmdebstrap "${common[@]}" --variant=essential --include="$(listed image/packages)" \
        --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
        --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-include=/usr/share/doc/*/copyright' \
        trixie "$1/root" ${MIRROR:+"$MIRROR"}
}
