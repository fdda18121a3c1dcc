//! Every policy, as one suite or each on its own. The suites are built at compile time, so a
//! policy's own module keeps only the names of the others.

mod list;

pub use daymark_advisories::{self as advisories, ADVISORIES, Advisory};
use daymark_shim::kind_index::KindIndex;
use daymark_shim::policy::{Policy, Suite};
pub use list::POLICIES;

pub const SUITE: Suite = Suite {
    policies: POLICIES,
    run_check: list::dispatch,
    by_kind: KindIndex::Table(&BY_KIND),
    alone: false,
    known_ids: &IDS,
    known_lookups: &LOOKUPS,
};

/// The suite of one policy's own module.
#[macro_export]
macro_rules! alone {
    ($policy:path) => {
        daymark_shim::policy::Suite {
            policies: &[&$policy],
            run_check: |_, object, report| ($policy.check)(object, report),
            by_kind: daymark_shim::kind_index::KindIndex::OnePolicy,
            alone: true,
            ..$crate::SUITE
        }
    };
}

pub fn find(id: &str) -> Option<&'static Policy> {
    POLICIES.iter().copied().find(|policy| policy.id == id)
}

static BY_KIND: [u32; KindIndex::length(POLICIES)] = KindIndex::table(POLICIES);

const IDS: [&str; POLICIES.len()] = {
    let (mut ids, mut index) = ([""; POLICIES.len()], 0);
    while index < ids.len() {
        ids[index] = POLICIES[index].id;
        index += 1;
    }
    ids
};

const LOOKUPS: [&str; looked_up_kinds::<0>().1] = looked_up_kinds().0;

/// The first `N` kinds that policies look up, and how many there are.
const fn looked_up_kinds<const N: usize>() -> ([&'static str; N], usize) {
    let (mut kinds, mut count, mut policies) = ([""; N], 0, POLICIES);
    while let [policy, rest @ ..] = policies {
        let mut reads = policy.reads;
        while let [read, rest @ ..] = reads {
            if count < N {
                kinds[count] = read.kind.name;
            }
            (reads, count) = (rest, count + 1);
        }
        policies = rest;
    }
    (kinds, count)
}
