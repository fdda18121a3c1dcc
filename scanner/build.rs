//! Embeds each policy's README and example, so that the command and the page need no checkout.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let policies = env::current_dir()?.join("../policies");
    println!("cargo::rerun-if-changed=../policies/bundle/src/list.rs");
    let mut rows = Vec::new();
    for entry in policies.read_dir()? {
        let folder = entry?.path();
        let [readme, example] =
            ["README.md", "fixtures/example.yaml"].map(|name| folder.join(name));
        if let Some(id) = folder.file_name().filter(|_| readme.is_file() && example.is_file()) {
            rows.push(format!("({id:?}, include_str!({readme:?}), include_str!({example:?})),\n"));
        }
    }
    rows.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("to run as a build script"));
    fs::write(out.join("pages.rs"), format!("&[{}]", rows.concat()))
}
