//! What a report lists. A scan of a large cluster can hold many findings that say the same, so
//! they share their text. All text here is printable, and on one line.

use std::fmt;
use std::sync::Arc;

use daymark_shim::diagnostic::Severity;
use daymark_shim::text::{and_list, printable};
use daymark_shim::versions::Version;
use daymark_shim::view::ReadError;
use serde::{Serialize, Serializer};

use super::source::{Source, qualified};
use crate::checking::identity;
use crate::checking::told_once::ToldOnce;
use crate::displayed;

/// All that is known of an object but its name, which is what replicas have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub source: Source,
    pub api_version: String,
    pub kind: String,
    pub namespace: String,
    /// The topmost controller.
    pub workload: Option<Workload>,
    pub managed_by: Option<Manager>,
    /// The overlays and releases that the object was rendered for.
    pub rendered_in: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Workload {
    pub kind: String,
    pub name: String,
}

/// Where the object's source is to be edited.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Manager {
    /// Such as `Helm release` or `Argo CD application`.
    pub kind: &'static str,
    pub name: String,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub site: Arc<Site>,
    pub name: Box<str>,
    pub line: Option<u32>,
}

impl Place {
    /// `Service shop/edge`
    pub fn object(&self) -> String {
        let name = if self.name.is_empty() { "(unnamed)" } else { &self.name };
        format!("{} {}", self.site.kind, qualified(&self.site.namespace, name))
    }

    pub fn location(&self) -> String {
        self.site.source.at(self.line)
    }

    /// `of Deployment cart, from Helm release shop`; empty for an object that stands alone.
    pub fn belongs_to(&self) -> String {
        let Site { source, workload, managed_by, .. } = &*self.site;
        let workload = workload.as_ref().map(|Workload { kind, name }| format!("of {kind} {name}"));
        let stored = source.release().map(|release| format!("stored in {release}"));
        let manager =
            managed_by.as_ref().map(|Manager { kind, name }| format!("from {kind} {name}"));
        let renders = match &self.site.rendered_in[..] {
            [] => None,
            [first, second, rest @ ..] if rest.len() > 1 => {
                Some(format!("in {first}, {second} and {} more", rest.len()))
            }
            few => Some(format!("in {}", and_list(few))),
        };
        workload.into_iter().chain(stored.or(manager)).chain(renders).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn order(&self) -> impl Ord {
        let Site { source, namespace, kind, .. } = &*self.site;
        (source.cluster(), source.file(), self.line, namespace, kind, &self.name)
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Object<'a> {
            api_version: &'a str,
            kind: &'a str,
            namespace: &'a str,
            name: &'a str,
        }

        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Members<'a> {
            #[serde(flatten)]
            source: &'a Source,
            #[serde(skip_serializing_if = "Option::is_none")]
            line: Option<u32>,
            object: Object<'a>,
            #[serde(skip_serializing_if = "Option::is_none")]
            workload: &'a Option<Workload>,
            #[serde(skip_serializing_if = "Option::is_none")]
            managed_by: &'a Option<Manager>,
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            rendered_in: &'a [String],
        }

        let Site { source, api_version, kind, namespace, workload, managed_by, rendered_in } =
            &*self.site;
        let object = Object { api_version, kind, namespace, name: &self.name };
        Members { source, line: self.line, object, workload, managed_by, rendered_in }
            .serialize(serializer)
    }
}

/// What is wrong, whichever object has it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cause {
    pub policy: &'static str,
    #[serde(serialize_with = "displayed")]
    pub severity: Severity,
    pub path: String,
    pub message: String,
    pub remedy: String,
    pub affects: String,
    /// With these the object can stay as it is; empty if no patch helps.
    pub safe_patches: Vec<Patch>,
    #[serde(skip)]
    pub excerpt: Option<Excerpt>,
    /// Stands for the offending value and the container, or the like, that holds it.
    #[serde(skip)]
    pub(crate) evidence: u64,
    #[serde(skip)]
    pub(crate) told_once: Option<ToldOnce>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Patch {
    pub component: &'static str,
    #[serde(serialize_with = "displayed")]
    pub version: Version,
}

/// A source line that is known to hold nothing secret.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Excerpt {
    pub text: String,
    pub marked: std::ops::Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub cause: Arc<Cause>,
    pub place: Place,
}

impl Finding {
    /// The same for as long as the object keeps its name and the offending value, wherever it moves.
    pub fn fingerprint(&self) -> String {
        self.fingerprint_in(&self.place.site.namespace)
    }

    /// Its own fingerprint, and the one that it would have if its namespace were written the other
    /// way: an object that names none is in `default`.
    pub fn equivalent_fingerprints(&self) -> impl Iterator<Item = String> {
        let other = match &*self.place.site.namespace {
            "" => Some("default"),
            "default" => Some(""),
            _ => None,
        };
        [self.fingerprint()].into_iter().chain(other.map(|other| self.fingerprint_in(other)))
    }

    fn fingerprint_in(&self, namespace: &str) -> String {
        let Site { source, kind, workload, .. } = &*self.place.site;
        // A controller names each new Pod differently.
        let replica = workload.as_ref().filter(|_| matches!(&**kind, "Pod" | "ReplicaSet" | "Job"));
        let name = replica.map_or(&*self.place.name, |workload| &workload.name);
        let cluster = source.cluster().unwrap_or_default();
        let words = [self.cause.policy, cluster, kind, namespace, name];
        format!("{:016x}", identity::mix(self.cause.evidence, words))
    }
}

impl Serialize for Finding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Flat<'a> {
            #[serde(flatten)]
            cause: &'a Cause,
            #[serde(flatten)]
            place: &'a Place,
            fingerprint: String,
        }
        Flat { cause: &self.cause, place: &self.place, fingerprint: self.fingerprint() }
            .serialize(serializer)
    }
}

/// Checks of one file or cluster that stay open for one reason.
#[derive(Clone, Debug, Serialize)]
pub struct Undecided {
    pub policy: &'static str,
    pub reason: Box<str>,
    pub count: usize,
    /// Any ordinary object would cause that lookup, so the check does not stand in the way of a go.
    pub routine: bool,
    /// The first of the objects.
    #[serde(flatten)]
    pub place: Place,
}

/// A finding that its object's annotation sets aside.
#[derive(Clone, Debug, Serialize)]
pub struct Waived {
    pub policy: &'static str,
    #[serde(serialize_with = "displayed")]
    pub severity: Severity,
    pub path: String,
    #[serde(flatten)]
    pub place: Place,
}

/// A file or a folder that was not checked, and does not count.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct LeftOut {
    pub file: String,
    pub reason: String,
}

impl LeftOut {
    pub fn new(file: &str, reason: impl Into<String>) -> Self {
        LeftOut { file: printable(file.into()), reason: printable(reason.into()) }
    }
}

/// An error, which is input that could not be read, or a warning about a slip that loses nothing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Problem {
    #[serde(flatten)]
    pub source: Box<Source>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    pub message: String,
}

impl Problem {
    pub fn new(source: &Source, line: Option<usize>, message: impl Into<String>) -> Self {
        let message = source.introduce(message.into());
        Problem { source: source.clone().into(), line: source.line(|| line), message }
    }

    pub fn unreadable(source: &Source, error: ReadError) -> Self {
        Problem::new(source, Some(error.line), error.cause)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.source.at(self.line) {
            location if location.is_empty() => f.write_str(&self.message),
            location => write!(f, "{location}: {}", self.message),
        }
    }
}

impl std::error::Error for Problem {}

/// By their places, and then in an order that does not depend on how the work was shared out.
pub(crate) fn sort(findings: &mut [Finding]) {
    fn order(finding: &Finding) -> impl Ord {
        let cause = &finding.cause;
        (finding.place.order(), cause.policy, cause.path.len(), &cause.path, &cause.message)
    }
    findings.sort_unstable_by(|left, right| order(left).cmp(&order(right)));
}
