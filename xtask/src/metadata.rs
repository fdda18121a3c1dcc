//! Kubewarden's metadata for a module, from the declarations of the policies in it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use daymark_bundle::POLICIES;
use daymark_shim::finding::Severity;
use daymark_shim::kinds::{Kind, Watch};
use daymark_shim::lookups::Read;
use daymark_shim::policy::Policy;
use serde_json::{Value, json};

use crate::{files, readme};

pub const BUNDLE: &str = "bundle";

pub struct Module {
    pub name: &'static str,
    pub policies: &'static [&'static Policy],
}

impl Module {
    /// The bundle, then each policy's own.
    pub fn all() -> Vec<Module> {
        let singles = POLICIES.chunks(1).map(|policies| Module { name: policies[0].id, policies });
        [Module { name: BUNDLE, policies: POLICIES }].into_iter().chain(singles).collect()
    }

    pub fn description(&self) -> &'static str {
        match self.name {
            BUNDLE => "Finds the objects that an upgrade of Kubernetes or its add-ons will break",
            _ => self.policies[0].summary,
        }
    }

    pub fn usage(&self) -> Result<String> {
        match self.name {
            BUNDLE => files::read("policies/bundle/README.md"),
            _ => files::read(readme::path(self.policies[0])),
        }
    }

    pub fn watches(&self) -> impl Iterator<Item = &'static Kind> {
        let all = self.policies.iter().flat_map(|policy| policy.watches.iter().copied());
        all.filter(|kind| kind.watch != Watch::FilesOnly)
    }

    pub fn reads(&self) -> impl Iterator<Item = &'static Read> {
        self.policies.iter().flat_map(|policy| policy.reads.iter().copied())
    }

    /// One rule for each group and version.
    pub fn rules(&self) -> Vec<Value> {
        let mut resources: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for kind in self.watches() {
            let version = match kind.watch {
                Watch::Concrete => kind.api_versions[0].rsplit('/').next().unwrap_or_default(),
                _ => "*",
            };
            resources.entry((kind.group, version)).or_default().insert(kind.resource);
        }
        let rules = resources.into_iter().map(|((group, version), resources)| {
            json!({
                "apiGroups": [group],
                "apiVersions": [version],
                "resources": resources,
                "operations": ["CREATE", "UPDATE"],
            })
        });
        rules.collect()
    }

    pub fn context_aware_resources(&self) -> Vec<Value> {
        let versions =
            |kind: &'static Kind| kind.api_versions.iter().map(|version| (version, kind.name));
        let grants: BTreeSet<_> = self.reads().flat_map(|read| versions(read.kind)).collect();
        grants
            .into_iter()
            .map(|(version, kind)| json!({"apiVersion": version, "kind": kind}))
            .collect()
    }

    pub fn metadata(&self) -> Result<Value> {
        // A list is preceded by a get.
        let operations = self.reads().flat_map(|read| [Read::GET, read.operation]);
        let capabilities: BTreeSet<_> =
            operations.map(|name| format!("kubernetes/{name}")).collect();
        let severity = match self.policies.iter().map(|policy| policy.severity).max() {
            Some(Severity::Breaking) => "high",
            Some(Severity::Risk) => "medium",
            _ => "info",
        };
        Ok(json!({
            "protocolVersion": "v1",
            "rules": self.rules(),
            "mutating": false,
            "backgroundAudit": true,
            "executionMode": "kubewarden-wapc",
            "policyType": "kubernetes",
            "contextAwareResources": self.context_aware_resources(),
            "hostCapabilities": capabilities,
            "annotations": {
                "io.kubewarden.policy.title": format!("daymark-{}", self.name),
                "io.kubewarden.policy.version": env!("CARGO_PKG_VERSION"),
                "io.kubewarden.policy.description": self.description(),
                "io.kubewarden.policy.author": "The Daymark authors",
                "io.kubewarden.policy.license": env!("CARGO_PKG_LICENSE"),
                "io.kubewarden.policy.category": "Upgrade readiness",
                "io.kubewarden.policy.severity": severity,
                "io.kubewarden.policy.usage": self.usage()?,
            },
        }))
    }
}
