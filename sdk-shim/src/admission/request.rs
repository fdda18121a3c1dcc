use std::borrow::Cow;

use crate::object::{Object, Origin, Write};
use crate::view::Field;

/// The parts of an AdmissionRequest that Daymark reads.
pub(super) struct Request<'a> {
    root: Field<'a>,
    api_version: Cow<'a, str>,
    written_api_version: Cow<'a, str>,
    kind: &'a str,
    pub operation: &'a str,
    pub user: &'a str,
}

impl<'a> Request<'a> {
    /// `None` if the request does not say what it is about.
    pub fn new(root: Field<'a>) -> Option<Self> {
        let kind = root.get("kind");
        Some(Request {
            root,
            api_version: api_version(kind)?,
            written_api_version: api_version(root.get("requestKind").or(kind))?,
            kind: kind.get("kind").str()?,
            operation: root.get("operation").str()?,
            user: root.at("userInfo.username").text(),
        })
    }

    /// The audit scanner replays stored objects, and is known by how it fills the request in.
    pub fn is_audit(&self) -> bool {
        self.operation == "CREATE"
            && self.user.is_empty()
            && self.root.at("resource.resource").is(self.kind)
    }

    pub fn is_for_subresource(&self) -> bool {
        !self.root.get("subResource").is_empty()
    }

    pub fn object(&self) -> Option<Object<'_>> {
        let old_object = self.root.get("oldObject").str().filter(|&json| json != "null");
        self.object_from(self.root.get("object"), old_object)
    }

    /// The old object as if this write had created it, to compare their findings.
    pub fn old_object<'o>(&'o self, root: Field<'o>) -> Option<Object<'o>> {
        self.object_from(root, None)
    }

    fn object_from<'o>(
        &'o self,
        root: Field<'o>,
        old_object: Option<&'o str>,
    ) -> Option<Object<'o>> {
        let write = Write { user: self.user, api_version: &self.written_api_version, old_object };
        let origin = if self.is_audit() { Origin::Stored } else { Origin::Write(write) };
        let namespace = self.root.get("namespace").text();
        root.is_map().then(|| {
            Object::new(root, &self.api_version, self.kind, origin).or_in_namespace(namespace)
        })
    }
}

fn api_version(kind: Field<'_>) -> Option<Cow<'_, str>> {
    let version = kind.get("version").str()?;
    Some(match kind.get("group").text() {
        "" => version.into(),
        group => [group, "/", version].concat().into(),
    })
}
