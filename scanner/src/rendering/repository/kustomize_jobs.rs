//! Decides which kustomizations to build: those that Flux or Argo CD point at, and those that no other includes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use daymark_shim::text::mentions;
use serde_json::{Value, json};

use super::declarations::{self, Declaration, items, text};
use super::kustomizations::{self, Kustomizations};
use super::kustomize::{self, Job};
use super::{Context, Rendering, chart_jobs, files_among, helm, paths};
use crate::Input;
use crate::reading::file_kinds;
use crate::rendering::envsubst;
use crate::report::gaps::{Gap, GapKind};
use crate::report::source::Source;

const FLUX: &str = "kustomize.toolkit.fluxcd.io";
const ARGO: &str = "argoproj.io";

const UNUSED: &str = "no kustomization uses this file";
const UNAPPLIED_PATCH: &str = "this is a patch, and its kustomization was not built";

struct Planner<'a> {
    context: &'a Context<'a>,
    /// The scan's YAML and JSON files.
    manifests: BTreeSet<PathBuf>,
    builds: Vec<Job>,
    charts: Vec<helm::Job>,
    /// Folders of plain manifests that are deployed as they are, each with its variables.
    plain_folders: Vec<(PathBuf, BTreeMap<String, String>)>,
    followed: BTreeSet<String>,
    gaps: Vec<Gap>,
}

/// Builds them all. Gives the charts that Applications and kustomizations name.
pub fn run_all(
    inputs: &mut Vec<Input>,
    context: &Context,
    rendering: &mut Rendering,
) -> Vec<helm::Job> {
    let own_files = files_among(inputs, &context.names, file_kinds::is_kustomization);
    let own_folders: BTreeSet<PathBuf> =
        own_files.iter().filter_map(|it| Some(it.parent()?.into())).collect();
    let Planner { mut builds, mut charts, plain_folders, gaps, manifests, followed, .. } =
        Planner::read(inputs, context);
    rendering.gaps.extend(gaps);
    rendering.followed.extend(followed);
    fill_in_variables(inputs, &plain_folders, context);

    let kustomizations = Kustomizations::new(context.options.fetches);
    let declared: Vec<PathBuf> = builds.iter().flat_map(|job| job.resources.clone()).collect();
    let all = kustomizations
        .with_included(&[Vec::from_iter(own_folders.clone()), declared.clone()].concat());
    let mut included: BTreeSet<_> =
        all.iter().flat_map(|it| &it.includes).chain(&declared).cloned().collect();
    included.extend(builds.iter().flat_map(|job| job.components.clone()));
    builds.extend(
        own_folders
            .difference(&included)
            .filter_map(|it| job_for_overlay(it, &kustomizations, context)),
    );

    let (mut tried, mut built) = (BTreeSet::new(), BTreeSet::new());
    while !builds.is_empty() {
        let outcomes =
            context.run_all(&builds, |job| kustomize::build(job, &kustomizations, context));
        // Where an overlay fails, its bases may still build by themselves.
        let mut bases = BTreeSet::new();
        for (job, outcome) in builds.iter().zip(&outcomes) {
            tried.extend(job.resources.clone());
            let included = job.included(&kustomizations);
            match outcome.output {
                Some(_) => built.extend(included.iter().map(|it| it.folder.clone())),
                None => bases.extend(included.iter().take(1).flat_map(|it| it.includes.clone())),
            }
        }
        rendering.add(outcomes, inputs);
        bases.retain(|base| !tried.contains(base) && !built.contains(base));
        builds = bases
            .iter()
            .filter_map(|base| job_for_overlay(base, &kustomizations, context))
            .collect();
    }

    let all = kustomizations.with_included(&Vec::from_iter(own_folders.union(&built).cloned()));
    for kustomization in &all {
        let at = context.at_file(&kustomization.file);
        rendering.gaps.extend(
            kustomization.left_out.iter().map(|&(kind, reason)| at.gap(kind, reason.into())),
        );
        charts.extend(
            kustomization
                .charts
                .iter()
                .map(|chart| chart_jobs::of_kustomization(kustomization, chart, &at)),
        );
        if !built.contains(&kustomization.folder) {
            rendering
                .doubtful
                .extend(kustomization.patch_files.iter().map(|it| (it.clone(), UNAPPLIED_PATCH)));
        }
    }
    let named: BTreeSet<&PathBuf> = all.iter().flat_map(|it| &it.files).collect();
    let deployed_as_is: BTreeSet<&Path> =
        plain_folders.iter().map(|(folder, _)| &**folder).collect();
    // Of the folders above a file, the nearest one that is deployed in some way decides.
    let is_unused = |file: &&PathBuf| {
        let mut above = file.ancestors().skip(1);
        let nearest = above.find(|it| own_folders.contains(*it) || deployed_as_is.contains(it));
        nearest.is_some_and(|it| own_folders.contains(it))
            && !named.contains(file)
            && !own_files.contains(*file)
    };
    rendering
        .doubtful
        .extend(manifests.iter().filter(is_unused).map(|file| (file.clone(), UNUSED)));
    charts
}

/// A component is only ever part of something else.
fn job_for_overlay(
    folder: &Path,
    kustomizations: &Kustomizations,
    context: &Context,
) -> Option<Job> {
    let kustomization = kustomizations.get(folder).filter(|it| !it.is_component)?;
    Some(Job {
        name: context.names.shown(folder),
        at: context.at_file(&kustomization.file),
        resources: vec![folder.into()],
        components: Vec::new(),
        additions: json!({}),
        variables: BTreeMap::new(),
        declared_in: None,
    })
}

fn fill_in_variables(
    inputs: &mut [Input],
    folders: &[(PathBuf, BTreeMap<String, String>)],
    context: &Context,
) {
    let with_variables: Vec<_> =
        folders.iter().filter(|(_, variables)| !variables.is_empty()).collect();
    let files = inputs.iter_mut().filter(|input| matches!(input.source, Source::File(_)));
    for input in files.filter(|input| !with_variables.is_empty() && mentions(&input.text, "${")) {
        let file = context.names.absolute(input.name());
        if let Some((_, variables)) =
            with_variables.iter().find(|(folder, _)| file.starts_with(folder))
        {
            input.text =
                envsubst::fill(&input.text, &|name| variables.get(name).cloned()).into_owned();
        }
    }
}

impl<'a> Planner<'a> {
    fn read(inputs: &[Input], context: &'a Context<'a>) -> Self {
        let files: Vec<&Input> =
            inputs.iter().filter(|it| matches!(it.source, Source::File(_))).collect();
        let kinds = ["Kustomization", "Application", "ApplicationSet"];
        let declared =
            declarations::among(&files, &[FLUX, "argoproj.io/v1alpha1"], &kinds, context);
        let takes_variables =
            declared.iter().any(|it| it.spec()["postBuild"]["substituteFrom"].is_array());
        let config_maps = match takes_variables {
            true => declarations::among(&files, &["kind: ConfigMap"], &["ConfigMap"], context),
            false => Vec::new(),
        };
        let has_kustomize = !declared.is_empty()
            || files.iter().any(|it| file_kinds::is_kustomization(it.name().as_ref()));
        let manifests = files_among(inputs, &context.names, |it| {
            has_kustomize && file_kinds::has_manifest_extension(it)
        });
        let (builds, charts, plain_folders, gaps) = Default::default();
        let followed = declared.iter().map(Declaration::title).collect();
        let mut planner =
            Planner { context, manifests, builds, charts, plain_folders, followed, gaps };
        for declaration in &declared {
            if declaration.is(FLUX, "Kustomization") {
                planner.add_flux(declaration, &config_maps);
            } else if declaration.group == ARGO {
                planner.add_argo(declaration);
            }
        }
        planner
    }

    fn file_of(&self, declaration: &Declaration) -> PathBuf {
        self.context.names.absolute(declaration.at.source.file().unwrap_or_default())
    }

    /// The top of a repository exists in every repository, and so may well be another's.
    fn folder_of(&mut self, declaration: &Declaration, path: &str) -> Option<PathBuf> {
        let is_top = path.trim_matches(['.', '/']).is_empty();
        let folder = paths::in_repository_of(&self.file_of(declaration), path)
            .filter(|it| it.is_dir() && !is_top);
        if folder.is_none() {
            let reason = format!("the path of {} is not among the files", declaration.title());
            self.gaps.push(declaration.at.gap(GapKind::GitOpsSource, reason));
        }
        folder
    }

    fn add_flux(&mut self, declaration: &Declaration, config_maps: &[Declaration]) {
        let spec = declaration.spec();
        // A patch for Flux's Kustomizations has their kind, and no source of its own.
        if spec["sourceRef"].is_null() {
            return;
        }
        let Some(folder) = self.folder_of(declaration, text(&spec["path"])) else { return };
        let sources = items(&spec["postBuild"]["substituteFrom"])
            .iter()
            .filter(|it| it["kind"] == "ConfigMap");
        let found = sources.filter_map(|it| {
            declarations::referred_to(declaration, "ConfigMap", text(&it["name"]), config_maps)
        });
        let maps = found.map(|it| &it.content["data"]).chain([&spec["postBuild"]["substitute"]]);
        let entries = maps.filter_map(Value::as_object).flatten();
        let variables = entries
            .filter_map(|(name, value)| Some((name.clone(), value.as_str()?.into())))
            .collect();
        let additions = json!({"namespace": spec["targetNamespace"], "patches": spec["patches"], "images": spec["images"]});
        self.add_folder(declaration, folder, &spec["components"], additions, variables);
    }

    fn add_argo(&mut self, declaration: &Declaration) {
        let (applications, has_other_generators) = declarations::application_specs(declaration);
        if has_other_generators {
            let reason = format!("{} has a generator that is not a list", declaration.title());
            self.gaps.push(declaration.at.gap(GapKind::GitOpsSource, reason));
        }
        for (name, spec) in &applications {
            for source in declarations::sources_of(spec) {
                let is_chart =
                    source["chart"].is_string() || text(&source["repoURL"]).starts_with("oci://");
                let only_lends_values = source["ref"].is_string() && source["path"].is_null();
                let folder = match is_chart || only_lends_values {
                    true => None,
                    false => self.folder_of(declaration, text(&source["path"])),
                };
                let file = self.file_of(declaration);
                let application =
                    chart_jobs::Application { declaration, file: &file, name, spec, source };
                match folder {
                    None if is_chart => self.charts.push(application.chart_job(None)),
                    None => {}
                    Some(chart) if chart.join("Chart.yaml").is_file() => {
                        self.charts.push(application.chart_job(Some(chart)))
                    }
                    Some(folder) => {
                        let kustomize = &source["kustomize"];
                        let additions = json!({"namespace": kustomize["namespace"], "patches": kustomize["patches"]});
                        self.add_folder(
                            declaration,
                            folder,
                            &kustomize["components"],
                            additions,
                            BTreeMap::new(),
                        );
                    }
                }
            }
        }
    }

    fn add_folder(
        &mut self,
        declaration: &Declaration,
        folder: PathBuf,
        components: &Value,
        additions: Value,
        variables: BTreeMap<String, String>,
    ) {
        let components: Vec<_> =
            items(components).iter().map(|it| paths::join(&folder, text(it))).collect();
        let resources = if kustomizations::file_in(&folder).is_some() {
            vec![folder]
        } else if !self.manifests.iter().any(|file| file.starts_with(&folder)) {
            let reason =
                format!("the path of {} has no manifest among the files", declaration.title());
            return self.gaps.push(declaration.at.gap(GapKind::GitOpsSource, reason));
        } else if components.is_empty() && items(&additions["patches"]).is_empty() {
            return self.plain_folders.push((folder, variables));
        } else {
            self.resources_in(&folder)
        };
        let is_same = |job: &Job| {
            (&job.resources, &job.components, &job.additions, &job.variables)
                == (&resources, &components, &additions, &variables)
        };
        if !self.builds.iter().any(is_same) {
            let (name, at, declared_in) =
                (declaration.title(), declaration.at.clone(), Some(self.file_of(declaration)));
            self.builds.push(Job {
                name,
                at,
                resources,
                components,
                additions,
                variables,
                declared_in,
            });
        }
    }

    /// What Flux puts into the kustomization that it makes for a folder without one.
    fn resources_in(&self, folder: &Path) -> Vec<PathBuf> {
        let mut resources = BTreeSet::new();
        for file in self.manifests.iter().filter(|file| file.starts_with(folder)) {
            let above = file.ancestors().skip(1).take_while(|above| *above != folder);
            let content = || paths::text_of(file);
            match above.filter(|above| kustomizations::file_in(above).is_some()).last() {
                Some(kustomization) => drop(resources.insert(kustomization.into())),
                None => resources.extend(mentions(&content(), "apiVersion:").then(|| file.clone())),
            }
        }
        resources.into_iter().collect()
    }
}
