use daymark_data::add_ons::{self, changes_in};
use daymark_data::changes::ShownIn;
use daymark_data::{compile, literal};

fn main() {
    let add_ons = add_ons::read();
    let rows = changes_in(&add_ons, &[ShownIn::Values]).map(|(add_on, change)| {
        let chart = change.chart.as_ref().unwrap_or(&add_on.about.charts[0]);
        literal!(Row { chart: chart, change: change.to_source(&add_on.id) })
    });
    compile("rows", Vec::from_iter(rows));
}
