# shellcheck shell=bash
# The whole card, and what Raspberry Pi Imager needs to know of it.

# In MiB, as image/partitions has it. The arguments are start or size, and the partition's number.
extent() {
    grep ^start image/partitions | sed -nE "$2s/.*$1=([0-9]+)MiB.*/\1/p"
}

# Arguments: the unpacked boot packages, the root, the file to make.
make_boot() {
    local files=$3.files tree
    mkdir "$files"
    cp "$1"/usr/lib/raspi-firmware/{bootcode.bin,start.elf,fixup.dat,start4.elf,fixup4.dat} "$1/usr/lib/u-boot/rpi_arm64/u-boot.bin" "$files"
    cp "$1/usr/share/doc/raspi-firmware/copyright" "$files/firmware-licence.txt"
    for tree in "$1"/usr/lib/linux-image-*/broadcom/bcm{2837,2711}-rpi-*.dtb; do
        fdtoverlay -i "$tree" -o "$files/${tree##*/}" "$2/usr/share/mindcade/overlays/mindcade.dtbo"
    done
    cat image/boot/config.txt overlays/core-clock.txt >"$files/config.txt"
    cp image/boot/mindcade.txt "$files"
    # Imager adds to this, so it has to be there. Nothing reads it.
    echo >"$files/cmdline.txt"
    mkimage -A arm64 -T script -C none -d image/boot/boot.cmd "$files/boot.scr" >/dev/null
    mkenvimage -s 0x4000 -o "$files/uboot.env" image/boot/uboot.txt
    mkfs.vfat -C -F 32 -s 1 -n MINDCADE "$3" $((1024 * $(extent size 1))) >/dev/null
    mcopy -i "$3" "$files"/* ::
}

# Arguments: the boot partition, the slot, the file to make.
make_card() {
    local card=$3
    place() { dd if="$1" of="$card" bs=1M seek="$2" conv=notrunc,sparse status=none; }
    (($(stat -c %s "$2") <= $(extent size 2) << 20)) || fail "the system no longer fits a slot; take something out of image/packages"
    truncate -s $(($(extent start 4) + $(extent size 4)))M "$card"
    grep -v '^#' image/partitions | sfdisk --quiet "$card"
    printf '%s\n' slot=a a=good b=empty | mkenvimage -s 0x200 -p 0 -o "$card.state" -
    # The sizes that suit a whole card, since it grows to one.
    mke2fs -q -t ext4 -L data -b 4096 -i 65536 -I 256 -m 1 -J size=16 "$card.data" "$(extent size 4)M" >/dev/null
    place "$card.state" 4
    place "$card.state" 8
    place "$1" "$(extent start 1)"
    place "$2" "$(extent start 2)"
    place "$card.data" "$(extent start 4)"
}

# Arguments: the card, its compressed file, the version.
imager_manifest() {
    cat <<END
{
  "imager": {
    "devices": [
      { "name": "Raspberry Pi 4", "description": "And the Pi 400", "tags": ["pi4-64bit"], "matching_type": "inclusive" },
      { "name": "Raspberry Pi 3", "description": "And the Zero 2 W", "tags": ["pi3-64bit"], "matching_type": "inclusive" }
    ]
  },
  "os_list": [
    {
      "name": "Mindcade $3",
      "description": "A brain-game console",
      "icon": "",
      "url": "file://$(realpath "$2" | sed 's/%/%25/g; s/ /%20/g; s/"/%22/g; s/#/%23/g; s/\\/%5C/g')",
      "release_date": "$(date -u +%F)",
      "extract_size": $(stat -c %s "$1"),
      "extract_sha256": "$(sha256sum <"$1" | cut -d' ' -f1)",
      "image_download_size": $(stat -c %s "$2"),
      "init_format": "systemd",
      "devices": ["pi3-64bit", "pi4-64bit"]
    }
  ]
}
END
}
