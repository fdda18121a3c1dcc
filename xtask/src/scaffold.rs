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

pub fn create(id: &str) -> Result<()> {
    check_id(id, &files::read("Cargo.lock")?)?;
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

fn check_id(id: &str, lock_file: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    ensure!(
        id.split('-').all(is_word) && id.starts_with(char::is_alphabetic) && id.len() <= 48,
        "an id is lower-case words joined by hyphens, such as git-repo-volume, of at most 48 characters"
    );
    // Cargo could no longer load the workspace.
    let package = format!("name = \"daymark-{id}\"");
    ensure!(!lock_file.contains(&package), "the package daymark-{id} exists already");
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_id_is_well_formed_and_no_packages_name() {
        let is_free = |id| super::check_id(id, include_str!("../../Cargo.lock")).is_ok();
        assert_eq!(["dat", "data-race"].map(is_free), [true; 2]);
        assert_eq!(["advisories", "data", "shim", "../a", "A", "a--b"].map(is_free), [false; 6]);
    }
}
