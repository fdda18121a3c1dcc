//! The object under check: its fields, its kind, and how it reached Daymark.

pub mod embedded;
mod memo;
mod own_version;
mod pod;

use std::borrow::Cow;

use crate::kinds::{self, Kind};
use crate::view::{Document, Field, json};

pub struct Object<'a> {
    root: Field<'a>,
    metadata: Field<'a>,
    api_version: &'a str,
    group: &'a str,
    kind: &'a str,
    pub(crate) kind_tag: u32,
    /// Nearly every policy on workloads starts here.
    pod_template: Field<'a>,
    pod_spec: Field<'a>,
    namespace: &'a str,
    origin: Origin<'a>,
    embedded: embedded::State,
    pub(crate) memo: memo::Memo,
}

#[derive(Clone, Copy)]
pub enum Origin<'a> {
    File,
    /// Read from a cluster, so its `apiVersion` is only the one that was asked for.
    Stored,
    /// Being written, at admission.
    Write(Write<'a>),
}

/// What admission knows of a write beyond the object.
#[derive(Clone, Copy)]
pub struct Write<'a> {
    pub user: &'a str,
    /// What the client sent, before the server converted it.
    pub api_version: &'a str,
    /// For an update, as JSON.
    pub old_object: Option<&'a str>,
}

impl<'a> Object<'a> {
    /// The type is given apart, since the items of a typed List and of a lookup carry none.
    pub fn new(root: Field<'a>, api_version: &'a str, kind: &'a str, origin: Origin<'a>) -> Self {
        let group = match (api_version.rsplit_once('/').map_or("", |(group, _)| group), kind) {
            ("extensions", "DaemonSet" | "Deployment" | "DeploymentRollback" | "ReplicaSet") => {
                "apps"
            }
            ("extensions", "Ingress" | "NetworkPolicy") => "networking.k8s.io",
            ("extensions", "PodSecurityPolicy") => "policy",
            (group, _) => group,
        };
        let metadata = root.get("metadata");
        let namespace = metadata.get("namespace").text();
        let pod_template = pod::find_template(root, group, kind);
        Object {
            root,
            metadata,
            api_version,
            group,
            kind,
            kind_tag: kinds::tag(kind),
            pod_template,
            pod_spec: pod::step(pod_template, "spec"),
            namespace,
            origin,
            embedded: embedded::State::default(),
            memo: memo::Memo::default(),
        }
    }

    /// A value that states its own type.
    pub fn typed(root: Field<'a>, origin: Origin<'a>) -> Option<Self> {
        if !root.is_map() {
            return None;
        }
        let (api_version, kind) = (root.get("apiVersion").str()?, root.get("kind").str()?);
        Some(Object::new(root, api_version, kind, origin))
    }

    /// Gives an object that names no namespace the one it goes into.
    pub fn or_in_namespace(mut self, namespace: &'a str) -> Self {
        if self.namespace.is_empty() {
            self.namespace = namespace;
        }
        self
    }

    pub fn root(&self) -> Field<'a> {
        self.root
    }

    #[inline(always)]
    pub fn get(&self, key: &str) -> Field<'a> {
        self.root.get(key)
    }

    /// See [`Field::at`].
    pub fn at(&self, path: &str) -> Field<'a> {
        self.root.at(path)
    }

    /// See [`Field::each`].
    pub fn each(&self, path: &str) -> Vec<Field<'a>> {
        self.root.each(path)
    }

    #[inline(always)]
    pub fn is(&self, kind: &Kind) -> bool {
        self.kind_tag == kind.tag && self.has_names_of(kind)
    }

    #[inline(never)]
    fn has_names_of(&self, kind: &Kind) -> bool {
        self.kind == kind.name && self.group == kind.group
    }

    pub fn kind(&self) -> &'a str {
        self.kind
    }

    /// For the old `extensions` group, the group that took the kind over.
    pub fn group(&self) -> &'a str {
        self.group
    }

    /// The version whose shape the fields have.
    pub fn api_version(&self) -> &'a str {
        self.api_version
    }

    /// The version that somebody chose: a file's own, or what the client sent before conversion.
    pub fn written_api_version(&self) -> Option<&'a str> {
        match self.origin {
            Origin::File => Some(self.api_version),
            Origin::Stored => None,
            Origin::Write(write) => Some(write.api_version),
        }
    }

    /// A file that was read from a cluster, and so has whichever version its reader asked for.
    pub fn is_export(&self) -> bool {
        matches!(self.origin, Origin::File) && self.metadata.get("uid").exists()
    }

    /// Whether a cluster holds the object already, so that a rule for new objects passes it by.
    pub fn is_in_cluster(&self) -> bool {
        match self.origin {
            Origin::File => self.is_export(),
            Origin::Stored => true,
            Origin::Write(write) => write.old_object.is_some(),
        }
    }

    /// The annotation of `kubectl apply`, and the version that it records.
    pub fn last_applied_api_version(&self) -> Option<(Field<'a>, Cow<'a, str>)> {
        let annotation = self.annotation("kubectl.kubernetes.io/last-applied-configuration");
        // kubectl writes the version first, which saves parsing a copy of the whole object.
        let version = match annotation.str()?.strip_prefix("{\"apiVersion\":\"") {
            Some(rest) => rest.split('"').next()?.into(),
            None => {
                let applied = json::parse_from_host(annotation.text()).ok()?;
                applied.root().get("apiVersion").str()?.to_owned().into()
            }
        };
        Some((annotation, version))
    }

    pub fn origin(&self) -> Origin<'a> {
        self.origin
    }

    /// Who is writing the object, at admission.
    pub fn writer(&self) -> Option<&'a str> {
        match self.origin {
            Origin::Write(write) => Some(write.user),
            _ => None,
        }
    }

    /// The object as it was before this update, at admission. It is parsed on each call.
    pub fn previous(&self) -> Option<Document<'a>> {
        match self.origin {
            Origin::Write(write) => json::parse_from_host(write.old_object?).ok(),
            _ => None,
        }
    }

    pub fn metadata(&self) -> Field<'a> {
        self.metadata
    }

    pub fn name(&self) -> &'a str {
        self.metadata.get("name").text()
    }

    /// Empty if the object has none.
    pub fn namespace(&self) -> &'a str {
        self.namespace
    }

    /// The namespace that the object is in once it is applied; `None` if its kind has none.
    ///
    /// `kubectl` puts an object that names none into `default`. Charts often give a cluster-scoped
    /// object a namespace, which the API server ignores. A component's configuration is
    /// never applied.
    pub fn home_namespace(&self) -> Option<&'a str> {
        let stated = Some(self.namespace).filter(|namespace| !namespace.is_empty());
        match self.origin {
            Origin::File if kinds::is_cluster_scoped(self.group, self.kind) => None,
            Origin::File if self.is_configuration() => stated,
            Origin::File => stated.or(Some("default")),
            Origin::Stored | Origin::Write(_) => stated,
        }
    }

    fn is_configuration(&self) -> bool {
        self.group.ends_with(".config.k8s.io")
            || matches!(self.group, "kubeadm.k8s.io" | "audit.k8s.io")
            || !self.metadata.exists()
    }

    pub fn label(&self, key: &str) -> Field<'a> {
        self.metadata.get("labels").get(key)
    }

    pub fn annotation(&self, key: &str) -> Field<'a> {
        self.metadata.get("annotations").get(key)
    }

    /// The owner reference of the controller that manages this object.
    pub fn controller(&self) -> Field<'a> {
        let owners = self.metadata.get("ownerReferences");
        owners.items().find(|owner| owner.get("controller").is_true()).unwrap_or(owners.missing())
    }

    pub fn path_of(&self, field: Field) -> String {
        field.route_from(self.root).to_string()
    }
}
