//! For `--fetch`: downloads a chart into the user's cache, with the user's own Helm and its credentials.

use std::path::{Path, PathBuf};
use std::{env, fs};

use daymark_shim::digest;
use daymark_shim::versions::Version;
use serde_json::Value;

use super::Context;
use super::declarations::{items, text};
use super::programs::{self, Failure};

/// A bare number of a status could as well be part of a version, a port or a digest.
pub const COMPLAINTS: [(&str, &str); 8] = [
    ("status code 401", "its repository refuses the credentials"),
    ("credential not found", "its repository refuses the credentials"),
    ("nauthorized", "its repository refuses the credentials"),
    ("status code 403", "its repository refuses the credentials"),
    ("Forbidden", "its repository refuses the credentials"),
    ("could not locate a version", "its repository has no such chart or version"),
    ("not found", "its repository has no such chart or version"),
    ("dial tcp", "its repository cannot be reached"),
];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RemoteChart {
    /// A URL, or `@name` for a repository that Helm knows. It may be the chart's whole address.
    pub repository: String,
    pub name: String,
    /// A version or a range. Empty means the newest.
    pub version: String,
}

/// The packed chart. An exact version is downloaded once, and a range each time.
pub fn chart(remote: &RemoteChart, context: &Context) -> Result<PathBuf, Failure> {
    let not_cached = |error: std::io::Error| {
        Failure::Stopped(format!("the cache cannot be written: {}", error.kind()))
    };
    let cache =
        cache_folder().ok_or(Failure::Stopped("there is no home folder for a cache".into()))?;
    let parts = [&remote.repository, &remote.name, &remote.version].map(|part| part.as_bytes());
    let cached = cache.join(format!("{:016x}.tgz", digest::mix(0, parts)));
    let is_exact = remote.repository.contains("@sha256:")
        || (Version::parse(&remote.version).is_some() && remote.version.matches('.').count() >= 2);
    if is_exact && cached.is_file() {
        return Ok(cached);
    }

    fs::create_dir_all(&cache).map_err(not_cached)?;
    let download = tempfile::tempdir_in(&cache).map_err(not_cached)?;
    let mut pull = context.programs.helm()?;
    pull.arg("pull").arg("--destination").arg(download.path());
    pull.args((!remote.version.is_empty()).then(|| format!("--version={}", remote.version)));
    programs::output(pull.args(address(remote, context)?))?;

    // Renaming is atomic, so two scans can share the cache.
    let mut files = download.path().read_dir().map_err(not_cached)?.flatten();
    let packed = files.next().ok_or(Failure::Stopped("Helm downloaded nothing".into()))?;
    fs::rename(packed.path(), &cached).map_err(not_cached)?;
    Ok(cached)
}

/// The arguments that name the chart. They end in one that cannot be taken for a flag.
fn address(
    RemoteChart { repository, name, .. }: &RemoteChart,
    context: &Context,
) -> Result<Vec<String>, Failure> {
    let repository = repository.trim_end_matches('/');
    let in_known = |known: &str| {
        context.programs.update_helm_repository(known);
        Ok(vec!["--".into(), format!("{known}/{name}")])
    };
    if let Some(known) = repository.strip_prefix('@').or(repository.strip_prefix("alias:")) {
        return in_known(known);
    }
    if repository.starts_with("http://") || repository.starts_with("https://") {
        return match name_of_repository(repository, context) {
            // Helm has the credentials of a repository under its name.
            Some(known) => in_known(&known),
            None => Ok(vec![format!("--repo={repository}"), "--".into(), name.clone()]),
        };
    }
    if repository.is_empty() && !name.contains("://") {
        return Err(Failure::Stopped("its repository is not among the files".into()));
    }
    // Argo CD writes an OCI registry without its scheme.
    let address = [repository, name].join("/").trim_matches('/').to_owned();
    let address = if address.contains("://") { address } else { format!("oci://{address}") };
    let host = address.trim_start_matches("oci://");
    let is_on_this_machine = host.starts_with("127.0.0.1:") || host.starts_with("localhost:");
    Ok(is_on_this_machine
        .then(|| "--plain-http".into())
        .into_iter()
        .chain(["--".into(), address])
        .collect())
}

fn name_of_repository(url: &str, context: &Context) -> Option<String> {
    let listed =
        programs::output(context.programs.helm().ok()?.args(["repo", "list", "--output=json"]))
            .ok()?;
    let listed: Value = serde_json::from_str(&listed).ok()?;
    let known = items(&listed).iter().find(|it| text(&it["url"]).trim_end_matches('/') == url)?;
    Some(text(&known["name"]).into())
}

fn cache_folder() -> Option<PathBuf> {
    let stated = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    let cache = stated.or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(cache.join(Path::new("daymark/charts")))
}
