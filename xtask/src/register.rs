//! The bundle's list of policies, from the folders alone, so that it works before a policy compiles.

use std::fs;

use anyhow::Result;

use crate::files::{self, Generated, NOTICE};

const MANIFEST: &str = "policies/bundle/Cargo.toml";

pub fn files() -> Result<Generated> {
    let mut ids = Vec::new();
    for entry in fs::read_dir("policies")? {
        let entry = entry?;
        if entry.file_name() != "bundle" && entry.path().join("Cargo.toml").exists() {
            ids.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    ids.sort();
    let each = |line: &dyn Fn(&str) -> String| ids.iter().map(|id| line(id)).collect::<String>();
    let policy = |id: &str| format!("daymark_{}::POLICY", id.replace('-', "_"));

    let mut generated = Generated::default();
    let manifest = files::read(MANIFEST)?;
    let marker = format!("# From here on: {NOTICE}\n");
    let example = |name: &str| {
        format!(
            "\n[[example]]\nname = \"{name}\"\ncrate-type = [\"cdylib\"]\nrequired-features = [\"modules\"]\n"
        )
    };
    let parts = [
        manifest.split(&marker).next().unwrap_or_default(),
        &marker,
        &each(&|id| format!("daymark-{id} = {{ path = \"../{id}\" }}\n")),
        &example("bundle"),
        &each(&example),
    ];
    generated.add(MANIFEST, parts.concat());

    let list = each(&|id| format!("    &{},\n", policy(id)));
    let arms = ids.iter().enumerate().map(|(position, id)| {
        format!("        {position} => ({}.check)(object, report),\n", policy(id))
    });
    let parts = [
        &format!("// {NOTICE}\n\nuse daymark_shim::prelude::*;\n"),
        "\n#[rustfmt::skip]\npub const POLICIES: &[&Policy] = &[\n",
        &list,
        "];\n\n#[rustfmt::skip]\n",
        "pub fn dispatch(position: usize, object: &Object, report: &mut Reporter) {\n",
        "    match position {\n",
        &arms.collect::<String>(),
        "        _ => {}\n    }\n}\n",
    ];
    generated.add("policies/bundle/src/list.rs", parts.concat());

    generated.own("policies/bundle/examples");
    let mut entry_point = |name: &str, suite: &str| {
        let source = format!(
            "// {NOTICE}\ndaymark_shim::kubewarden_module! {{ daymark_bundle::{suite} }}\n"
        );
        generated.add(format!("policies/bundle/examples/{name}.rs"), source);
    };
    entry_point("bundle", "SUITE");
    ids.iter().for_each(|id| entry_point(id, &format!("alone!({})", policy(id))));
    Ok(generated)
}
