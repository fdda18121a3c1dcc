//! What a file is, as far as its name and its first bytes tell.

use std::path::Path;

use daymark_shim::text::mentions;

use super::cluster_definitions;
use crate::Input;
use crate::report::findings::Problem;
use crate::report::gaps::{Gap, GapKind};
use crate::report::source::Source;

const TERRAFORM_ENDINGS: &[&str] = &[".tf", ".tofu", ".tf.json"];
const ARCHIVE_ENDINGS: &[&str] = &[".tgz", ".tar.gz"];
const TEMPLATE_EXTENSIONS: &[&str] = &[
    "cue",
    "envsubst",
    "erb",
    "gotmpl",
    "in",
    "j2",
    "jinja",
    "jinja2",
    "jsonnet",
    "libsonnet",
    "template",
    "tftpl",
    "tmpl",
    "tpl",
];
pub const KUSTOMIZATION_NAMES: &[&str] =
    &["kustomization.yaml", "kustomization.yml", "Kustomization"];

/// How git-crypt, Ansible Vault, age, PGP, transcrypt and strongbox start a file.
const ENCRYPTED_STARTS: &[&str] = &[
    "\0GITCRYPT\0",
    "$ANSIBLE_VAULT;",
    "age-encryption.org/",
    "-----BEGIN AGE ENCRYPTED FILE-----",
    "-----BEGIN PGP MESSAGE-----",
    "U2FsdGVk",
    "# STRONGBOX ENCRYPTED RESOURCE",
];
const LFS_POINTER_START: &str = "version https://git-lfs.github.com/spec/";

fn file_name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

fn has_extension(path: &Path, known: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    known.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    endings.iter().any(|ending| file_name(path).ends_with(ending))
}

#[cfg(not(target_family = "wasm"))]
pub fn has_manifest_extension(path: &Path) -> bool {
    has_extension(path, &["yaml", "yml", "json"])
}

/// A template that is its output with placeholders in it, and not a program that writes it.
pub fn is_text_template(path: &Path) -> bool {
    has_extension(path, TEMPLATE_EXTENSIONS)
        && !has_extension(path, &["cue", "jsonnet", "libsonnet"])
}

#[cfg(not(target_family = "wasm"))]
pub fn is_kustomization(path: &Path) -> bool {
    KUSTOMIZATION_NAMES.contains(&file_name(path))
}

pub fn is_archive(path: &Path) -> bool {
    has_ending(path, ARCHIVE_ENDINGS)
}

/// Whether a file of this name can hold manifests, or the sources of some.
#[cfg(not(target_family = "wasm"))]
pub fn may_matter(path: &Path) -> bool {
    has_manifest_extension(path)
        || has_extension(path, TEMPLATE_EXTENSIONS)
        || has_ending(path, TERRAFORM_ENDINGS)
        || is_archive(path)
        || KUSTOMIZATION_NAMES.contains(&file_name(path))
        || cluster_definitions::may_need_conversion(path)
}

/// What a scan does with a file.
pub enum Treatment {
    Parse,
    /// It is checked, and stands for more that is not.
    ParseAndNote(Gap),
    Note(Gap),
    /// It belongs to a chart, whose gap stands for it.
    LeaveToItsChart,
    Refuse(Problem),
    Skip,
}

/// The folders that hold a `Chart.yaml`.
pub struct Charts<'a>(std::collections::HashSet<&'a Path>);

impl<'a> Charts<'a> {
    pub fn among(inputs: &'a [Input]) -> Self {
        let paths = inputs.iter().map(|input| Path::new(input.name()));
        Charts(
            paths.filter(|path| file_name(path) == "Chart.yaml").filter_map(Path::parent).collect(),
        )
    }

    /// Whether the file lies in that folder of some chart.
    fn hold(&self, file: &Path, folder_name: &str) -> bool {
        let mut folders = file.ancestors().skip(1).filter(|folder| folder.ends_with(folder_name));
        folders.any(|folder| folder.parent().is_some_and(|chart| self.0.contains(chart)))
    }
}

pub fn treatment(input: &Input, charts: &Charts) -> Treatment {
    // A render is named after its source, such as a packed chart, and is no such file itself.
    if matches!(input.source, Source::Rendered { .. }) {
        return Treatment::Parse;
    }
    let (path, text) = (Path::new(input.name()), input.text.as_str());
    let gap = |kind, reason| Gap::new(kind, &input.source, None, reason);
    let is_template = has_extension(path, TEMPLATE_EXTENSIONS);
    let is_chart = file_name(path) == "Chart.yaml" || is_archive(path);

    if (is_chart && charts.hold(path, "charts"))
        || (charts.hold(path, "templates") && (is_template || mentions(text, "{{")))
    {
        Treatment::LeaveToItsChart
    } else if is_archive(path) {
        Treatment::Note(gap(GapKind::Chart, "this packed Helm chart was not rendered"))
    } else if is_chart {
        Treatment::Note(gap(GapKind::Chart, "this Helm chart was not rendered"))
    } else if text.starts_with(LFS_POINTER_START) {
        Treatment::Note(gap(
            GapKind::NotCheckedOut,
            "this file is a Git LFS pointer, not the content",
        ))
    } else if ENCRYPTED_STARTS.iter().any(|start| text.starts_with(start)) {
        Treatment::Note(gap(GapKind::Encrypted, "this file is encrypted"))
    } else if has_ending(path, TERRAFORM_ENDINGS) {
        Treatment::Note(gap(GapKind::Terraform, "this Terraform configuration was not read"))
    } else if cluster_definitions::may_need_conversion(path) && text.is_empty() {
        Treatment::Skip
    } else if is_text_template(path) && mentions(text, "apiVersion") {
        Treatment::Parse
    } else if is_template && may_render_manifests(path, text) {
        Treatment::Note(gap(GapKind::Template, "this template was not rendered"))
    } else if is_template {
        Treatment::Skip
    } else if text.contains('\0') {
        not_text(input)
    } else if KUSTOMIZATION_NAMES.contains(&file_name(path)) && !mentions(text, "apiVersion:") {
        // One that states its type is noted as an object, whatever its file is called.
        Treatment::ParseAndNote(gap(GapKind::Kustomization, "this kustomization was not built"))
    } else {
        Treatment::Parse
    }
}

fn may_render_manifests(path: &Path, text: &str) -> bool {
    let renders_to_yaml =
        path.file_stem().is_some_and(|stem| has_extension(stem.as_ref(), &["yaml", "yml"]));
    renders_to_yaml || has_extension(path, &["jsonnet"]) || mentions(text, "apiVersion")
}

/// UTF-16 without its byte order mark decodes as UTF-8 that is full of NULs.
fn not_text(input: &Input) -> Treatment {
    const CAUSE: &str = "this file is binary, or UTF-16 without a byte order mark";
    let is_manifest = || mentions(&input.text.replace('\0', ""), "apiVersion");
    if input.incidental && !is_manifest() {
        return Treatment::Note(Gap::new(GapKind::NotText, &input.source, None, CAUSE));
    }
    Treatment::Refuse(Problem::new(&input.source, None, format!("{CAUSE}; save it as UTF-8")))
}
