# shellcheck shell=bash
# The boot partition's files. The same input gives the same bytes, which is how a console knows
# that an update leaves them alone.

# Arguments: the unpacked packages, the folder to make.
make_boot_files() {
    local unpacked=$1 files=$2 work tree name overlay overlays
    work=$(mktemp -d)
    rm -rf "$files" && mkdir -p "$files"
    cp "$unpacked"/usr/lib/raspi-firmware/{bootcode.bin,start.elf,fixup.dat,start4.elf,fixup4.dat} "$files"
    cp "$unpacked/usr/lib/u-boot/rpi_arm64/u-boot.bin" "$files"
    cp "$unpacked/usr/share/doc/raspi-firmware/copyright" "$files/firmware-licence.txt"

    for overlay in overlays/mindcade.dts image/boot/overlays/*.dts; do
        dtc -@ -o "$work/$(basename "$overlay" .dts).dtbo" "$overlay"
    done
    for tree in "$unpacked"/usr/lib/linux-image-*/broadcom/bcm{2837,2711}-rpi-*.dtb; do
        name=$(basename "$tree" .dtb)
        overlays=("$work/mindcade.dtbo")
        if fdtget "$tree" /__symbols__ bt &>/dev/null; then overlays+=("$work/bluetooth.dtbo"); fi
        # An overlay named after a chip or a board is for that alone.
        for overlay in "$work/${name%%-*}.dtbo" "$work/$name.dtbo"; do
            if [[ -f $overlay ]]; then overlays+=("$overlay"); fi
        done
        fdtoverlay -i "$tree" -o "$files/$name.dtb" "${overlays[@]}"
    done

    cat image/boot/config.txt overlays/core-clock.txt >"$files/config.txt"
    SOURCE_DATE_EPOCH=0 mkimage -A arm64 -T script -C none -d image/boot/boot.cmd "$files/boot.scr" >/dev/null
    mkenvimage -s 0x4000 -o "$files/uboot.env" image/boot/uboot.txt
    (cd "$files" && LC_ALL=C && sha256sum -- *) >"$work/list"
    mv "$work/list" "$files/boot-files.sha256"
    rm -r "$work"

    # What is not in that list is the user's, and updates keep it.
    cp image/boot/{mindcade.txt,my-config.txt} "$files"
    # Imager adds to cmdline.txt, so the file has to be there. Nothing reads it.
    echo >"$files/cmdline.txt"
}

# Arguments: the file to make.
make_blank_boot_partition() {
    mkfs.vfat -C -F 32 -s 1 -n MINDCADE "$1" $((1024 * $(extent size 1))) >/dev/null
}
