//! `scripts/build` sets `BASEBALL_SPLIT`, so that the wasm app can be cut into parts afterwards. A module with cuts in
//! it does not run as it is, so no other build has them.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(split)");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rerun-if-env-changed=BASEBALL_SPLIT");
        if std::env::var_os("BASEBALL_SPLIT").is_some() {
            println!("cargo::rustc-cfg=split");
            println!("cargo::rustc-link-arg-bins=--emit-relocs");
        }
    } else {
        println!("cargo::rerun-if-changed=build.rs");
    }
}
