//! Renders the kustomizations, charts and Terraform among a scan's files, with the user's own
//! programs, and afterwards moves each finding to the line that the user edits.

mod chart_jobs;
mod declarations;
mod fetch;
mod helm;
mod kustomizations;
mod kustomize;
mod kustomize_jobs;
mod locate;
mod paths;
mod programs;
mod terraform;
mod unfollowed;

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use daymark_shim::text::printable;
use locate::Provenance;
use paths::Names;
use programs::Programs;
use serde::Deserialize;

use crate::report::findings::Problem;
use crate::report::gaps::{Gap, GapKind};
use crate::report::source::Source;
use crate::{Input, Settings, parallel};

/// What the command adds to the settings.
pub struct Options<'a> {
    /// False for `--no-render`, which starts no other program.
    pub runs_programs: bool,
    /// Remote charts, dependencies and bases may be downloaded.
    pub fetches: bool,
    pub charts: Vec<ChartToRender>,
    /// Is told how many renders are done, and how many are known so far.
    pub on_progress: &'a (dyn Fn(usize, usize) + Sync),
}

/// An entry of the setting `render`.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChartToRender {
    pub chart: PathBuf,
    #[serde(default)]
    pub values: Vec<PathBuf>,
    pub namespace: Option<String>,
}

/// What came of all renders.
#[derive(Default)]
pub struct Rendering {
    /// By the position in [`Source::Rendered`].
    provenances: Vec<Provenance>,
    /// The scan's files that the outputs stand for, and that are not checked as they are written.
    replaced: HashSet<PathBuf>,
    /// Files that may never reach a cluster as they are written, each with the reason.
    doubtful: Vec<(PathBuf, &'static str)>,
    /// The titles of the releases, Applications and Kustomizations that were planned for.
    followed: BTreeSet<String>,
    gaps: Vec<Gap>,
    errors: Vec<Problem>,
    names: Names,
    has_run_programs: bool,
    files_replaced: usize,
}

/// What the renders share.
struct Context<'a> {
    settings: &'a Settings,
    options: &'a Options<'a>,
    programs: Programs,
    names: Names,
    done: AtomicUsize,
    known: AtomicUsize,
}

/// A place in a file, or in the output of an earlier render.
#[derive(Clone)]
struct At {
    source: Source,
    line: Option<usize>,
}

/// What came of one render.
#[derive(Default)]
struct Outcome {
    /// Its name for the user, its text, and where that came from.
    output: Option<(String, String, Provenance)>,
    /// The files that the output stands for.
    replaces: Vec<PathBuf>,
    gaps: Vec<Gap>,
    errors: Vec<Problem>,
}

impl At {
    fn gap(&self, kind: GapKind, reason: String) -> Gap {
        Gap::new(kind, &self.source, self.line, reason)
    }

    fn error(&self, message: String) -> Problem {
        Problem::new(&self.source, self.line, message)
    }
}

impl Context<'_> {
    fn at_file(&self, file: &Path) -> At {
        At { source: self.names.source(file), line: None }
    }

    /// Runs the renders on all cores.
    fn run_all<Job: Sync>(
        &self,
        jobs: &[Job],
        run: impl Fn(&Job) -> Outcome + Sync,
    ) -> Vec<Outcome> {
        let known = self.known.fetch_add(jobs.len(), Relaxed) + jobs.len();
        parallel::map(jobs, |job| {
            let outcome = run(job);
            (self.options.on_progress)(self.done.fetch_add(1, Relaxed) + 1, known);
            outcome
        })
    }
}

impl Rendering {
    /// Takes the sources out of the inputs, and adds what they render to.
    pub fn run(inputs: &mut Vec<Input>, settings: &Settings, options: &Options) -> Self {
        let names = Names::new(inputs);
        let (programs, done, known) = Default::default();
        let context = Context { settings, options, programs, names: names.clone(), done, known };
        let mut rendering =
            Rendering { names, has_run_programs: options.runs_programs, ..Rendering::default() };

        let from_terraform = terraform::convert_all(inputs, &context);
        rendering.add(from_terraform, inputs);
        if options.runs_programs {
            // Kustomize comes first, since it patches the HelmReleases and generates their values.
            let of_applications = kustomize_jobs::run_all(inputs, &context, &mut rendering);
            let jobs = chart_jobs::all(inputs, of_applications, &context, &mut rendering);
            let outcomes = context.run_all(&jobs, |job| helm::render(job, &context));
            rendering.add(outcomes, inputs);
            rendering.errors.extend(context.programs.missing());
        }

        let count = inputs.len();
        inputs.retain(|input| !rendering.is_replaced(input));
        rendering.files_replaced = count - inputs.len();
        if options.runs_programs {
            rendering.gaps.extend(unfollowed::gaps(inputs, &rendering.followed, &context));
        }
        rendering
    }

    /// Whether some findings will have to be moved or lowered.
    pub fn has_anything(&self) -> bool {
        !(self.provenances.is_empty() && self.doubtful.is_empty())
    }

    /// What went wrong while rendering. A scan that has one of these has found more than nothing.
    pub fn problems(&self) -> (Vec<Gap>, Vec<Problem>) {
        (self.gaps.iter().take(1).cloned().collect(), self.errors.clone())
    }

    /// A file that the user named is checked as it is written too, unless it is Terraform's.
    fn is_replaced(&self, input: &Input) -> bool {
        let Source::File(name) = &input.source else { return false };
        let may_go = input.incidental || terraform::is_configuration(Path::new(name));
        may_go && !self.replaced.is_empty() && self.replaced.contains(&self.names.absolute(name))
    }

    fn add(&mut self, outcomes: Vec<Outcome>, inputs: &mut Vec<Input>) {
        for Outcome { output, replaces, gaps, errors } in outcomes {
            self.replaced.extend(replaces);
            self.gaps.extend(gaps);
            self.errors.extend(errors);
            if let Some((name, text, provenance)) =
                output.filter(|(_, text, _)| text.contains("kind"))
            {
                let source =
                    Source::Rendered { name: printable(name), position: self.provenances.len() };
                self.provenances.push(provenance);
                inputs.push(Input { source, text, incidental: true });
            }
        }
    }
}

/// Some of the scan's own files, as absolute paths.
fn files_among(
    inputs: &[Input],
    names: &Names,
    is_wanted: impl Fn(&Path) -> bool,
) -> BTreeSet<PathBuf> {
    let files =
        inputs.iter().filter(|input| matches!(input.source, Source::File(_))).map(Input::name);
    files.filter(|name| is_wanted(Path::new(name))).map(|name| names.absolute(name)).collect()
}
