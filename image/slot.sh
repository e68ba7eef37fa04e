# shellcheck shell=bash
# What an update replaces: a small ext4 that U-Boot can read, holding the kernel, the initramfs and
# the root filesystem, compressed.

# Lists modules after whatever each depends on. Their names are the arguments after the root and the kernel.
with_dependencies() {
    modprobe -d "$1" -S "$2" -C /dev/null --show-depends -a "${@:3}" | awk '$1 == "insmod" && !seen[$2]++ { print $2 }'
}

# Cached with Debian. Modules are stored plain, since the filesystem round them is compressed.
pick_kernel() {
    local boot=$1/boot out=$1/kernel version names module number=10
    version=$(basename "$boot"/usr/lib/modules/*)
    ln -sfnT usr/lib "$boot/lib"
    depmod -b "$boot" "$version"
    rm -rf "$out" && mkdir -p "$out"/{lib,initramfs/{bin,dev,proc,slot,root,modules}}

    mapfile -t names < <(cut -d: -f1 "$boot/lib/modules/$version/modules.dep" |
        grep -Ef <(grep -v '^#' image/modules) | sed 's|.*/||; s|\.ko.*||')
    with_dependencies "$boot" "$version" "${names[@]}" | while read -r module; do
        module=${module#*/boot/lib/}
        mkdir -p "$out/lib/${module%/*}"
        xz -dc "$boot/lib/$module" >"$out/lib/${module%.xz}"
    done
    cp "$boot/lib/modules/$version"/modules.{order,builtin,builtin.modinfo} "$out/lib/modules/$version"
    depmod -b "$out" "$version"

    read -ra names < <(listed image/initramfs-modules)
    for module in $(with_dependencies "$out" "$version" "${names[@]}"); do
        cp "$module" "$out/initramfs/modules/$((number++))-${module##*/}"
    done
    cp "$boot/usr/bin/busybox" "$out/initramfs/bin"
    cp image/initramfs-init "$out/initramfs/init"
    (cd "$out/initramfs" && find . | sort | cpio -o -H newc -R 0:0 --quiet) | gzip -9n >"$out/initrd.img"
    gzip -9n <"$boot/boot/vmlinuz-$version" >"$out/Image.gz"
}

# Arguments: the cache, the folder to make, the package, the certificate.
make_root() {
    local cache=$1 root=$2 masked
    cp -a "$cache/root" "$root"
    cp -a "$cache/kernel/lib/modules" "$root/usr/lib/"
    cp "$3" "$root/mindcade.deb"
    chroot "$root" env PATH=/usr/sbin:/usr/bin dpkg -i /mindcade.deb >"$root.log" 2>&1 || fail "the package does not install: $(tail -n3 "$root.log")"
    cp -r --preserve=mode image/root/. "$root"
    chmod -R go-w "$root/etc" "$root/usr/lib/mindcade" && chmod 755 "$root" "$root/usr" "$root/usr/lib"
    install -m 644 "$4" "$root/etc/rauc/keyring.pem"
    # The default settings, which the first boot copies. Phones are welcome here.
    sed 's/^#listen = .*/listen = "0.0.0.0:8642"/' "$root/etc/mindcade/config.toml" >"$root/usr/share/mindcade/config.toml"

    read -ra masked < <(listed image/masked)
    chroot "$root" env PATH=/usr/sbin:/usr/bin sh -ec 'systemctl -q preset-all; systemctl -q mask "$@"' - "${masked[@]}" 2>"$root.log" ||
        fail "the services cannot be set up: $(tail -n3 "$root.log")"
    ln -sf /run/localtime "$root/etc/localtime"
    ln -sf /run/systemd/resolve/stub-resolv.conf "$root/etc/resolv.conf"
    ln -s /data/system/wpa_supplicant.conf "$root/etc/wpa_supplicant/wpa_supplicant-wlan0.conf"
    : >"$root/etc/machine-id"
    mkdir "$root/data"
    # Each rule is tried on every device at boot, and these are for hardware that a console has not got.
    rm -f "$root"/usr/lib/udev/rules.d/*{cdrom,dmi,fido,infiniband,persistent-[aiv],mtd,tape,sensor,btrfs,camera,memory,mouse,touchpad,iocost,scrub,alsa,net-desc}*
    rm -f "$root"/{mindcade.deb,etc/hostname,etc/ssh/ssh_host_*} "$root"/usr/lib/systemd/system-generators/*
}

# Arguments: the cache, the root, the version, the file to make.
make_slot() {
    local files=$4.files
    mkdir "$files"
    cp "$1"/kernel/{Image.gz,initrd.img} "$files"
    echo "$3" >"$files/version"
    mksquashfs "$2" "$files/root.squashfs" -quiet -no-progress -comp zstd -Xcompression-level 9 -b 64K -wildcards -e 'var/*'
    mke2fs -q -t ext4 -O ^has_journal,^resize_inode -b 4096 -m 0 -N 32 -d "$files" "$4" "$(($(du -sm "$files" | cut -f1) + 1))M" >/dev/null
}

# Arguments: the slot, the version, the keys' folder, the file to make.
make_bundle() {
    local content=$1.bundle
    mkdir "$content"
    ln "$1" "$content/slot.img"
    printf '%s\n' '[update]' compatible=mindcade-pi "version=$2" '[bundle]' format=plain '[image.system]' filename=slot.img >"$content/manifest.raucm"
    rm -f "$4"
    rauc bundle --cert="$3/certificate.pem" --key="$3/key.pem" --mksquashfs-args='-noD -no-progress' "$content" "$4" >"$content.log" 2>&1 ||
        fail "rauc could not make the bundle: $(tail -n1 "$content.log")"
}
