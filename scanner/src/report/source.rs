//! Where a text came from.

use std::fmt;

use daymark_shim::text::printable;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

/// Its names are printable.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    /// For an error about the settings, or about the scan as a whole.
    Nowhere,
    /// A file, or a pipe, by the name that the user knows.
    File(String),
    /// By its context in the kubeconfig.
    Cluster(String),
    /// The output of one render, by the overlay or release that it is of. Before a report is given
    /// out, whatever points here is moved to the file that the user edits.
    Rendered { name: String, position: usize },
    /// A Helm release, whose record was found in a file or in a cluster.
    Release { release: Release, stored_in: Box<Source> },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Release {
    pub namespace: String,
    pub name: String,
    pub revision: u64,
    /// Of its packed data, in the file.
    #[serde(skip)]
    pub line: usize,
    /// For a hook's manifest: the events that it runs on, such as `pre-delete`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hook: Option<Vec<String>>,
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = qualified(&self.namespace, &self.name);
        write!(f, "Helm release {name}, revision {}", self.revision)
    }
}

/// `shop/cart`, or `cart` without a namespace.
pub(super) fn qualified(namespace: &str, name: &str) -> String {
    if namespace.is_empty() { name.into() } else { format!("{namespace}/{name}") }
}

impl Source {
    pub fn of_file(name: &str) -> Self {
        Source::File(printable(name.into()))
    }

    /// The file that holds the text, or the release with the text.
    pub fn file(&self) -> Option<&str> {
        match self {
            Source::File(name) | Source::Rendered { name, .. } => Some(name),
            Source::Release { stored_in, .. } => stored_in.file(),
            Source::Nowhere | Source::Cluster(_) => None,
        }
    }

    /// The cluster that holds the text, or the release with the text.
    pub fn cluster(&self) -> Option<&str> {
        match self {
            Source::Cluster(name) => Some(name),
            Source::Release { stored_in, .. } => stored_in.cluster(),
            Source::Nowhere | Source::File(_) | Source::Rendered { .. } => None,
        }
    }

    pub fn release(&self) -> Option<&Release> {
        match self {
            Source::Release { release, .. } => Some(release),
            _ => None,
        }
    }

    /// The line that a user can open, given the line in the text that was parsed.
    pub(crate) fn line(&self, in_text: impl FnOnce() -> Option<usize>) -> Option<u32> {
        let line = match self {
            Source::File(_) | Source::Rendered { .. } => in_text(),
            Source::Release { release, stored_in } => stored_in.file().map(|_| release.line),
            Source::Nowhere | Source::Cluster(_) => None,
        };
        line.map(|line| line as u32)
    }

    /// `edge.yaml:16`, or `cluster prod`.
    pub fn at(&self, line: Option<u32>) -> String {
        match (self, line) {
            (Source::Nowhere, _) => String::new(),
            (Source::File(name), Some(line)) => format!("{name}:{line}"),
            (Source::File(name), None) | (Source::Rendered { name, .. }, _) => name.clone(),
            (Source::Cluster(name), _) => format!("cluster {name}"),
            (Source::Release { stored_in, .. }, _) => stored_in.at(line),
        }
    }

    /// Makes a message printable. In a release, the location alone would not say where it is.
    pub(super) fn introduce(&self, message: String) -> String {
        printable(match self.release() {
            Some(release) => format!("{release}: {message}"),
            None => message,
        })
    }
}

/// As the members `cluster`, `file` and `release`, for `#[serde(flatten)]`.
impl Serialize for Source {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut members = serializer.serialize_map(None)?;
        if let Some(cluster) = self.cluster() {
            members.serialize_entry("cluster", cluster)?;
        }
        if let Some(file) = self.file() {
            members.serialize_entry("file", file)?;
        }
        if let Some(release) = self.release() {
            members.serialize_entry("release", release)?;
        }
        members.end()
    }
}
