//! The package's service, against its list of modules.

const UNIT: &str = include_str!("../../systemd/mindcade.service");
const MODULES: &str = include_str!("../../systemd/mindcade.modules");

/// The module that registers the device, or `None` if the kernel always has it.
fn module_of(device: &str) -> Option<&'static str> {
    match device {
        "char-gpiochip" | "char-input" => None,
        "char-i2c" => Some("i2c-dev"),
        "char-spi" => Some("spidev"),
        "char-drm" => Some("drm"),
        "char-cec" => Some("cec"),
        "char-alsa" => Some("snd"),
        "/dev/rfkill" => Some("rfkill"),
        // A device that is given by its number needs no driver to be allowed.
        _ if device.starts_with("/dev/char/") => None,
        _ => panic!("say here which module registers {device}"),
    }
}

#[test]
fn the_driver_of_every_allowed_device_is_loaded_before_the_service_starts() {
    let allowed = UNIT.lines().filter_map(|line| line.strip_prefix("DeviceAllow=")?.split(' ').next());
    for module in allowed.filter_map(module_of) {
        assert!(MODULES.lines().any(|line| line == module), "{module} is not in mindcade.modules");
    }
    assert!(!UNIT.contains("DefaultDependencies="), "only those put it after systemd-modules-load");
}
