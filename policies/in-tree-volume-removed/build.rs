fn main() {
    daymark_data::compile("volume-plugins-removed", |rows| {
        daymark_data::slice_source(rows, |row| {
            format!(
                "Plugin {{ source: {:?}, provisioner: {:?}, deprecated: {}, removed: {} }}",
                row.get("source"),
                row.get("provisioner"),
                row.required_version_source("deprecated"),
                row.required_version_source("removed"),
            )
        })
    });
}
