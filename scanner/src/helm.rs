//! The manifests that Helm keeps of each release, which its next upgrade must be able to read.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use daymark_shim::kinds;
use daymark_shim::text::printable;
use daymark_shim::view::Field;
use serde::Deserialize;

use crate::Input;
use crate::findings::{Problem, Release, Source};
use crate::manifests::Manifest;

pub const SECRET_TYPE: &str = "helm.sh/release.v1";

/// Unpacked. Kubernetes stores at most 1 MiB of a release, packed about ten to one.
const MAX_RELEASE_BYTES: usize = 64 << 20;

/// One stored revision of a release.
pub struct Revision {
    release: Release,
    source: Source,
    /// The file or folder that stands for its cluster.
    export: PathBuf,
    /// gzip in base64.
    packed: Option<Vec<u8>>,
}

#[derive(Deserialize)]
struct Unpacked {
    #[serde(default)]
    manifest: String,
    hooks: Option<Vec<Unpacked>>,
}

impl Revision {
    /// If the object is the Secret, or ConfigMap, of a revision that is deployed.
    pub fn of(manifest: &Manifest, source: &Source) -> Option<Self> {
        let object = &manifest.object;
        let in_secret = object.is(&kinds::SECRET) && object.get("type").is(SECRET_TYPE);
        let in_config_map = object.is(&kinds::CONFIG_MAP)
            && object.label("owner").is("helm")
            && object.at("data.release").exists();
        let is_outdated = |status: Field| status.exists() && !status.is("deployed");
        if !(in_secret || in_config_map) || is_outdated(object.label("status")) {
            return None;
        }
        let (data, plain) = (object.at("data.release"), object.at("stringData.release"));
        let short_name = object.name().trim_start_matches("sh.helm.release.v1.");
        let (name, number) = short_name.rsplit_once(".v").unwrap_or((short_name, ""));
        let release = Release {
            name: printable(object.label("name").str().unwrap_or(name).into()),
            namespace: printable(object.namespace().into()),
            revision: object.label("version").to_string().parse().or(number.parse()).unwrap_or(0),
            line: manifest.line(plain.or(data).location()),
        };
        let packed = match in_secret && !plain.exists() {
            true => from_base64(data),
            false => Some(plain.or(data).text().into()),
        };
        let export = export_of(source, object.name()).into();
        Some(Revision { release, source: source.clone(), export, packed })
    }

    /// Its manifests and hooks, as an input whose findings point at the Secret.
    pub fn unpack(&self) -> Result<Input, Problem> {
        let source = Source { release: Some(self.release.clone()), ..self.source.clone() };
        match self.text() {
            Ok(text) => Ok(Input { source, text, incidental: false }),
            Err(cause) => Err(Problem::new(&source, None, cause)),
        }
    }

    fn text(&self) -> Result<String, String> {
        let damaged = |layer: &str| format!("its data is not valid {layer}");
        let packed =
            self.packed.as_ref().and_then(|text| BASE64_STANDARD.decode(text.trim_ascii()).ok());
        let mut json = packed.ok_or_else(|| damaged("base64"))?;
        // Helm's first releases were not compressed.
        if json.starts_with(&[0x1f, 0x8b]) {
            let mut limited =
                flate2::read::GzDecoder::new(&json[..]).take(MAX_RELEASE_BYTES as u64 + 1);
            let size =
                std::io::copy(&mut limited, &mut std::io::sink()).map_err(|_| damaged("gzip"))?;
            if size > MAX_RELEASE_BYTES as u64 {
                return Err(format!(
                    "it unpacks to more than the limit of {} MiB",
                    MAX_RELEASE_BYTES >> 20
                ));
            }
            // Measured first, so that an oversized release costs no memory.
            let mut unpacked = Vec::with_capacity(size as usize);
            flate2::read::GzDecoder::new(&json[..])
                .read_to_end(&mut unpacked)
                .map_err(|_| damaged("gzip"))?;
            json = unpacked;
        }
        let Unpacked { mut manifest, hooks } =
            serde_json::from_slice(&json).map_err(|_| damaged("JSON"))?;
        for hook in hooks.unwrap_or_default() {
            manifest.extend(["\n---\n", &hook.manifest]);
        }
        Ok(manifest)
    }
}

/// Exports of several clusters may hold one release at different revisions. Each is a file or,
/// where every object has a file that is named after it, a folder.
fn export_of<'s>(source: &'s Source, object: &str) -> &'s Path {
    let file = source.file.as_deref().unwrap_or_default();
    let path = Path::new(file);
    path.parent().filter(|_| file.contains(object)).unwrap_or(path)
}

/// The API server skips line breaks in base64.
fn from_base64(field: Field) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(field.text().replace(['\r', '\n'], "")).ok()
}

/// The newest revision of each release. A failed upgrade can leave two marked as deployed.
pub fn newest(revisions: Vec<Revision>) -> Vec<Revision> {
    let mut newest: BTreeMap<_, Vec<Revision>> = BTreeMap::new();
    for revision in revisions {
        let Release { namespace, name, .. } = revision.release.clone();
        newest.entry((revision.export.clone(), namespace, name)).or_default().push(revision);
    }
    let newest_of = |all: Vec<Revision>| all.into_iter().max_by_key(|one| one.release.revision);
    newest.into_values().filter_map(newest_of).collect()
}
