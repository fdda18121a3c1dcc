//! Decides which charts to render, and with which values: once for each release that names a chart,
//! and else with the chart's defaults.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use daymark_add_ons::charts::STORED_RELEASE;
use serde_json::Value;

use super::declarations::{self, Declaration, items, text};
use super::fetch::RemoteChart;
use super::helm::{Chart, Job, Values};
use super::kustomizations::Kustomization;
use super::locate::Provenance;
use super::{At, ChartToRender, Context, Rendering, files_among, paths};
use crate::Input;
use crate::reading::file_kinds;
use crate::report::source::Source;

const FLUX: &str = "helm.toolkit.fluxcd.io";
const K3S: &str = "helm.cattle.io";

/// `known` are the jobs of Applications and kustomizations.
pub fn all(
    inputs: &[Input],
    known: Vec<Job>,
    context: &Context,
    rendering: &mut Rendering,
) -> Vec<Job> {
    let is_template = |input: &Input| {
        Path::new(input.name()).components().any(|it| it.as_os_str() == "templates")
    };
    let effective: Vec<&Input> = inputs.iter().filter(|it| !rendering.is_replaced(it)).collect();
    let mut releases = declarations::among(
        &effective,
        &[FLUX, K3S, "helm.sh/v1"],
        &["HelmRelease", "HelmChart", "Release"],
        context,
    );
    let templates: BTreeSet<_> = inputs
        .iter()
        .filter(|it| is_template(it) && it.text.contains("{{"))
        .map(|it| &it.source)
        .collect();
    releases.retain(|release| !templates.contains(&release.at.source));
    rendering.followed.extend(releases.iter().map(Declaration::title));

    let mut jobs = known;
    let referred = referred_objects(&effective, &releases, context);
    for release in &releases {
        if release.is(FLUX, "HelmRelease") {
            jobs.extend(of_helm_release(release, &referred, context, rendering));
        } else if release.is(K3S, "HelmChart") {
            jobs.push(of_k3s(release));
        } else if release.is(STORED_RELEASE.group, STORED_RELEASE.name) {
            jobs.push(of_terraform(release, context, rendering));
        }
    }
    jobs.extend(context.options.charts.iter().map(|entry| of_setting(entry, context)));

    let is_chart = |file: &Path| file.ends_with("Chart.yaml") || file_kinds::is_archive(file);
    let files = files_among(inputs, &context.names, is_chart);
    let is_dependency = |file: &&PathBuf| {
        let mut above = file.ancestors().skip(1).filter(|folder| folder.ends_with("charts"));
        above.any(|folder| files.contains(&folder.with_file_name("Chart.yaml")))
    };
    for file in files.iter().filter(|file| !is_dependency(file)) {
        let path = if file_kinds::is_archive(file) { file } else { file.parent().unwrap_or(file) };
        if !jobs.iter().any(|job| matches!(&job.chart, Chart::Local(named) if named == path)) {
            let name = format!("the chart {}", context.names.shown(path));
            jobs.push(Job {
                is_declared: false,
                ..Job::new(name, context.at_file(file), Chart::Local(path.into()))
            });
        }
    }
    jobs
}

/// Sources matter only to `--fetch`, and ConfigMaps only to a release that takes values from one.
fn referred_objects(
    inputs: &[&Input],
    releases: &[Declaration],
    context: &Context,
) -> Vec<Declaration> {
    let is_local =
        |it: &Declaration| it.spec()["chart"]["spec"]["sourceRef"]["kind"] == "GitRepository";
    let mut rendered = releases.iter().filter(|it| context.options.fetches || is_local(it));
    let mut signs = Vec::from_iter(context.options.fetches.then_some("source.toolkit.fluxcd.io"));
    signs
        .extend(rendered.any(|it| it.spec()["valuesFrom"].is_array()).then_some("kind: ConfigMap"));
    declarations::among(inputs, &signs, &["HelmRepository", "OCIRepository", "ConfigMap"], context)
}

/// `None` for a patch, which has the kind of a HelmRelease and names no chart.
fn of_helm_release(
    release: &Declaration,
    referred: &[Declaration],
    context: &Context,
    rendering: &Rendering,
) -> Option<Job> {
    let (spec, wanted) = (release.spec(), &release.spec()["chart"]["spec"]);
    let reference =
        [&wanted["sourceRef"], &spec["chartRef"]].into_iter().find(|it| it.is_object())?;
    let source = declarations::referred_to(
        release,
        text(&reference["kind"]),
        text(&reference["name"]),
        referred,
    );
    let source = source.map_or(&Value::Null, Declaration::spec);
    let file = rendering.file_behind(&release.at.source, &context.names);
    let chart = match text(&reference["kind"]) {
        "HelmRepository" => remote(&source["url"], &wanted["chart"], &wanted["version"]),
        "OCIRepository" => in_oci_repository(source),
        _ => local(
            paths::in_repository_of(&file, text(&wanted["chart"]))
                .filter(|_| wanted["chart"].is_string()),
        ),
    };

    let mut job = Job::new(release.title(), release.at.clone(), chart);
    job.name_release(
        [text(&spec["releaseName"]), release.name()],
        [text(&spec["targetNamespace"]), release.namespace()],
    );
    for path in items(&wanted["valuesFiles"]) {
        job.add_file(paths::in_repository_of(&file, text(path)));
    }
    for from in items(&spec["valuesFrom"]) {
        let config_map =
            declarations::referred_to(release, "ConfigMap", text(&from["name"]), referred);
        let config_map =
            config_map.filter(|_| from["kind"] == "ConfigMap" && from["targetPath"].is_null());
        let key = from["valuesKey"].as_str().unwrap_or("values.yaml");
        match config_map.and_then(|it| Some((it.content["data"][key].as_str()?, it.at.clone()))) {
            Some((values, at)) => {
                let file = generated_from(values, &at, rendering);
                let at = file.map_or(at, |file| context.at_file(file));
                job.values.push(Values { text: values.into(), at });
            }
            None => job.lacks_values |= from["optional"] != true,
        }
    }
    job.add_inline(&spec["values"]);
    job.has_post_renderers = !items(&spec["postRenderers"]).is_empty();
    Some(job)
}

/// Flux takes a digest before a range, and a range before a tag.
fn in_oci_repository(spec: &Value) -> Chart {
    let (url, reference) = (&spec["url"], &spec["ref"]);
    match reference["digest"].as_str() {
        Some(digest) => {
            remote(&format!("{}@{digest}", text(url)).into(), &Value::Null, &Value::Null)
        }
        None => remote(url, &Value::Null, first_of([&reference["semver"], &reference["tag"]])),
    }
}

/// The file whose whole text a `configMapGenerator` has put into this ConfigMap.
fn generated_from<'r>(
    values: &str,
    config_map: &At,
    rendering: &'r Rendering,
) -> Option<&'r PathBuf> {
    let Source::Rendered { position, .. } = config_map.source else { return None };
    let Provenance::Kustomize { files, .. } = &rendering.provenances[position] else { return None };
    let is_as_long = |file: &Path| file.metadata().is_ok_and(|it| it.len() == values.len() as u64);
    files.iter().find(|file| is_as_long(file) && paths::text_of(file) == values)
}

fn of_k3s(release: &Declaration) -> Job {
    let spec = release.spec();
    let mut job = Job::new(
        release.title(),
        release.at.clone(),
        remote(&spec["repo"], &spec["chart"], &spec["version"]),
    );
    job.name_release([release.name()], [text(&spec["targetNamespace"]), release.namespace()]);
    job.add_inline(&spec["valuesContent"]);
    job.add_inline(&spec["values"]);
    job.parameters = spec["set"]
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, value)| parameter(name, value))
        .collect();
    job.lacks_values = spec["valuesSecrets"].is_array();
    job
}

fn of_terraform(release: &Declaration, context: &Context, rendering: &Rendering) -> Job {
    let content = &release.content;
    let file = rendering.file_behind(&release.at.source, &context.names);
    let path = text(&content["chart"]).replace("${path.module}", ".");
    let chart = match file
        .parent()
        .map(|folder| paths::join(folder, path))
        .filter(|it| it.join("Chart.yaml").is_file())
    {
        Some(folder) => Chart::Local(folder),
        None => remote(&content["repository"], &content["chart"], &content["version"]),
    };
    let mut job = Job::new(format!("helm_release {}", release.name()), release.at.clone(), chart);
    job.name_release([release.name()], [release.namespace()]);
    job.add_inline(&content["values"]);
    job.parameters = items(&content["set"])
        .iter()
        .map(|it| parameter(text(&it["name"]), &it["value"]))
        .collect();
    job.lacks_values = content["moreValues"].is_array();
    job
}

pub fn of_kustomization(kustomization: &Kustomization, entry: &Value, at: &At) -> Job {
    let home = kustomization.buildable["helmGlobals"]["chartHome"].as_str().unwrap_or("charts");
    let folder = paths::join(&kustomization.folder, home).join(text(&entry["name"]));
    let chart = match folder.join("Chart.yaml").is_file() {
        true => Chart::Local(folder),
        false => remote(&entry["repo"], &entry["name"], &entry["version"]),
    };
    let mut job = Job::new(
        format!("helmCharts entry {}", daymark_shim::text::Clipped(text(&entry["name"]))),
        at.clone(),
        chart,
    );
    let namespaces = [text(&entry["namespace"]), text(&kustomization.buildable["namespace"])];
    job.name_release([text(&entry["releaseName"])], namespaces);
    let in_folder = |path: &Value| {
        Some(paths::join(&kustomization.folder, text(path))).filter(|it| it.is_file())
    };
    if entry["valuesFile"].is_string() {
        job.add_file(in_folder(&entry["valuesFile"]));
    }
    job.add_inline(&entry["valuesInline"]);
    items(&entry["additionalValuesFiles"]).iter().for_each(|path| job.add_file(in_folder(path)));
    job
}

/// One source of an Argo CD Application.
pub struct Application<'a> {
    pub declaration: &'a Declaration,
    pub file: &'a Path,
    pub name: &'a str,
    pub spec: &'a Value,
    pub source: &'a Value,
}

impl Application<'_> {
    pub fn chart_job(&self, folder: Option<PathBuf>) -> Job {
        let (source, helm) = (self.source, &self.source["helm"]);
        let chart = folder.clone().map_or_else(
            || remote(&source["repoURL"], &source["chart"], &source["targetRevision"]),
            Chart::Local,
        );
        let name = format!("Application {}", daymark_shim::text::Clipped(self.name));
        let mut job = Job::new(name, self.declaration.at.clone(), chart);
        job.name_release(
            [text(&helm["releaseName"]), self.name],
            [text(&self.spec["destination"]["namespace"])],
        );
        for path in items(&helm["valueFiles"]).iter().map(text) {
            // `$values/env/prod.yaml` starts at the top of another source, and `/env/prod.yaml` at this one's.
            let from_top = path
                .split_once('/')
                .filter(|(first, _)| first.is_empty() || first.starts_with('$'));
            let file = match from_top {
                Some((_, path)) => paths::in_repository_of(self.file, path),
                None => folder.as_ref().map(|folder| paths::join(folder, path)),
            };
            let file = file.filter(|file| file.is_file());
            if file.is_some() || helm["ignoreMissingValueFiles"] != true {
                job.add_file(file);
            }
        }
        job.add_inline(first_of([&helm["valuesObject"], &helm["values"]]));
        job.parameters = items(&helm["parameters"])
            .iter()
            .map(|it| parameter(text(&it["name"]), &it["value"]))
            .collect();
        job
    }
}

fn of_setting(entry: &ChartToRender, context: &Context) -> Job {
    let chart = context.names.absolute(&entry.chart);
    let name = format!("the render entry for {}", entry.chart.display());
    let mut job = Job::new(name, context.at_file(&chart), Chart::Local(chart));
    job.name_release([], [entry.namespace.as_deref().unwrap_or_default()]);
    // Helm itself complains of a file that is missing, which makes that an error.
    job.value_files = entry.values.iter().map(|file| context.names.absolute(file)).collect();
    job
}

fn first_of<const N: usize>(values: [&Value; N]) -> &Value {
    values.into_iter().find(|value| !value.is_null()).unwrap_or(&Value::Null)
}

fn local(path: Option<PathBuf>) -> Chart {
    path.filter(|it| it.join("Chart.yaml").is_file() || file_kinds::is_archive(it))
        .map_or(Chart::Elsewhere, Chart::Local)
}

fn remote(repository: &Value, name: &Value, version: &Value) -> Chart {
    let version = if version.is_number() { version.to_string() } else { text(version).into() };
    Chart::Remote(RemoteChart {
        repository: text(repository).into(),
        name: text(name).into(),
        version,
    })
}

/// As `helm --set` takes it.
fn parameter(name: &str, value: &Value) -> String {
    let value = value.as_str().map_or_else(|| value.to_string(), String::from);
    format!("{name}={}", value.replace(',', "\\,"))
}
