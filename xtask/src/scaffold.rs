use std::path::Path;

use anyhow::{Result, ensure};

use crate::{files, register};

const TEMPLATES: [(&str, &str); 5] = [
    ("Cargo.toml", include_str!("../template/Cargo.toml.in")),
    ("README.md", include_str!("../template/README.md.in")),
    ("src/lib.rs", include_str!("../template/lib.rs.in")),
    ("fixtures/example.yaml", include_str!("../template/example.yaml.in")),
    ("fixtures/look-alikes.yaml", include_str!("../template/look-alikes.yaml.in")),
];

/// These would clash with the workspace's own packages.
const RESERVED: [&str; 6] = ["bundle", "data", "harness", "playground", "scanner", "shim"];

pub fn create(id: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    ensure!(
        id.split('-').all(is_word) && id.starts_with(char::is_alphabetic) && id.len() <= 48,
        "an id is lower-case words joined by hyphens, such as git-repo-volume, of at most 48 characters"
    );
    ensure!(!RESERVED.contains(&id), "{id} is the name of another package");
    let folder = Path::new("policies").join(id);
    ensure!(!folder.exists(), "{} exists already", folder.display());
    for (path, template) in TEMPLATES {
        files::write(&folder.join(path), template.replace("{id}", id).as_bytes())?;
    }
    register::files()?.apply(false)?;
    println!(
        "Created {}. Replace each TODO, then: make generate test POLICY={id}",
        folder.display()
    );
    Ok(())
}
