use daymark_data::kubernetes::RemovedPlugin;
use daymark_data::{compile, literal, read};

fn main() {
    let plugins = read::<RemovedPlugin>().into_iter().map(|row| {
        literal!(Plugin {
            source: row.source,
            provisioner: row.provisioner,
            deprecated: row.deprecated,
            removed: row.removed,
        })
    });
    compile("volume-plugins-removed", Vec::from_iter(plugins));
}
