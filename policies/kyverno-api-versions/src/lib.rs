use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "kyverno-api-versions",
    summary: "Kyverno deprecates, or no longer serves, the object's apiVersion",
    severity: Severity::Breaking,
    affects: affected!("kyverno": "1.11"..),
    watches: kinds::all![ONCE_V2ALPHA1, &[&UPDATE_REQUEST, &CONTEXT_ENTRY], WITH_CEL],
    check,
    ..Policy::DEFAULTS
};

const KYVERNO: Component = Component::named("kyverno");

const fn classic(name: &'static str, resource: &'static str) -> Kind {
    Kind::custom("kyverno.io", name, resource, &["kyverno.io/v2"])
}

const fn with_cel(name: &'static str, resource: &'static str) -> Kind {
    Kind::custom("policies.kyverno.io", name, resource, &["policies.kyverno.io/v1"])
}

const ONCE_V2ALPHA1: &[&Kind] = &[
    &classic("PolicyException", "policyexceptions"),
    &classic("CleanupPolicy", "cleanuppolicies"),
    &classic("ClusterCleanupPolicy", "clustercleanuppolicies"),
];
const WITH_CEL: &[&Kind] = &[
    &with_cel("PolicyException", "policyexceptions"),
    &with_cel("ValidatingPolicy", "validatingpolicies"),
    &with_cel("ImageValidatingPolicy", "imagevalidatingpolicies"),
    &with_cel("MutatingPolicy", "mutatingpolicies"),
    &with_cel("GeneratingPolicy", "generatingpolicies"),
    &with_cel("DeletingPolicy", "deletingpolicies"),
];
static CONTEXT_ENTRY: Kind = classic("GlobalContextEntry", "globalcontextentries");
/// Kyverno writes these all the time, and must never wait for a webhook to do so.
static UPDATE_REQUEST: Kind = Kind::file("kyverno.io", "UpdateRequest");

struct Retired {
    kinds: &'static [&'static Kind],
    api_version: &'static str,
    deprecated: Version,
    removed: Option<Version>,
    remedy: &'static str,
}

static RETIRED: [Retired; 5] = [
    Retired {
        kinds: ONCE_V2ALPHA1,
        api_version: "kyverno.io/v2alpha1",
        deprecated: Version::of("1.11"),
        removed: Some(Version::of("1.12")),
        remedy: "use kyverno.io/v2, or v2beta1 while 1.11 runs",
    },
    Retired {
        kinds: ONCE_V2ALPHA1,
        api_version: "kyverno.io/v2beta1",
        deprecated: Version::of("1.13"),
        removed: None,
        remedy: "use kyverno.io/v2",
    },
    Retired {
        kinds: &[&UPDATE_REQUEST],
        api_version: "kyverno.io/v1beta1",
        deprecated: Version::of("1.13"),
        removed: Some(Version::of("1.16")),
        remedy: "use kyverno.io/v2",
    },
    Retired {
        kinds: &[&CONTEXT_ENTRY],
        api_version: "kyverno.io/v2alpha1",
        deprecated: Version::of("1.17"),
        removed: None,
        remedy: "use kyverno.io/v2 once 1.17 runs",
    },
    Retired {
        kinds: WITH_CEL,
        api_version: "policies.kyverno.io/v1alpha1",
        deprecated: Version::of("1.17"),
        removed: None,
        remedy: "use policies.kyverno.io/v1 once 1.17 runs",
    },
];

fn check(object: &Object, report: &mut Reporter) {
    let find = |api_version: &str| {
        RETIRED
            .iter()
            .find(|it| it.api_version == api_version && it.kinds.iter().any(|kind| object.is(kind)))
    };
    if let Some(retired) = object.written_api_version().and_then(find) {
        return retired.report(object.get("apiVersion"), "", Severity::Breaking, report);
    }
    if object.written_api_version().is_some() && !object.is_export() {
        return;
    }

    if let Some((annotation, version)) = object.last_applied_api_version()
        && let Some(retired) = find(&version)
    {
        return retired.report(annotation, LAST_WRITTEN, Severity::Notice, report);
    }
    for writer in object.metadata().get("managedFields").items() {
        let version = writer.get("apiVersion");
        // Kyverno writes the status itself, so the writer of a subresource does not count.
        if let Some(retired) = find(version.text())
            && writer.get("subresource").is_empty()
        {
            return retired.report(version, LAST_WRITTEN, Severity::Notice, report);
        }
    }
}

const LAST_WRITTEN: &str = "the object was last written as ";

impl Retired {
    fn report(&self, field: Field, prefix: &str, limit: Severity, report: &mut Reporter) {
        let is_reached = |since: &Version| report.reaches(&Affects::since(KYVERNO, *since));
        let (since, state, severity) = match self.removed.filter(is_reached) {
            Some(removed) => (removed, "is not served", Severity::Breaking),
            None => (self.deprecated, "is deprecated", Severity::Notice),
        };
        let which = if prefix.is_empty() { "" } else { ", which" };
        report
            .at(
                field,
                format!("{prefix}{}{which} {state} from Kyverno {since:#}", self.api_version),
            )
            .about(self.api_version)
            .remedy(self.remedy)
            .at_most(severity.min(limit))
            .since(KYVERNO, since);
    }
}
