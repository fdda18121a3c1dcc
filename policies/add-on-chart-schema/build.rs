use std::collections::BTreeMap;

use daymark_data::{Source, add_ons, compile, literal, narrowings};

fn main() {
    let mut by_chart: BTreeMap<String, Vec<Source>> = BTreeMap::new();
    for row in add_ons::read().into_iter().flat_map(|add_on| add_on.values) {
        let releases = (row.release, row.until);
        let narrowing = narrowings::to_source(&row.path, row.change, &row.detail, releases);
        by_chart.entry(row.chart).or_default().push(narrowing);
    }
    let schema = |(chart, narrowings): (String, Vec<Source>)| {
        literal!(Schema { chart: chart, narrowings: narrowings })
    };
    compile("schemas", Vec::from_iter(by_chart.into_iter().map(schema)));
}
