//! Builds the wasm modules and adds their metadata.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_encoder::{CustomSection, Section};

use crate::files;
use crate::metadata::Module;

pub const DIST: &str = "dist";

pub fn build(names: &[String], quick: bool) -> Result<()> {
    let modules = Module::named(names)?;
    let (profile, folder) =
        if quick { ("module-quick", "target/modules") } else { ("module", DIST) };
    let mut cargo = Command::new("scripts/wasm-cargo");
    cargo.args([
        "build",
        "--package",
        "daymark-bundle",
        "--features",
        "modules",
        "--profile",
        profile,
    ]);
    cargo.args(modules.iter().flat_map(|module| ["--example", module.name]));
    // `cargo xtask` sets these for its own toolchain.
    cargo.env_remove("CARGO").env_remove("LD_LIBRARY_PATH");
    ensure!(cargo.status().context("cannot run scripts/wasm-cargo")?.success(), "the build failed");

    let target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
    let built = target.join("wasm/wasm32-unknown-unknown").join(profile).join("examples");
    for module in &modules {
        let mut wasm = fs::read(built.join(format!("{}.wasm", module.name.replace('-', "_"))))?;
        wasm.extend(metadata_section(module)?);
        files::write(&Path::new(folder).join(module.file_name()), &wasm)?;
    }
    if !quick {
        eprintln!("Wrote {} modules to {folder}/", modules.len());
    }
    Ok(())
}

/// The bytes that end an annotated module.
pub fn metadata_section(module: &Module) -> Result<Vec<u8>> {
    let (data, mut section) = (serde_json::to_vec(&module.metadata()?)?.into(), Vec::new());
    CustomSection { name: "io.kubewarden.metadata".into(), data }.append_to(&mut section);
    Ok(section)
}
