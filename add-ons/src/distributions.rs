//! The add-ons that k3s and RKE2 bring with each of their releases.

use daymark_shim::versions::{Component, Distribution, Range, Version};

use crate::AddOn;

/// A row holds from this patch on, within its minor.
struct Bundled {
    distribution: Distribution,
    kubernetes: Version,
    add_on: Component,
    release: Version,
}

static BUNDLED: &[Bundled] = include!(concat!(env!("OUT_DIR"), "/distributions.rs"));

/// RKE2 installs these only for those who choose them.
const OPTIONAL_IN_RKE2: [&str; 3] = ["calico", "cilium", "traefik"];

impl AddOn {
    /// The release that comes with the newest of these Kubernetes patches. `None` if the
    /// distribution does not bring the add-on with that minor, or the table lacks the minor.
    pub fn bundled_with(&self, distribution: Distribution, kubernetes: Range) -> Option<Version> {
        let up_to_it = Range { from: kubernetes.from.minor_start(), until: kubernetes.until };
        let rows = BUNDLED.iter().filter(|row| {
            (row.distribution, row.add_on) == (distribution, self.component)
                && up_to_it.contains(row.kubernetes)
        });
        rows.max_by_key(|row| row.kubernetes).map(|row| row.release)
    }

    /// Whether a cluster of this distribution has the add-on unless someone switched it off.
    pub fn is_default_in(&self, distribution: Distribution) -> bool {
        let is_optional =
            distribution == Distribution::Rke2 && OPTIONAL_IN_RKE2.contains(&self.component.name());
        self.is_ever_in(distribution) && !is_optional
    }

    pub fn is_ever_in(&self, distribution: Distribution) -> bool {
        BUNDLED.iter().any(|row| (row.distribution, row.add_on) == (distribution, self.component))
    }
}
