fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // A fresh instance then serves a usual request without growing its memory, and from one
        // page table of the host.
        println!("cargo::rustc-link-arg=--initial-memory={}", 2 << 20);
        // The tables take half of that. The deepest input that is allowed needs a fraction of this stack.
        println!("cargo::rustc-link-arg=-zstack-size={}", 256 << 10);
    }
}
