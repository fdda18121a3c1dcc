use daymark_data::add_ons::{self, changes_in};
use daymark_data::changes::ShownIn;
use daymark_data::{Source, compile, literal};

fn main() {
    let add_ons = add_ons::read();
    let (mut rows, mut starts) = (Vec::new(), Vec::new());
    for (add_on, change) in changes_in(&add_ons, &[ShownIn::Metric]) {
        for name in &change.name {
            let start = name.split('*').next().unwrap_or_default();
            assert!(start.contains('_'), "the metric {name} needs a whole word before its first *");
            starts.push((start, rows.len()));
        }
        rows.push(literal!(Row { label: change.label, change: change.to_source(&add_on.id) }));
    }
    starts.sort_unstable();
    compile("rows", rows);
    compile("starts", Vec::from_iter(starts.iter().map(|pair| Source(format!("{pair:?}")))));
}
