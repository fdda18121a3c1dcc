use daymark_data::kubernetes::RemovedFlag;
use daymark_data::{Source, compile, literal, read};

fn main() {
    let mut rows = read::<RemovedFlag>();
    // The policy searches by the flag's name.
    rows.sort_by(|left, right| left.flag.cmp(&right.flag));
    let removals = rows.into_iter().map(|row| {
        literal!(Removal {
            component: Source::component(&row.component),
            flag: row.flag.trim_start_matches('-'),
            value: row.value,
            since: row.removed_in,
            replacement: row.replacement,
        })
    });
    compile("flags-removed", Vec::from_iter(removals));
}
