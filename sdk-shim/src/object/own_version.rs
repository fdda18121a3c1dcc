//! A management cluster holds objects that define other clusters, which have versions of their own.

use super::{Object, Origin};
use crate::kinds::Kind;
use crate::versions::Range;

/// Only its name and its group are used here.
const CONTROL_PLANE: Kind = Kind::file("controlplane.cluster.x-k8s.io", "KubeadmControlPlane");

impl Object<'_> {
    /// The Kubernetes version that this object's cluster runs, or is about to run. A file has
    /// none, because a scan asks what happens when that version is raised.
    #[inline(always)]
    pub(crate) fn own_version(&self) -> Option<Range> {
        if !self.is(&CONTROL_PLANE) || matches!(self.origin, Origin::File) {
            return None;
        }
        Range::parse(self.at("spec.version").text())
    }
}
