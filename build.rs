//! Tells Cargo that the embedded pages are part of the program, which `include_dir!` cannot.

fn main() {
    println!("cargo::rerun-if-changed=src/web/assets");
    println!("cargo::rerun-if-changed=src/web/vendor");
}
