use std::cmp::Reverse;
use std::collections::BTreeMap;

use daymark_data::kubernetes::GatedField;
use daymark_data::{Source, ToSource, Version, compile, literal, read};

/// These trees are walked wherever such a value is embedded; any other belongs to one kind.
const EMBEDDED: [(&str, &str); 3] = [
    ("PodSpec", "POD_SPEC"),
    ("JobSpec", "JOB_SPEC"),
    ("PersistentVolumeClaim", "PERSISTENT_VOLUME_CLAIM"),
];

#[derive(Default)]
struct Tree<'r> {
    rows: Vec<&'r GatedField>,
    next: BTreeMap<String, Tree<'r>>,
}

fn main() {
    let rows = read::<GatedField>();
    let mut kinds: BTreeMap<&str, Tree> = BTreeMap::new();
    for row in &rows {
        for path in row.paths() {
            let root = kinds.entry(&row.kind).or_default();
            let leaf =
                path.split('.').fold(root, |tree, key| tree.next.entry(key.into()).or_default());
            leaf.rows.push(row);
        }
    }
    let mut items = String::new();
    for (kind, name) in EMBEDDED {
        let steps = kinds.remove(kind).expect("rows of an embedded kind").steps();
        items += &format!("pub const {name}: &[Step] = {steps};\n");
    }
    let arms: String =
        kinds.iter().map(|(kind, tree)| format!("b{kind:?} => {},\n", tree.steps())).collect();
    items += &format!(
        "pub const fn of_kind(kind: &str) -> &'static [Step] {{ match kind.as_bytes() {{ {arms} _ => &[] }} }}"
    );
    compile("gated-fields", Source(items));
}

/// For a gate that is still off, the highest version.
fn default_on(row: &GatedField) -> Version {
    row.default_on.unwrap_or(Version::MAX)
}

impl Tree<'_> {
    /// The version from which every gate at or below this key is on.
    fn until(&self) -> Version {
        let own = self.rows.iter().map(|row| default_on(row));
        own.chain(self.next.values().map(Tree::until)).max().expect("a row at or below each key")
    }

    fn steps(&self) -> Source {
        let mut steps = Vec::new();
        for (key, tree) in &self.next {
            // A list can be gated as a whole, and hold gated fields too. The two make one step.
            if self.next.contains_key(&format!("{key}[]")) {
                continue;
            }
            let name = key.trim_end_matches("[]");
            let is_list = name != key;
            let whole_list = self.next.get(name).filter(|_| is_list);
            let trees = || [tree].into_iter().chain(whole_list);
            let mut rows: Vec<_> = trees().flat_map(|tree| tree.rows.iter().copied()).collect();
            rows.sort_by_key(|row| Reverse(default_on(row)));
            steps.push(literal!(Step {
                key: name,
                is_list: is_list,
                until: trees().map(Tree::until).fold(Version::MIN, Version::max),
                gated: Vec::from_iter(rows.into_iter().map(gated)),
                next: tree.steps(),
            }));
        }
        Source(format!("const {{ {} }}", steps.to_source()))
    }
}

fn gated(row: &GatedField) -> Source {
    literal!(Gated {
        gate: row.gate,
        values: Vec::from_iter(row.value.split_terminator('|')),
        idle: (row.idle != "-").then(|| Vec::from_iter(row.idle.split_terminator('|'))),
        since: row.since,
        default_on: default_on(row),
    })
}
