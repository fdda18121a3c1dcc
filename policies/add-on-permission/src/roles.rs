//! The roles that are bound to a workload's ServiceAccount.

use daymark_add_ons::recognition;
use daymark_shim::lookups::Stored;
use daymark_shim::prelude::*;
use rbac::Subject;

const FIELDS: &[&str] =
    &["rules", "aggregationRule", "metadata.labels", "metadata.ownerReferences"];

pub static CLUSTER_ROLE: Read = Read::named(&kinds::CLUSTER_ROLE, FIELDS);
pub static ROLE: Read = Read::named(&kinds::ROLE, FIELDS);

pub struct Roles {
    /// Those whose bindings name the account come first.
    all: Vec<Stored>,
    /// A chart, or upstream's manifest for the release, holds them, and its upgrade replaces them.
    pub come_with_the_release: bool,
}

impl Roles {
    /// `None` where the input does not show all that the account may do, or it may do anything.
    pub fn of(workload: &Object, release: Option<Version>, report: &mut Reporter) -> Option<Self> {
        let name = workload.pod_spec().get("serviceAccountName").str().unwrap_or("default");
        let account = Subject::ServiceAccount { namespace: workload.namespace(), name };
        let listings =
            [&rbac::CLUSTER_ROLE_BINDINGS, &rbac::ROLE_BINDINGS].map(|read| report.list(read));
        let bindings = listings.iter().flatten().flat_map(|listing| listing.objects());

        let (mut own, mut of_groups) = (Vec::new(), Vec::new());
        for binding in bindings {
            let is_own = names_account(&binding, workload.namespace(), name);
            if is_own || rbac::binds(&binding, account) {
                let roles = if is_own { &mut own } else { &mut of_groups };
                roles.extend(bound_role(&binding, report)?);
            }
        }
        if own.is_empty() {
            return None;
        }
        report.settle();
        let come_with_the_release = own.iter().any(|role| comes_with(release, &role.object()));
        own.extend(of_groups);
        Some(Roles { all: own, come_with_the_release })
    }

    /// `resource` is `group/resource`. A namespaced role counts, since the add-on may watch one namespace.
    pub fn allow(&self, resource: &str, verb: &str) -> bool {
        let (group, resource) = resource.split_once('/').unwrap_or_default();
        self.all.iter().any(|role| rbac::grants(&role.object(), group, resource, verb))
    }

    /// The role that the user is most likely to edit.
    pub fn names(&self) -> String {
        let role = self.all[0].object();
        format!("{} {}", role.kind(), Clipped(role.name()))
    }
}

/// Manifests often leave a namespace to Kustomize or `kubectl -n`, so a missing one matches any.
fn names_account(binding: &Object, namespace: &str, name: &str) -> bool {
    binding.get("subjects").items().any(|subject| {
        let stated = subject.get("namespace").str().unwrap_or(binding.namespace());
        let may_be_same = stated == namespace || stated.is_empty() || namespace.is_empty();
        subject.get("kind").is("ServiceAccount") && subject.get("name").is(name) && may_be_same
    })
}

/// The outer `None` means that nothing can be said against the account.
fn bound_role(binding: &Object, report: &mut Reporter) -> Option<Option<Stored>> {
    let name = binding.at("roleRef.name").text();
    // Files do not hold Kubernetes' own roles, and these two sorts grant nothing that an add-on gains.
    if name.starts_with("system:auth-") || name == "extension-apiserver-authentication-reader" {
        return Some(None);
    }
    let answer = match binding.at("roleRef.kind").text() {
        "ClusterRole" if name == "cluster-admin" => return None,
        "ClusterRole" => report.get_in(&CLUSTER_ROLE, "", name),
        _ => report.get_in(&ROLE, binding.namespace(), name),
    };
    match answer {
        Answer::Found(role) if is_unfilled(&role.object()) => None,
        Answer::Found(role) => Some(Some(role)),
        Answer::Absent => Some(None),
        Answer::CannotTell => None,
    }
}

/// In a file, an aggregated role does not have its rules yet.
fn is_unfilled(role: &Object) -> bool {
    role.get("aggregationRule").exists() && role.get("rules").is_empty()
}

fn comes_with(release: Option<Version>, role: &Object) -> bool {
    let labelled = Version::leading(recognition::literal(role.label("app.kubernetes.io/version")));
    let is_of_same_minor =
        labelled.zip(release).is_some_and(|(a, b)| a.minor_start() == b.minor_start());
    is_of_same_minor || recognition::is_generated(role)
}
