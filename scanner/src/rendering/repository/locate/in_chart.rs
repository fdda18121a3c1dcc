//! The template, or the value, behind a line of `helm template`'s output.
//!
//! Helm says only which template gave a document. Within that, the line is found by its text.

use std::path::{Path, PathBuf};

use daymark_shim::text::mentions;

use super::{Located, Locator, Provenance, Wanted};
use crate::rendering::repository::At;

/// A shorter value, such as `1` or `true`, stands in too many places to be told by itself.
const TELLING_LENGTH: usize = 6;

impl Locator<'_> {
    pub(super) fn in_chart(&mut self, provenance: &Provenance, wanted: &Wanted) -> Option<Located> {
        let Provenance::Helm { chart, is_fetched, value_files, values, .. } = provenance else {
            return None;
        };
        let chart = (!is_fetched).then_some(chart);
        let rendered = Line::new(wanted.document.lines().nth(wanted.line - 1)?);
        let template = chart.as_ref().map(|chart| template_file(chart, wanted.document));
        let in_template = |this: &mut Self, test: &dyn Fn(&Line) -> bool| {
            this.first_line(template.as_ref()?, test)
        };

        if let Some(found) =
            in_template(self, &|line| line.text == rendered.text && !line.value.is_empty())
        {
            return Some(found);
        }
        let is_its_value = |line: &Line| line.gives(&rendered);
        for values in values
            .iter()
            .rev()
            .filter(|it| mentions(&it.text, rendered.value) && !rendered.value.is_empty())
        {
            if let Some(found) = self.below(&values.at, &is_its_value) {
                return Some(found);
            }
        }
        let defaults = chart.as_ref().map(|chart| chart.join("values.yaml"));
        let mut files = value_files.iter().rev().chain(&defaults);
        files
            .find_map(|file| self.first_line(file, &is_its_value))
            .or_else(|| in_template(self, &|line| line.key == rendered.key && !line.key.is_empty()))
            .or_else(|| Some(self.in_file(template.as_ref()?, None)))
    }

    fn first_line(&mut self, file: &Path, test: &dyn Fn(&Line) -> bool) -> Option<Located> {
        let position = self.files.text(file).lines().position(|line| test(&Line::new(line)))?;
        Some(self.in_file(file, Some(position + 1)))
    }

    /// In the object that holds some values.
    fn below(&mut self, at: &At, test: &dyn Fn(&Line) -> bool) -> Option<Located> {
        let object = self.locate_at(at);
        let text = self.files.text(&self.rendering.names.absolute(object.source.file()?));
        let first = object.line.unwrap_or(1);
        let position = text.lines().skip(first - 1).position(|line| test(&Line::new(line)))?;
        Some(Located { line: Some(first + position), ..object })
    }
}

/// The path in Helm's comment above a document. It starts with the chart's name.
pub(super) fn source_of(document: &str) -> &Path {
    let named = document.lines().find_map(|line| line.strip_prefix("# Source: "));
    Path::new(named.unwrap_or_default().trim())
}

/// The template that gave a document. For one inside a packed chart, that is the archive.
pub(super) fn template_file(chart: &Path, document: &str) -> PathBuf {
    let below_chart = source_of(document).components().skip(1).collect::<PathBuf>();
    if chart.is_file() {
        return chart.into();
    }
    if chart.join(&below_chart).is_file() {
        return chart.join(below_chart);
    }
    let dependency = below_chart.iter().nth(1).unwrap_or_default().to_string_lossy();
    let entries = chart.join("charts").read_dir().into_iter().flatten().flatten();
    let mut packed = entries
        .filter(|it| it.file_name().to_string_lossy().starts_with(&format!("{dependency}-")));
    packed.next().map_or_else(|| chart.join("Chart.yaml"), |entry| entry.path())
}

/// A line of YAML in block style, as far as its text tells.
struct Line<'t> {
    text: &'t str,
    key: &'t str,
    /// Without quotes.
    value: &'t str,
}

impl<'t> Line<'t> {
    fn new(line: &'t str) -> Self {
        let text = line.split(" #").next().unwrap_or_default().trim().trim_start_matches("- ");
        let (key, value) = text
            .split_once(": ")
            .or(text.strip_suffix(':').map(|key| (key, "")))
            .unwrap_or(("", text));
        Line { text, key, value: value.trim().trim_matches(['"', '\'']) }
    }

    /// Whether this line of some values is where a rendered line has its value from.
    fn gives(&self, rendered: &Line) -> bool {
        let is_telling = rendered.value.len() >= TELLING_LENGTH;
        let is_same = self.value == rendered.value && (self.key == rendered.key || is_telling);
        let is_inside =
            is_telling && self.value.starts_with(['[', '{']) && self.value.contains(rendered.value);
        !rendered.value.is_empty() && !self.text.starts_with('#') && (is_same || is_inside)
    }
}
