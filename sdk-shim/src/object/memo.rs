//! Answers about one object that are costly to find, kept for the next policy that asks.
//!
//! They are plain values, so that an object without any of them allocates nothing.

use std::sync::OnceLock;

use crate::view::{Document, Obstacle};

#[derive(Default)]
pub(crate) struct Memo {
    /// In a ConfigMap, the positions of the files that hold a component's configuration.
    pub configuration_files: OnceLock<Vec<usize>>,
    /// In a cluster definition, the configuration files that it writes to its nodes.
    pub node_files: OnceLock<Vec<Result<Document<'static>, Obstacle>>>,
    /// Whether the object configures one of Kubernetes' own components.
    pub configures_component: OnceLock<bool>,
    /// Whether those components are upgraded apart from the cluster.
    pub is_upgraded_apart: OnceLock<bool>,
}
