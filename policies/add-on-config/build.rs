use daymark_data::{Source, add_ons, compile, literal};

fn main() {
    let mut config_maps = Vec::new();
    for add_on in add_ons::read() {
        for config_map in &add_on.about.config_map {
            let changes = add_on.changes.iter();
            let rows = changes
                .filter(|change| change.config_map.as_ref() == Some(&config_map.id))
                .map(|change| {
                    literal!(Row { file: change.file, change: change.to_source(&add_on.id) })
                });
            config_maps.push(literal!(ConfigMap {
                add_on: Source::component(&add_on.id),
                names: config_map.names,
                values: config_map.values,
                rows: Vec::from_iter(rows),
            }));
        }
    }
    compile("config-maps", config_maps);
}
