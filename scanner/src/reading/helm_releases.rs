//! The manifests that Helm keeps of each release, which its next upgrade must be able to read.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use daymark_add_ons::charts::{self, STORED_RELEASE};
use daymark_shim::diagnostic::{Diagnostic, Severity};
use daymark_shim::kinds;
use daymark_shim::text::{Clipped, printable};
use daymark_shim::view::Field;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::Input;
use crate::reading::manifests::Manifest;
use crate::report::findings::Problem;
use crate::report::source::{Release, Source};

pub const SECRET_TYPE: &str = "helm.sh/release.v1";

/// Unpacked. Kubernetes stores at most 1 MiB of a release, packed about ten to one.
const MAX_RELEASE_BYTES: usize = 64 << 20;

/// Helm knows nine.
const MAX_HOOK_EVENTS: usize = 16;

/// One stored revision of a release.
pub struct Revision {
    release: Release,
    source: Source,
    /// The file or folder that stands for its cluster.
    export: PathBuf,
    status: Status,
    /// The name of its Secret or ConfigMap.
    pub stored_as: String,
    /// gzip in base64.
    packed: Option<Vec<u8>>,
}

#[derive(Deserialize)]
struct Unpacked {
    #[serde(default)]
    manifest: String,
    hooks: Option<Vec<Hook>>,
    chart: Option<Chart>,
    /// The values that the user gave.
    config: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Chart {
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct Hook {
    #[serde(default)]
    manifest: String,
    events: Option<Vec<String>>,
}

/// From the least fit to upgrade from to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Uninstalled,
    Pending,
    FailedOrSuperseded,
    Deployed,
}

impl Status {
    fn of(label: &str) -> Self {
        match label {
            "" | "deployed" => Status::Deployed,
            "failed" | "superseded" => Status::FailedOrSuperseded,
            "uninstalled" | "uninstalling" => Status::Uninstalled,
            _ => Status::Pending,
        }
    }
}

impl Revision {
    /// If the object is the Secret, or ConfigMap, of a revision.
    pub fn of(manifest: &Manifest, source: &Source) -> Option<Self> {
        let object = &manifest.object;
        let in_secret = object.is(&kinds::SECRET) && object.get("type").is(SECRET_TYPE);
        let in_config_map = object.is(&kinds::CONFIG_MAP)
            && object.label("owner").is("helm")
            && object.at("data.release").exists();
        if !(in_secret || in_config_map) {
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
            hook: None,
        };
        let packed = match in_secret && !plain.exists() {
            true => from_base64(data),
            false => Some(plain.or(data).text().into()),
        };
        let export = export_of(source, object.name()).into();
        let status = Status::of(object.label("status").text());
        let (source, stored_as) = (source.clone(), object.name().into());
        Some(Revision { release, source, export, status, stored_as, packed })
    }

    pub fn namespace(&self) -> &str {
        &self.release.namespace
    }

    /// False if only its metadata was listed.
    pub fn has_data(&self) -> bool {
        self.packed.as_ref().is_none_or(|packed| !packed.is_empty())
    }

    fn source_of(&self, hook: Option<Vec<String>>) -> Source {
        let release = Release { hook, ..self.release.clone() };
        Source::Release { release, stored_in: self.source.clone().into() }
    }

    /// Its manifests, each of its hooks, and for an add-on its chart and values. Their findings
    /// point at the Secret.
    pub fn unpack(&self) -> Result<Vec<Input>, Problem> {
        let source = |hook| self.source_of(hook);
        let Unpacked { manifest, hooks, chart, config } =
            self.decode().map_err(|cause| Problem::new(&source(None), None, cause))?;
        let mut inputs = vec![Input { source: source(None), text: manifest, incidental: false }];
        for Hook { manifest, events } in hooks.unwrap_or_default() {
            let events = events.unwrap_or_default().into_iter().take(MAX_HOOK_EVENTS);
            let events = events.map(|event| printable(Clipped(&event).to_string())).collect();
            inputs.push(Input { source: source(Some(events)), text: manifest, incidental: false });
        }
        inputs.extend(self.chart_and_values(chart, config));
        Ok(inputs)
    }

    /// Only the chart and the values, if it is an add-on's.
    pub fn unpack_chart(&self) -> Option<Input> {
        let Unpacked { chart, config, .. } = self.decode().ok()?;
        self.chart_and_values(chart, config)
    }

    /// As an object, so that the policies read it as they read a HelmRelease.
    fn chart_and_values(
        &self,
        chart: Option<Chart>,
        values: Option<Box<RawValue>>,
    ) -> Option<Input> {
        let chart = chart?.metadata;
        let name = chart["name"].as_str().filter(|name| charts::is_known(name))?;
        let values = values.and_then(|values| serde_json::from_str::<Value>(values.get()).ok());
        let object = json!({
            "apiVersion": format!("{}/v1", STORED_RELEASE.group),
            "kind": STORED_RELEASE.name,
            "metadata": {"name": self.release.name},
            "chart": name,
            "repository": chart["home"].as_str(),
            "version": chart["version"].as_str(),
            "appVersion": chart["appVersion"].as_str(),
            "values": values,
        });
        Some(Input { source: self.source_of(None), text: object.to_string(), incidental: false })
    }

    fn decode(&self) -> Result<Unpacked, String> {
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
        serde_json::from_slice(&json).map_err(|_| damaged("JSON"))
    }
}

/// Exports of several clusters may hold one release at different revisions. Each is a file or,
/// where every object has a file that is named after it, a folder.
fn export_of<'s>(source: &'s Source, object: &str) -> &'s Path {
    let file = source.file().unwrap_or_default();
    let path = Path::new(file);
    path.parent().filter(|_| file.contains(object)).unwrap_or(path)
}

/// The API server skips line breaks in base64.
fn from_base64(field: Field) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(field.text().replace(['\r', '\n'], "")).ok()
}

/// The revision of each release that Helm's next upgrade starts from.
pub fn current(revisions: Vec<Revision>) -> Vec<Revision> {
    let mut histories: BTreeMap<_, Vec<Revision>> = BTreeMap::new();
    for revision in revisions {
        let Release { namespace, name, .. } = revision.release.clone();
        histories.entry((revision.export.clone(), namespace, name)).or_default().push(revision);
    }
    histories.into_values().filter_map(current_in).collect()
}

/// Helm takes the newest deployed revision, since a failed upgrade can leave two. With none it takes
/// the last failed or superseded one. What was uninstalled, with its history kept, is not upgraded.
fn current_in(history: Vec<Revision>) -> Option<Revision> {
    let last = history.iter().max_by_key(|revision| revision.release.revision)?.status;
    let fittest = history.into_iter().max_by_key(|it| (it.status, it.release.revision))?;
    (fittest.status == Status::Deployed || last != Status::Uninstalled).then_some(fittest)
}

/// Fits a finding to the release's record, which the user cannot edit as they would a file.
///
/// An upgrade builds the stored manifest, and takes its hooks from the new chart. So a stored hook
/// for upgrades shows what that chart is likely to hold, one for going back is built as it is stored,
/// and any other has had its day.
pub fn adapt(finding: &mut Diagnostic, release: &Release) {
    let runs_on = |ending| release.hook.iter().flatten().any(|event| event.ends_with(ending));
    let (limit, advice) = if release.hook.is_none() && finding.policy == "removed-api-version" {
        let advice = "to mend Helm's record, run helm upgrade with the mended chart before you \
                      upgrade the cluster, or helm mapkubeapis after";
        (Severity::Breaking, advice)
    } else if release.hook.is_none() || runs_on("-upgrade") {
        let advice = "to mend Helm's record, run helm upgrade with the mended chart before you \
                      upgrade the cluster";
        (Severity::Breaking, advice)
    } else if runs_on("-delete") || runs_on("-rollback") {
        let advice = "only helm uninstall or helm rollback builds this hook; run helm upgrade with \
                      the mended chart to replace it";
        (Severity::Risk, advice)
    } else {
        (
            Severity::Notice,
            "no upgrade builds this hook; mend the chart before you install or test it again",
        )
    };
    finding.severity = finding.severity.min(limit);
    finding.remedy = format!("{}; {advice}", finding.remedy);
}
