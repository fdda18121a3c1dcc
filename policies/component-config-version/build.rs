use daymark_data::kubernetes::ConfigVersion;
use daymark_data::{compile, literal, read};

fn main() {
    let retired = read::<ConfigVersion>().into_iter().map(|row| {
        literal!(Retired {
            name: row.api_version,
            deprecated: row.deprecated,
            removed: row.removed,
            replacement: row.replacement,
        })
    });
    compile("config-versions", Vec::from_iter(retired));
}
