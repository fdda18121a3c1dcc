//! Which policies may watch a kind, so that a request's cost does not grow with those that ignore it.
//!
//! The index is a hash table that is built at compile time. Each slot holds the tag of a kind's name,
//! and then a bit for each policy. Kinds of different groups can share a name, so the engine still
//! asks each policy that the index names whether it watches the object.

use crate::policy::Policy;

/// About twice as many as there are kinds. A request reads only one or two of them.
const SLOTS: usize = 1024;
const BITS: usize = u32::BITS as usize;
/// No kind's name has this tag.
const EMPTY: u32 = 0;

#[derive(Clone, Copy)]
pub enum KindIndex {
    /// A suite of one policy, which is asked about every kind.
    OnePolicy,
    /// Slot after slot, as [`KindIndex::table`] gives them.
    Table(&'static [u32]),
}

impl KindIndex {
    /// The length that [`KindIndex::table`] needs for these policies.
    pub const fn length(policies: &[&Policy]) -> usize {
        SLOTS * (1 + policies.len().div_ceil(BITS))
    }

    pub const fn table<const LENGTH: usize>(policies: &[&Policy]) -> [u32; LENGTH] {
        let (mut table, mut slots_in_use) = ([EMPTY; LENGTH], 0);
        let mut position = 0;
        while position < policies.len() {
            let mut kinds = policies[position].watches;
            while let [kind, rest @ ..] = kinds {
                let slot = start_of_slot(&table, kind.tag);
                slots_in_use += (table[slot] == EMPTY) as usize;
                assert!(slots_in_use < SLOTS * 3 / 4, "there are more kinds now; double SLOTS");
                table[slot] = kind.tag;
                table[slot + 1 + position / BITS] |= 1 << (position % BITS);
                kinds = rest;
            }
            position += 1;
        }
        table
    }

    /// The positions, in order, of the policies that may watch the kind with this tag.
    pub(crate) fn candidates(self, kind_tag: u32) -> impl Iterator<Item = usize> {
        let words = match self {
            KindIndex::OnePolicy => &[1],
            KindIndex::Table(table) => {
                &table[start_of_slot(table, kind_tag)..][1..table.len() / SLOTS]
            }
        };
        let (mut current, mut bits_left) = (0, words[0]);
        std::iter::from_fn(move || {
            while bits_left == 0 {
                current += 1;
                bits_left = *words.get(current)?;
            }
            let lowest = bits_left.trailing_zeros() as usize;
            bits_left ^= 1 << lowest;
            Some(current * BITS + lowest)
        })
    }
}

/// The slot that has the tag, or else the empty one where it would go.
const fn start_of_slot(table: &[u32], kind_tag: u32) -> usize {
    let slot_length = table.len() / SLOTS;
    let mut slot = kind_tag as usize % SLOTS;
    while table[slot * slot_length] != kind_tag && table[slot * slot_length] != EMPTY {
        slot = (slot + 1) % SLOTS;
    }
    slot * slot_length
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::{self, NODE, POD, SERVICE};

    static ON_PODS: Policy = Policy { watches: &[&POD], ..Policy::DEFAULTS };
    static ON_BOTH: Policy = Policy { watches: &[&POD, &SERVICE], ..Policy::DEFAULTS };

    #[test]
    fn a_kind_finds_its_policies_in_order_across_words() {
        const POLICIES: [&Policy; 130] = {
            let mut policies = [&ON_PODS; 130];
            (policies[0], policies[63], policies[129]) = (&ON_BOTH, &ON_BOTH, &ON_BOTH);
            policies
        };
        static TABLE: [u32; KindIndex::length(&POLICIES)] = KindIndex::table(&POLICIES);
        let by_tag = |tag| Vec::from_iter(KindIndex::Table(&TABLE).candidates(tag));
        let candidates = |kind: &kinds::Kind| by_tag(kind.tag);
        assert_eq!(candidates(&SERVICE), [0, 63, 129]);
        assert_eq!(candidates(&POD), Vec::from_iter(0..130));
        assert_eq!(candidates(&NODE), [0; 0]);
        assert_eq!(by_tag(POD.tag + SLOTS as u32), [0; 0], "a tag that starts at the same slot");
        assert_eq!(Vec::from_iter(KindIndex::OnePolicy.candidates(NODE.tag)), [0]);
    }
}
