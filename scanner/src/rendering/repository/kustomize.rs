//! One `kustomize build`.
//!
//! What is built is a small kustomization in a temporary folder, which includes the user's. It asks
//! Kustomize to say which file each object came from, and adds what Flux or Argo CD would add.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use serde_json::{Value, json};

use super::kustomizations::{Kustomization, Kustomizations};
use super::locate::Provenance;
use super::programs::{self, Failure};
use super::{At, Context, Outcome, paths};
use crate::rendering::envsubst;
use crate::report::gaps::GapKind;

const COMPLAINTS: [(&str, &str); 7] = [
    ("no such file", "a file or folder that it names is missing"),
    ("already registered id", "two of its objects have the same name"),
    ("failed to find unique target", "a patch matches no object"),
    ("no matches for", "a patch matches no object"),
    ("cycle detected", "it includes itself"),
    ("MalformedYAMLError", "one of its files is not valid YAML"),
    ("unknown field", "it has a key that Kustomize does not know"),
];

pub struct Job {
    /// For the user: the overlay's folder, or the object that declares it.
    pub name: String,
    pub at: At,
    /// The folders and files to build.
    pub resources: Vec<PathBuf>,
    pub components: Vec<PathBuf>,
    /// Further members of a kustomization, such as `namespace` and `patches`.
    pub additions: Value,
    /// Flux's `postBuild`.
    pub variables: BTreeMap<String, String>,
    /// The file of the object that declares it.
    pub declared_in: Option<PathBuf>,
}

impl Job {
    pub fn included(&self, kustomizations: &Kustomizations) -> Vec<Arc<Kustomization>> {
        kustomizations.with_included(&[&self.resources[..], &self.components].concat())
    }
}

pub fn build(job: &Job, kustomizations: &Kustomizations, context: &Context) -> Outcome {
    let included = job.included(kustomizations);
    let mut outcome = Outcome::default();
    let is_edited = included.iter().any(|kustomization| kustomization.is_edited());

    match run(job, &included, is_edited, context) {
        Ok((text, provenance)) => {
            let text = match job.variables.is_empty() {
                true => text,
                false => {
                    envsubst::fill(&text, &|name| job.variables.get(name).cloned()).into_owned()
                }
            };
            outcome.output = Some((job.name.clone(), text, provenance));
            let files = included.iter().flat_map(|kustomization| &kustomization.files);
            outcome.replaces = files.chain(&job.resources).cloned().collect();
        }
        Err(Failure::NotInstalled) => {}
        // What was left out may be just what a patch needs.
        Err(_) if is_edited => {
            let reason = format!(
                "{} does not build without the remote bases, charts or plugins that were left out",
                job.name
            );
            outcome.gaps.push(job.at.gap(GapKind::Kustomization, reason));
        }
        Err(failure) => {
            let cause = failure.cause(&COMPLAINTS);
            let message = format!(
                "{} does not build: {cause}; run kustomize build on it to see where",
                job.name
            );
            outcome.errors.push(job.at.error(message));
        }
    }
    outcome
}

fn run(
    job: &Job,
    included: &[Arc<Kustomization>],
    is_edited: bool,
    context: &Context,
) -> Result<(String, Provenance), Failure> {
    let mut command = context.programs.kustomize()?;
    let temporary = tempfile::tempdir().map_err(Failure::not_prepared)?;
    let top = temporary.path().canonicalize().map_err(Failure::not_prepared)?;
    // An edited kustomization is built from a copy, so that nothing in the repository changes.
    let copy = is_edited.then(|| top.join("copy"));
    let wrapper = top.join("wrapper");
    prepare(job, included, &wrapper, copy.as_deref()).map_err(Failure::not_prepared)?;

    // Flux and most users of Argo CD let a kustomization name files outside its folder.
    command.arg(&wrapper).args(["--load-restrictor", "LoadRestrictionsNone"]);
    if !context.options.fetches {
        programs::keep_offline(&mut command);
    }
    let text = programs::output(&mut command)?;

    let patches =
        included.iter().flat_map(|it| [&it.file].into_iter().chain(it.patch_files.iter().rev()));
    let provenance = Provenance::Kustomize {
        wrapper,
        copy,
        at: job.at.clone(),
        patches: job.declared_in.iter().chain(patches).cloned().collect(),
        files: included.iter().flat_map(|it| it.files.clone()).collect(),
    };
    Ok((text, provenance))
}

fn prepare(
    job: &Job,
    included: &[Arc<Kustomization>],
    wrapper: &Path,
    copy: Option<&Path>,
) -> io::Result<()> {
    if let Some(copy) = copy {
        let files = included.iter().flat_map(|it| &it.files).chain(&job.resources);
        for file in files.filter(|file| file.is_file()) {
            write(&in_copy(copy, file), &fs::read(file)?)?;
        }
        for kustomization in included {
            write(
                &in_copy(copy, &kustomization.file),
                with_content(kustomization).to_string().as_bytes(),
            )?;
        }
    }
    let from_wrapper = |paths: &[PathBuf]| -> Vec<PathBuf> {
        let built = paths.iter().map(|path| copy.map_or(path.clone(), |copy| in_copy(copy, path)));
        built.map(|path| paths::relative(wrapper, &path)).collect()
    };
    let mut content = job.additions.clone();
    content["resources"] = json!(from_wrapper(&job.resources));
    content["components"] = json!(from_wrapper(&job.components));
    content["buildMetadata"] = json!(["originAnnotations"]);
    write(&wrapper.join("kustomization.yaml"), content.to_string().as_bytes())
}

/// Kustomize refuses a kustomization that is empty, as one is that held only a remote base.
fn with_content(kustomization: &Kustomization) -> Value {
    let mut content = kustomization.buildable.clone();
    if content.is_object() && content["resources"].is_null() {
        content["resources"] = json!([]);
    }
    content
}

fn in_copy(copy: &Path, path: &Path) -> PathBuf {
    let steps = path.components().filter(|step| matches!(step, Component::Normal(_)));
    copy.join(steps.collect::<PathBuf>())
}

fn write(file: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(file.parent().unwrap_or(file))?;
    fs::write(file, bytes)
}
