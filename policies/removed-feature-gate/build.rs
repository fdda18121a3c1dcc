use daymark_data::kubernetes::GateState;
use daymark_data::{Source, compile, literal, read};

fn main() {
    let mut rows = read::<GateState>();
    // The policy searches by the gate's name.
    rows.sort_by_key(|row| (row.name.clone(), row.from));
    let histories = rows.chunk_by(|left, right| left.name == right.name);
    compile("feature-gates", Vec::from_iter(histories.filter_map(gate)));
}

/// `None` for a gate that was neither locked nor removed, since it can always be set.
fn gate(history: &[GateState]) -> Option<Source> {
    let locked = history.iter().filter(|state| state.locked);
    let lock =
        |state: &GateState| literal!(Lock { from: state.from, to: state.to, value: state.default });
    let locks = Vec::from_iter(locked.map(lock));
    let GateState { name, removed_in, .. } = &history[0];
    if locks.is_empty() && removed_in.is_none() {
        return None;
    }
    Some(literal!(Gate { name: name, locks: locks, removed: removed_in }))
}
