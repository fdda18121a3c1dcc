//! One `helm template`.

mod dependencies;

use std::fs;
use std::path::{Path, PathBuf};

use daymark_shim::kinds;
use daymark_shim::versions::Version;
use dependencies::Lack;
use serde_json::Value;

use super::fetch::{self, RemoteChart};
use super::locate::Provenance;
use super::programs::{self, Failure};
use super::{At, Context, Outcome, paths};
use crate::report::gaps::GapKind;

const COMPLAINTS: [(&str, &str); 7] = [
    ("requires kubeVersion", "its kubeVersion excludes the target"),
    ("specifications of the schema", "its schema refuses the values"),
    ("execution error", "a template stops it, as for a value that is required"),
    ("no template ", "a template that it includes is missing"),
    ("YAML parse error", "a template gives what is not valid YAML"),
    ("nil pointer", "a template needs a value that is not set"),
    ("no such file", "a file that it needs is missing"),
];

pub enum Chart {
    /// A folder, or a packed chart.
    Local(PathBuf),
    Remote(RemoteChart),
    /// In a git repository or a bucket that is not the one being scanned.
    Elsewhere,
}

/// YAML or JSON that is written inside some object.
#[derive(Clone)]
pub struct Values {
    pub text: String,
    pub at: At,
}

pub struct Job {
    /// For the user, such as `HelmRelease cart`.
    pub name: String,
    pub at: At,
    pub chart: Chart,
    pub release: String,
    pub namespace: String,
    /// Later values go before earlier ones, and all of `values` before the files.
    pub value_files: Vec<PathBuf>,
    pub values: Vec<Values>,
    pub parameters: Vec<String>,
    /// Some of its values are not in the input, such as those of a Secret.
    pub lacks_values: bool,
    /// Flux patches what the chart renders, and Daymark does not.
    pub has_post_renderers: bool,
    /// Something deploys the chart so. Otherwise it is only tried with its defaults.
    pub is_declared: bool,
}

impl Job {
    pub fn new(name: String, at: At, chart: Chart) -> Self {
        let (value_files, values, parameters) = Default::default();
        let (release, namespace) = ("release".into(), "default".into());
        Job {
            name,
            at,
            chart,
            release,
            namespace,
            value_files,
            values,
            parameters,
            lacks_values: false,
            has_post_renderers: false,
            is_declared: true,
        }
    }

    /// Takes the first name and the first namespace that Helm would take.
    pub fn name_release<const N: usize, const M: usize>(
        &mut self,
        names: [&str; N],
        namespaces: [&str; M],
    ) {
        let is_valid =
            |name: &&str| name.len() <= 53 && daymark_shim::subjects::names::is_object_name(name);
        self.release = names.into_iter().find(is_valid).unwrap_or(&self.release).into();
        self.namespace = namespaces.into_iter().find(is_valid).unwrap_or(&self.namespace).into();
    }

    /// `None` stands for a file that is not there.
    pub fn add_file(&mut self, file: Option<PathBuf>) {
        self.lacks_values |= file.is_none();
        self.value_files.extend(file);
    }

    /// A map, or YAML in a string.
    pub fn add_inline(&mut self, values: &Value) {
        let text = values.as_str().map_or_else(|| values.to_string(), String::from);
        self.values.extend((!values.is_null()).then(|| Values { text, at: self.at.clone() }));
    }

    /// A placeholder may stand where the chart needs a number or a list.
    fn has_placeholders(&self) -> bool {
        let texts = self.values.iter().map(|values| &values.text).chain(&self.parameters);
        texts
            .into_iter()
            .any(|text| text.contains("${") || text.contains("$VALUE") || text.contains("{{"))
    }
}

pub fn render(job: &Job, context: &Context) -> Outcome {
    let mut outcome = Outcome::default();
    let not_rendered = format!("the chart of {} was not rendered", job.name);
    let path = match &job.chart {
        Chart::Local(path) => Ok(path.clone()),
        Chart::Remote(remote) if context.options.fetches => fetch::chart(remote, context),
        Chart::Remote(_) => return with_gap(job, GapKind::Remote, not_rendered),
        Chart::Elsewhere => {
            return with_gap(job, GapKind::Chart, not_rendered + ", as it is not among the files");
        }
    };
    let path = match path {
        Ok(path) => path,
        Err(failure) => {
            return failed(job, &failure, &fetch::COMPLAINTS, "cannot be fetched", true);
        }
    };
    let description =
        crate::settings::one_value(&paths::text_of(&path.join("Chart.yaml"))).unwrap_or_default();
    if description["type"] == "library" {
        return outcome;
    }

    let mut lack = None;
    match run(job, &path, context, &mut lack) {
        Ok(text) => {
            if !job.is_declared && lack.is_none() && !text.contains("kind") {
                let reason = format!("{} renders no object with its defaults", job.name);
                outcome.gaps.push(job.at.gap(GapKind::ChartDefaults, reason));
            }
            let is_fetched = !matches!(job.chart, Chart::Local(_));
            outcome.replaces = files_below(&path.join("templates"))
                .chain(files_below(&path.join("crds")))
                .chain(files_below(&path.join("charts")))
                .collect();
            let (at, value_files, mut values) =
                (job.at.clone(), job.value_files.clone(), job.values.clone());
            // Parameters are written in the same object as inline values, and are found there alike.
            values.push(Values { text: job.parameters.join("\n"), at: at.clone() });
            outcome.output = Some((
                job.name.clone(),
                text,
                Provenance::Helm { chart: path, is_fetched, at, value_files, values },
            ));
        }
        // Templates often use a dependency's values and helpers, so the chart itself may be sound.
        Err(Failure::Complained(_)) if matches!(lack, Some(Lack::NotFetched)) => {
            let reason = format!("{} does not render without its dependencies", job.name);
            return with_gap(job, GapKind::Remote, reason);
        }
        Err(failure) => {
            let is_complete = !(lack.is_some() || job.lacks_values || job.has_placeholders());
            outcome = failed(
                job,
                &failure,
                &COMPLAINTS,
                "does not render",
                job.is_declared && is_complete,
            );
        }
    }
    outcome.gaps.extend(lack.map(|lack| match lack {
        Lack::NotFetched => {
            let reason = format!("the dependencies of {} were not fetched", job.name);
            job.at.gap(GapKind::Remote, reason)
        }
        Lack::Unavailable(cause) => {
            let reason = format!("a dependency of {} was left out: {cause}", job.name);
            job.at.gap(GapKind::Chart, reason)
        }
    }));
    if job.has_post_renderers && outcome.output.is_some() {
        let reason = format!("{} was rendered without its postRenderers", job.name);
        outcome.gaps.push(job.at.gap(GapKind::Chart, reason));
    }
    if job.lacks_values && outcome.output.is_some() {
        let reason =
            format!("{} was rendered without the values that are not among the files", job.name);
        outcome.gaps.push(job.at.gap(GapKind::Chart, reason));
    }
    outcome
}

fn with_gap(job: &Job, kind: GapKind, reason: String) -> Outcome {
    Outcome { gaps: vec![job.at.gap(kind, reason)], ..Outcome::default() }
}

fn failed(
    job: &Job,
    failure: &Failure,
    phrases: &[(&str, &str)],
    verb: &str,
    is_error: bool,
) -> Outcome {
    let cause = failure.cause(phrases);
    match failure {
        Failure::NotInstalled => Outcome::default(),
        _ if is_error => {
            let message =
                format!("the chart of {} {verb}: {cause}; run Helm on it to see more", job.name);
            Outcome { errors: vec![job.at.error(message)], ..Outcome::default() }
        }
        _ if job.is_declared => with_gap(
            job,
            GapKind::Chart,
            format!("{} {verb} from what the files hold: {cause}", job.name),
        ),
        _ => with_gap(
            job,
            GapKind::ChartDefaults,
            format!("{} {verb} with its defaults: {cause}", job.name),
        ),
    }
}

fn run(
    job: &Job,
    chart: &Path,
    context: &Context,
    lack: &mut Option<Lack>,
) -> Result<String, Failure> {
    let mut command = context.programs.helm()?;
    let temporary = tempfile::tempdir().map_err(Failure::not_prepared)?;
    let chart = dependencies::complete(chart, &temporary.path().join("chart"), context, lack)
        .map_err(Failure::not_prepared)?;

    let target = context.settings.upgrade.target().from;
    command.args(["template", "--include-crds", "--skip-tests", "--namespace", &job.namespace]);
    command.args(["--kube-version", &format!("v{target}"), "--api-versions", &served_apis(target)]);
    for file in &job.value_files {
        command.arg("--values").arg(file);
    }
    for (position, values) in job.values.iter().enumerate() {
        let file = temporary.path().join(format!("values-{position}.yaml"));
        fs::write(&file, &values.text).map_err(Failure::not_prepared)?;
        command.arg("--values").arg(file);
    }
    command.args(job.parameters.iter().map(|parameter| format!("--set={parameter}")));
    if !context.options.fetches {
        command.args(has_remote_schema(&chart).then_some("--skip-schema-validation"));
        programs::keep_offline(&mut command);
    }
    programs::output(command.arg("--").arg(&job.release).arg(chart))
}

/// A schema may refer to others by URL. Helm downloads those, and renders nothing if it cannot.
fn has_remote_schema(chart: &Path) -> bool {
    let is_url = |rest: &str| rest.trim_start_matches([':', ' ', '\n']).starts_with("\"http");
    let mut schemas = files_below(chart).filter(|file| file.ends_with("values.schema.json"));
    schemas.any(|file| paths::text_of(&file).split("\"$ref\"").skip(1).any(is_url))
}

/// As `.Capabilities.APIVersions` has them in a cluster: each version, alone and with each of its kinds.
/// Alpha and beta versions that are new are left out, since Kubernetes has them off by default.
fn served_apis(target: Version) -> String {
    let mut apis = std::collections::BTreeSet::new();
    for kind in kinds::BUILT_IN {
        let served = kind.history.iter().filter(|version| version.is_served_by(target));
        let is_on_by_default = |name: &str, introduced: Option<Version>| {
            kinds::is_stable(name)
                || (name.contains("beta") && introduced.is_none_or(|it| it < BETAS_ARE_OFF_FROM))
        };
        for version in served.filter(|it| is_on_by_default(it.name, it.introduced)) {
            apis.extend([version.name.to_owned(), format!("{}/{}", version.name, kind.name)]);
        }
    }
    Vec::from_iter(apis).join(",")
}

/// From this minor on, a new beta API is off by default.
const BETAS_ARE_OFF_FROM: Version = Version::of("1.24");

fn files_below(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries =
        ignore::WalkBuilder::new(folder).standard_filters(false).follow_links(true).build();
    entries.flatten().map(ignore::DirEntry::into_path).filter(|path| path.is_file())
}
