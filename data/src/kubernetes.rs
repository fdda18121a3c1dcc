//! The rows of the tables about Kubernetes itself. Each file's first lines explain its columns.

use serde::Deserialize;

use crate::{Table, Version};

macro_rules! tables {
    ($($name:literal $row:ident { $($(#[$attribute:meta])* $column:ident: $type:ty),+ $(,)? })+) => {$(
        #[derive(Clone, Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $row {
            $($(#[$attribute])* pub $column: $type),+
        }

        impl Table for $row {
            const NAME: &str = $name;
        }
    )+};
}

pub(crate) use tables;

tables! {
    "api-lifecycle" ApiVersion {
        group: String,
        version: String,
        kind: String,
        scope: Scope,
        introduced: Option<Version>,
        deprecated: Option<Version>,
        removed: Option<Version>,
        replacement: String,
        replacement_since: Option<Version>,
        basis: String,
    }
    "other-kinds" OtherKind { group: String, kind: String, version: String, scope: Scope }
    "config-versions" ConfigVersion {
        api_version: String,
        deprecated: Option<Version>,
        removed: Version,
        replacement: String,
    }
    "feature-gates" GateState {
        name: String,
        stage: String,
        from: Version,
        to: Option<Version>,
        default: bool,
        locked: bool,
        removed_in: Option<Version>,
        backported: String,
        opposite_default: String,
    }
    "flags-removed" RemovedFlag {
        component: String,
        flag: String,
        value: String,
        removed_in: Version,
        replacement: String,
    }
    "gated-fields" GatedField {
        kind: String,
        path: String,
        value: String,
        idle: String,
        gate: String,
        since: Version,
        default_on: Option<Version>,
    }
    "legacy-annotations" LegacyAnnotation {
        kind: String,
        annotation: String,
        deprecated: Option<Version>,
        ignored: Option<Version>,
        field: String,
        remedy: String,
    }
    "metrics-removed" RemovedMetric {
        metric: String,
        #[serde(rename = "type")]
        metric_type: String,
        deprecated_in: Option<Version>,
        hidden_in: Option<Version>,
        removed_in: Option<Version>,
        replacement: String,
        replacement_seen: Option<Version>,
        basis: String,
    }
    "releases" Minor {
        minor: Version,
        latest_patch: Version,
        released: String,
        end_of_life: String,
        patch_status: String,
    }
    "volume-plugins-migrated" MigratedPlugin {
        source: String,
        provisioner: String,
        driver: String,
        since: Version,
        locked: Version,
    }
    "volume-plugins-removed" RemovedPlugin {
        source: String,
        provisioner: String,
        deprecated: Version,
        removed: Version,
    }
    "witnessed" Witnessed {
        policy: String,
        fixture: String,
        affected: String,
        safe: String,
        note: String,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Scope {
    Namespaced,
    Cluster,
}

impl ApiVersion {
    /// `apps/v1`, or `v1` in the core group.
    pub fn api_version(&self) -> String {
        match &*self.group {
            "" => self.version.clone(),
            group => format!("{group}/{}", self.version),
        }
    }
}

impl GatedField {
    /// The paths that the row stands for, from the top of its kind.
    pub fn paths(&self) -> Vec<String> {
        let path = self.path.replace("<container>", "{containers,initContainers}[]");
        expand(path.trim_start_matches("<podSpec>.").trim_start_matches("<jobSpec>."))
    }
}

/// `a.{b,c}` is `a.b` and `a.c`.
fn expand(path: &str) -> Vec<String> {
    let Some((before, rest)) = path.split_once('{') else { return vec![path.into()] };
    let (choices, after) = rest.split_once('}').expect("a closing brace");
    choices.split(',').flat_map(|choice| expand(&[before, choice, after].concat())).collect()
}

/// The name of a kind in RBAC and webhook rules, where English gives it.
pub fn plural(kind: &str) -> String {
    let lower = kind.to_lowercase();
    match lower.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e']) => format!("{stem}ies"),
        _ if lower.ends_with("ss") || lower.ends_with("us") => format!("{lower}es"),
        _ if lower.ends_with('s') => lower,
        _ => format!("{lower}s"),
    }
}

/// Orders API versions as Kubernetes does: stable before beta before alpha, then by number.
pub fn maturity(version: &str) -> (bool, bool, &str) {
    let is_beta = version.contains("beta");
    let is_stable = !is_beta && !version.contains("alpha");
    (is_stable, is_beta, version)
}

/// The name of a kind's static in the shim: `CSIDriver` becomes `CSI_DRIVER`.
pub fn screaming_snake(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let lower = |index: usize| letters.get(index).is_some_and(char::is_ascii_lowercase);
    let mut snake = String::new();
    for (index, letter) in letters.iter().enumerate() {
        if index > 0 && letter.is_ascii_uppercase() && (lower(index - 1) || lower(index + 1)) {
            snake.push('_');
        }
        snake.push(letter.to_ascii_uppercase());
    }
    snake
}
