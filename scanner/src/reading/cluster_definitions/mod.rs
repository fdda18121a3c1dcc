//! Files that say how a cluster's components are started, and are no Kubernetes manifests.

use std::path::Path;

use daymark_shim::object::Object;
use daymark_shim::view::Field;

/// Whether a file of this name is no YAML, and may hold components' settings. It needs no more than the name.
pub fn may_need_conversion(_path: &Path) -> bool {
    false
}

/// The file as a manifest, with each setting on the line where the file has it. `None` if it holds none.
pub fn to_manifest(_path: &Path, _text: &str) -> Option<String> {
    None
}

/// The `apiVersion` and `kind` under which the policies read a YAML map that states none.
pub fn type_of(_document: Field) -> Option<(&'static str, &'static str)> {
    None
}

/// The reason for a gap, if the object defines a cluster in a way that no policy reads.
pub fn gap_behind(_object: &Object) -> Option<String> {
    None
}
