use daymark_shim::kinds::ApiVersion;
use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "removed-api-version",
    summary: "The API server no longer serves the object's apiVersion",
    severity: Severity::Breaking,
    watches: kinds::WITH_RETIRING_VERSIONS,
    check,
    ..Policy::DEFAULTS
};

fn check(object: &Object, report: &mut Reporter) {
    let Some(kind) = POLICY.watches.iter().find(|kind| object.is(kind)) else { return };
    let written = object.written_api_version();
    let own = written.unwrap_or(object.api_version());
    if let Some(retired) = Retired::find(kind, own, report)
        && (written.is_some() || (retired.is_removed && retired.strands_objects()))
    {
        return retired.report(object.get("apiVersion"), "", Severity::Breaking, report);
    }

    // What is recorded about earlier writes may be stale, so it gives only notices, and one for
    // each old version.
    let mut seen = Vec::new();
    let mut hint = |field: Field, name: &str, prefix: &str| {
        if let Some(retired) = Retired::find(kind, name, report)
            && !seen.contains(&retired.version.name)
        {
            seen.push(retired.version.name);
            retired.report(field, prefix, Severity::Notice, report);
        }
    };
    if let Some((annotation, version)) = object.last_applied_api_version() {
        hint(annotation, &version, "the object was last applied as ");
    }
    for entry in object.metadata().get("managedFields").items() {
        let version = entry.get("apiVersion");
        if Retired::is_listed(kind, version.text()) {
            hint(version, version.text(), &format!("{} last wrote it as ", entry.get("manager")));
        }
    }
}

/// An API version that the upgrade finds deprecated or removed.
struct Retired {
    kind: &'static Kind,
    version: &'static ApiVersion,
    since: Version,
    is_removed: bool,
}

impl Retired {
    fn row(kind: &'static Kind, name: &str) -> Option<(&'static ApiVersion, Version)> {
        let version = kind.history.iter().find(|version| version.name == name)?;
        Some((version, version.removed?))
    }

    fn is_listed(kind: &'static Kind, name: &str) -> bool {
        Retired::row(kind, name).is_some()
    }

    fn find(kind: &'static Kind, name: &str, report: &Reporter) -> Option<Self> {
        let (version, removed) = Retired::row(kind, name)?;
        let reached =
            |since: &Version| report.reaches(&Affects::since(Component::Apiserver, *since));
        let since = if reached(&removed) { removed } else { version.deprecated.filter(reached)? };
        Some(Retired { kind, version, since, is_removed: since == removed })
    }

    fn successors(&self) -> impl DoubleEndedIterator<Item = &'static ApiVersion> {
        let position =
            self.kind.history.iter().position(|version| version.name == self.version.name);
        self.kind.history[..position.unwrap_or(0)].iter()
    }

    /// No release serves both it and a successor, so stored objects cannot be converted.
    fn strands_objects(&self) -> bool {
        self.successors().all(|successor| successor.introduced >= self.version.removed)
    }

    fn report(&self, field: Field, prefix: &str, limit: Severity, report: &mut Reporter) {
        let (name, since) = (self.version.name, self.since);
        let (state, severity) =
            match (self.is_removed, self.version.scheduled, self.version.removed) {
                (true, false, _) => (format!("is not served from {since:#}"), Severity::Breaking),
                (true, true, _) => (format!("is due for removal in {since:#}"), Severity::Risk),
                (false, _, removed) => (
                    format!("is deprecated, and is removed in {:#}", removed.unwrap_or(since)),
                    Severity::Notice,
                ),
            };
        let which = if prefix.is_empty() { "" } else { ", which" };
        let remedy = self.remedy(prefix.is_empty(), report);
        report
            .at(field, format!("{prefix}{name}{which} {state}"))
            .about(name)
            .remedy(remedy)
            .at_most(severity.min(limit))
            .since(Component::Apiserver, since);
    }

    fn remedy(&self, in_object: bool, report: &Reporter) -> String {
        let target = report.target();
        let Some(next) = self.successors().find(|version| version.is_served_by(target)) else {
            return self.remedy_without_successor(target);
        };
        let verb = match (in_object, self.is_removed && self.strands_objects()) {
            (false, _) => "change its manifest to",
            (true, true) => "delete it before the upgrade, and recreate it as",
            (true, false) => "use",
        };
        match next.introduced.filter(|&since| report.upgrade().today() < since) {
            Some(since) => format!("{verb} {} (served from {since:#})", next.name),
            None => format!("{verb} {}", next.name),
        }
    }

    /// What is left to do when the target serves no later version of the kind.
    fn remedy_without_successor(&self, target: Version) -> String {
        let later = self.successors().rfind(|version| version.introduced > Some(target));
        if let Some(successor) = later
            && let Some(since) = successor.introduced
        {
            format!("move to {} once the cluster runs {since:#}", successor.name)
        } else if self.kind.name == "PodSecurityPolicy" {
            "move to Pod Security Admission or a policy engine".into()
        } else if self.version.scheduled {
            "there is no successor yet, so check the release notes before that upgrade".into()
        } else {
            "the kind has no successor, so delete the object".into()
        }
    }
}
