//! Splitting the page's program needs to know what each of its functions refers to.

fn main() {
    println!("cargo::rerun-if-changed=scripts/build.rs");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
}
