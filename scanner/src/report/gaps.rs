//! What may matter to the upgrade, and was not seen. A scan with a gap never says go.

use daymark_shim::view::Obstacle;
use serde::{Serialize, Serializer};

use crate::report::source::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GapKind {
    Chart,
    Kustomization,
    GitOpsSource,
    /// A chart or a path that some other tool installs, whose objects Daymark never follows.
    OtherToolsChart,
    OtherToolsSource,
    ChartDefaults,
    Remote,
    Plugin,
    Template,
    Terraform,
    ClusterDefinition,
    Encrypted,
    NotCheckedOut,
    NotText,
    GitIndex,
    OtherDocument,
    UnknownType,
    Secrets,
    AddOnRelease,
    AddOnData,
    /// A check needed the value of a field.
    Field(Obstacle),
}

impl GapKind {
    /// For the JSON report.
    pub fn id(self) -> &'static str {
        self.id_and_remedy().0
    }

    /// What would close the gap.
    pub fn remedy(self) -> &'static str {
        self.id_and_remedy().1
    }

    fn id_and_remedy(self) -> (&'static str, &'static str) {
        match self {
            GapKind::Chart | GapKind::OtherToolsChart => {
                ("chart", "scan the output of helm template, or the cluster that runs the release")
            }
            GapKind::Kustomization => ("kustomization", "scan the output of kustomize build"),
            GapKind::GitOpsSource | GapKind::OtherToolsSource => {
                ("gitops-source", "scan what that path renders to, or the cluster that runs it")
            }
            GapKind::ChartDefaults => {
                ("chart", "give it values with the setting render, or leave it out with --exclude")
            }
            GapKind::Remote => ("remote", "scan with --fetch, or scan the cluster that runs it"),
            GapKind::Plugin => ("plugin", "scan the output of your own kustomize build"),
            GapKind::Template => ("template", "render it, and scan the output"),
            GapKind::Terraform => (
                "terraform",
                "scan the cluster that it manages, or leave it out with --exclude if it manages none",
            ),
            GapKind::ClusterDefinition => (
                "cluster-definition",
                "scan the cluster that it defines, and check by hand what that cluster's Pods do not show",
            ),
            GapKind::Encrypted => {
                ("encrypted", "scan a decrypted copy, or leave it out with --exclude")
            }
            GapKind::NotCheckedOut => (
                "not-checked-out",
                "fetch the content and scan again, or leave it out with --exclude",
            ),
            GapKind::NotText => ("not-text", "save it as UTF-8, or leave it out with --exclude"),
            GapKind::GitIndex => ("git-index", "name the ignored paths that hold manifests"),
            GapKind::OtherDocument => {
                ("other-document", "give it an apiVersion and a kind, or move it to another file")
            }
            GapKind::UnknownType => ("unknown-type", "correct the apiVersion or the kind"),
            GapKind::Secrets => ("secrets", "scan without --no-secrets"),
            GapKind::AddOnRelease => (
                "add-on-release",
                "state it with --component NAME=CURRENT.. or NAME=CURRENT..TARGET",
            ),
            GapKind::AddOnData => {
                ("add-on-data", "read upstream's notes on it, or scan with a newer Daymark")
            }
            GapKind::Field(Obstacle::WrongType) => {
                ("wrong-type", "give the field the type that its schema asks for")
            }
            GapKind::Field(Obstacle::Placeholder) => {
                ("placeholder", "scan the manifests with their values filled in")
            }
            GapKind::Field(Obstacle::Malformed) => {
                ("embedded-text", "mend the text inside the field, or scan its rendered form")
            }
            GapKind::Field(Obstacle::PastTheLimit) => {
                ("limit", "split the object, or check the rest of it by hand")
            }
            GapKind::Field(Obstacle::Elsewhere) => {
                ("value-elsewhere", "scan that content too, or check it by hand")
            }
        }
    }
}

/// The gaps of one kind in one file or cluster, told by the first of them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    pub kind: GapKind,
    pub source: Source,
    pub line: Option<u32>,
    /// Printable.
    pub reason: String,
    pub count: usize,
}

impl Gap {
    pub fn new(
        kind: GapKind,
        source: &Source,
        line: Option<usize>,
        reason: impl Into<String>,
    ) -> Self {
        let reason = source.introduce(reason.into());
        Gap { kind, source: source.clone(), line: source.line(|| line), reason, count: 1 }
    }

    pub fn location(&self) -> String {
        match self.source {
            Source::Nowhere => "the settings".into(),
            _ => self.source.at(self.line),
        }
    }
}

/// Leaves one entry for each kind of gap in each file or cluster.
pub fn merge_alike(gaps: &mut Vec<Gap>) {
    gaps.sort();
    gaps.dedup_by(|later, first| {
        let is_alike = later.kind == first.kind && later.source == first.source;
        if is_alike {
            first.count += later.count;
        }
        is_alike
    });
}

impl Serialize for Gap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Members<'a> {
            kind: &'a str,
            reason: &'a str,
            remedy: &'a str,
            count: usize,
            #[serde(flatten)]
            source: &'a Source,
            #[serde(skip_serializing_if = "Option::is_none")]
            line: Option<u32>,
        }
        let Gap { kind, source, line, reason, count } = self;
        let (line, count) = (*line, *count);
        Members { kind: kind.id(), reason, remedy: kind.remedy(), count, source, line }
            .serialize(serializer)
    }
}
