//! Kubernetes' API, as far as a scan needs it: the version, discovery, and lists in pages.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

use daymark_scanner::cluster::{Cluster, ListError, Page, Query, Selection};
use daymark_shim::kinds::Kind;
use daymark_shim::versions::Version;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::connection::{Connection, Failure, JSON};

const METADATA_ONLY: &str =
    "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
const MAX_EXPIRIES: usize = 5;

#[derive(Deserialize)]
struct RawPage<'t> {
    metadata: PageMetadata,
    // `Option` alone would also accept an answer that is no list.
    #[serde(borrow, deserialize_with = "Option::deserialize")]
    items: Option<Vec<&'t RawValue>>,
}

#[derive(Deserialize)]
struct PageMetadata {
    #[serde(default, rename = "continue")]
    token: String,
}

#[derive(Deserialize)]
struct Groups {
    groups: Vec<Group>,
}

#[derive(Deserialize)]
struct Group {
    name: String,
    /// The preferred one first.
    versions: Vec<GroupVersion>,
}

#[derive(Deserialize)]
struct GroupVersion {
    #[serde(rename = "groupVersion")]
    name: String,
}

#[derive(Deserialize)]
struct Resources {
    resources: Vec<Resource>,
}

#[derive(Deserialize)]
struct Resource {
    name: String,
    namespaced: bool,
}

pub struct Api {
    connection: Connection,
    pub version: String,
    /// The older minor that the server behaves as, under `--emulated-version`.
    pub emulated: Option<String>,
    groups: Vec<Group>,
    /// By `apiVersion`. Each is asked for when a kind of that version is first wanted.
    resources: HashMap<String, OnceLock<Result<Resources, Failure>>>,
}

impl Api {
    pub fn discover(connection: Connection) -> Result<Self, Failure> {
        let version: Value = get(&connection, "/version")?;
        let emulated = emulated_minor(&version);
        let version = version["gitVersion"].as_str().ok_or_else(not_kubernetes)?.into();
        let Groups { groups } = get(&connection, "/apis")?;
        let served = groups.iter().flat_map(|group| &group.versions).map(|version| &*version.name);
        let resources = served.chain(["v1"]).map(|name| (name.into(), OnceLock::new())).collect();
        Ok(Api { connection, version, emulated, groups, resources })
    }

    /// The `apiVersion` to read a kind through, and whether it is namespaced. Policies know the
    /// shape of their own versions best, and an alpha's objects are still better read than not.
    fn locate(&self, kind: &Kind) -> Result<Option<(&str, bool)>, Failure> {
        let group = self.groups.iter().filter(|group| group.name == kind.group);
        let served = group.flat_map(|group| &group.versions).map(|version| &*version.name);
        let mut versions: Vec<&str> = served.chain(kind.group.is_empty().then_some("v1")).collect();
        versions.sort_by_key(|version| {
            kind.api_versions.iter().position(|own| own == version).unwrap_or(usize::MAX)
        });
        for version in versions {
            let found =
                self.resources[version].get_or_init(|| get(&self.connection, &root(version)));
            let found = found.as_ref().map_err(Failure::clone)?;
            if let Some(resource) =
                found.resources.iter().find(|resource| resource.name == kind.resource)
            {
                return Ok(Some((version, resource.namespaced)));
            }
        }
        Ok(None)
    }

    fn list_pages<T: Default>(
        &self,
        query: Query,
        result: &mut T,
        mut add: impl FnMut(&mut T, &Page),
    ) -> Result<(), Failure> {
        let Some((version, namespaced)) = self.locate(query.kind)? else { return Ok(()) };
        let Some(url) = url(query, version, namespaced) else { return Ok(()) };
        let accept = if query.wants_only_metadata() { METADATA_ONLY } else { JSON };
        let (mut token, mut expiries) = (String::new(), 0);
        loop {
            let next = if token.is_empty() { token.clone() } else { parameter("continue", &token) };
            let answer = match self.connection.get(&format!("{url}{next}"), accept) {
                Err(Failure::Expired(offered)) if expiries < MAX_EXPIRIES => {
                    if offered.is_none() {
                        *result = T::default();
                    }
                    (token, expiries) = (offered.unwrap_or_default(), expiries + 1);
                    continue;
                }
                answer => answer?,
            };
            let RawPage { metadata, items } =
                serde_json::from_str(&answer).map_err(|_| not_kubernetes())?;
            let (text, items) = with_type(&items.unwrap_or_default(), query, version);
            drop(answer);
            add(result, &Page::new(&text, items));
            match metadata.token {
                last if last.is_empty() => return Ok(()),
                same if same == token => {
                    return Err(Failure::Other("the server repeats a page".into()));
                }
                next => token = next,
            }
        }
    }
}

impl Cluster for Api {
    fn list<T: Default>(
        &self,
        query: Query,
        result: &mut T,
        add: impl FnMut(&mut T, &Page),
    ) -> Result<(), ListError> {
        self.list_pages(query, result, add).map_err(|failure| match failure {
            Failure::Forbidden => ListError::Forbidden,
            other => ListError::Other(other.to_string()),
        })
    }
}

fn get<T: DeserializeOwned>(connection: &Connection, path: &str) -> Result<T, Failure> {
    serde_json::from_str(&connection.get(path, JSON)?).map_err(|_| not_kubernetes())
}

/// A server that emulates nothing gives its own minor here, and one before 1.33 gives none.
fn emulated_minor(version: &Value) -> Option<String> {
    let minor: u16 = version["emulationMinor"].as_str()?.trim_end_matches('+').parse().ok()?;
    let own = Version::parse(version["gitVersion"].as_str()?)?;
    (minor < own.minor).then(|| format!("{}.{minor}", own.major))
}

fn not_kubernetes() -> Failure {
    Failure::Other("the answer is not that of a Kubernetes API server".into())
}

fn root(version: &str) -> String {
    format!("/{}/{version}", if version.contains('/') { "apis" } else { "api" })
}

fn parameter(name: &str, value: &str) -> String {
    format!("&{name}={}", form_urlencoded::byte_serialize(value.as_bytes()).collect::<String>())
}

/// `None` if no object can match. One object is listed by its name too, so RBAC needs one verb.
fn url(query: Query, version: &str, is_namespaced: bool) -> Option<String> {
    let (mut scope, mut selectors) = (String::new(), String::new());
    if let Some(name) = query.secret_type() {
        selectors += &parameter("fieldSelector", &format!("type={name}"));
    }
    match query.selection {
        Selection::All | Selection::Metadata | Selection::SecretsOfType(_) => {}
        Selection::HelmReleases => {
            selectors += &parameter("labelSelector", "owner=helm,status=deployed")
        }
        Selection::HelmHistory => {
            selectors += &parameter("labelSelector", "owner=helm,status!=deployed")
        }
        Selection::Named { namespace, name } => {
            if is_namespaced {
                let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
                if namespace.is_empty() || !namespace.bytes().all(is_allowed) {
                    return None;
                }
                scope = format!("/namespaces/{namespace}");
            }
            let name = name.replace('\\', "\\\\").replace(',', "\\,").replace('=', "\\=");
            selectors += &parameter("fieldSelector", &format!("metadata.name={name}"));
        }
    }
    let (resource, limit) = (query.kind.resource, query.page_size());
    Some(format!("{}{scope}/{resource}?limit={limit}{selectors}", root(version)))
}

/// The items in one text, each with its range. A list's items lack their type, which policies
/// report at, and a Secret's metadata lacks the `type` that it was selected by.
fn with_type(items: &[&RawValue], query: Query, version: &str) -> (String, Vec<Range<usize>>) {
    let mut members = json!({"apiVersion": version, "kind": query.kind.name});
    if let Some(name) = query.secret_type() {
        members["type"] = name.into();
    }
    let (members, mut text) = (members.to_string(), String::new());
    let append = |item: &&RawValue| {
        let start = text.len();
        text.extend([item.get().strip_suffix('}').unwrap_or_default(), ",", &members[1..]]);
        start..text.len()
    };
    let ranges = items.iter().map(append).collect();
    (text, ranges)
}
