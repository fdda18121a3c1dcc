//! Embeds each add-on's page, so that `daymark explain` needs no checkout.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = env::current_dir()?.join("../../docs/add-ons");
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut rows = Vec::new();
    for entry in folder.read_dir()? {
        let page = entry?.path();
        if let Some(id) = page.file_stem().filter(|&id| id != "README") {
            rows.push(format!("({id:?}, include_str!({page:?})),\n"));
        }
    }
    rows.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("to run as a build script"));
    fs::write(out.join("add-on-pages.rs"), format!("&[{}]", rows.concat()))
}
