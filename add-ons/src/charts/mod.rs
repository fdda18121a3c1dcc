//! An add-on's Helm chart, with its version and values, whichever tool installs it.

mod installers;

use daymark_shim::prelude::images::Image;
use daymark_shim::prelude::*;
pub use installers::{
    APPLICATIONS, HELM_RELEASES, OCI_REPOSITORY_URL, STORED_RELEASE, WITH_VALUES, WITH_VERSIONS,
};

use crate::recognition::{Evidence, Sighting, find_image, literal};
use crate::settings::{Naming, Setting, Settings};
use crate::{ADD_ONS, AddOn, Artifact, paths};

/// Where the charts keep the main image's `repository` and `tag`.
const IMAGE_VALUES: [&str; 3] = ["image", "controller.image", "global.image"];

/// Bitnami's charts have numbers and values of their own. Only these are in the tables as theirs.
const KNOWN_BITNAMI_CHARTS: [&str; 2] = ["nginx-ingress-controller", "kube-prometheus"];

/// One chart that an object installs or configures.
pub struct ChartUse<'a> {
    pub add_on: &'static AddOn,
    pub chart: &'static Artifact,
    declared: Declared<'a>,
}

/// What an installer's object says, whichever chart it names.
#[derive(Clone, Copy)]
struct Declared<'a> {
    /// A name, or a URL that ends in it.
    name: &'a str,
    /// The name or the URL of the repository.
    repository: &'a str,
    version: Field<'a>,
    /// Only a stored release has it.
    app_version: Field<'a>,
    /// A map, or YAML in a string.
    values: Field<'a>,
    /// Values that are set one by one: a list of names and values, or a map.
    parameters: Field<'a>,
    /// What brings further values that the object does not hold.
    more_values: Field<'a>,
    skips_schema: bool,
    /// The object only adds values to the chart of k3s or RKE2, whose version it does not name.
    is_overlay: bool,
}

/// The add-ons' charts that the object names.
pub fn used_by<'a>(object: &Object<'a>) -> Vec<ChartUse<'a>> {
    installers::declared_in(object).into_iter().filter_map(ChartUse::of).collect()
}

/// As [`used_by`], and only the charts whose values the tables speak of. It also follows a Flux
/// `chartRef` whose name says nothing, so the policy must declare [`OCI_REPOSITORY_URL`].
pub fn configured_by<'a>(object: &Object<'a>, report: &mut Reporter) -> Vec<ChartUse<'a>> {
    let mut charts = used_by(object);
    if charts.is_empty() {
        charts.extend(installers::through_chart_ref(object, report).and_then(ChartUse::of));
    }
    charts.retain(|chart| !(chart.is_another_vendors() || chart.is_bundled()));
    charts
}

pub fn is_known(name: &str) -> bool {
    find(name).is_some()
}

fn find(name_or_url: &str) -> Option<(&'static AddOn, &'static Artifact)> {
    // A chart in a folder of the user's repository is a wrapper, with versions and values of its own.
    let name = match name_or_url.strip_prefix("oci://") {
        Some(url) => url.trim_end_matches('/').rsplit('/').next()?,
        None => name_or_url,
    };
    let mut all = ADD_ONS.iter().flat_map(|it| it.charts.iter().map(move |chart| (it, chart)));
    all.find(|(_, chart)| chart.name == name)
}

impl<'a> ChartUse<'a> {
    fn of(declared: Declared<'a>) -> Option<Self> {
        let (add_on, chart) = find(declared.name)?;
        Some(ChartUse { add_on, chart, declared })
    }

    pub fn is_main(&self) -> bool {
        self.chart.name == self.add_on.charts[0].name
    }

    /// Whether the installer lets the chart's schema refuse values.
    pub fn is_validated(&self) -> bool {
        !self.declared.skips_schema
    }

    /// A distribution's chart can lag behind its image, so the tables fit it only roughly.
    pub fn highest_severity(&self) -> Severity {
        if self.declared.is_overlay { Severity::Risk } else { Severity::Breaking }
    }

    fn is_another_vendors(&self) -> bool {
        let from = |vendor| {
            mentions(self.declared.repository, vendor) || mentions(self.declared.name, vendor)
        };
        (from("bitnami") && !KNOWN_BITNAMI_CHARTS.contains(&self.chart.name)) || from("truecharts")
    }

    /// Rancher numbers the charts that it repacks like `34.2.1+up34.2.0`.
    fn is_bundled(&self) -> bool {
        mentions(self.version_text(), "+up")
    }

    /// YAML reads an unquoted `1.14` as a number, which is no version that Helm could be sure of.
    fn version_text(&self) -> &'a str {
        paths::text_or_nothing(self.declared.version)
    }

    /// The release that the chart's version ships. A pinned image does not change the chart's values.
    pub fn release(&self) -> Option<Version> {
        let version =
            highest_version_in(self.version_text()).filter(|_| !self.is_another_vendors());
        let by_version = version.and_then(|version| self.chart.release_of(version));
        let newest_patch = |release: Version| match release.patch {
            ANY_PATCH => self.add_on.newest_in(Range::minor(release)),
            _ => release,
        };
        let by_app_version = || Version::leading(literal(self.declared.app_version));
        by_version.map(newest_patch).or_else(by_app_version)
    }

    pub(crate) fn sighting(&self, object: &Object<'a>) -> Option<Sighting<'a>> {
        if self.declared.is_overlay {
            return None;
        }
        // Values that do not parse are a gap only for the policies that check them.
        let (by_image, _) = daymark_shim::view::watch_reads(|| self.pinned_release(object));
        let evidence =
            if mentions(self.chart.name, "crd") { Evidence::Crds } else { Evidence::Chart };
        let release = by_image.or_else(|| self.release());
        Some(Sighting {
            is_main: self.is_main(),
            is_bundled: self.is_bundled(),
            ..Sighting::new(self.add_on, release, evidence, self.declared.version)
        })
    }

    /// The release of an image that the values choose, in place of the chart's own.
    fn pinned_release(&self, object: &Object) -> Option<Version> {
        let mut release = None;
        self.with_values(object, &mut |values| {
            let image_values = IMAGE_VALUES.map(|path| paths::first(values.tree(), path));
            release = image_values.into_iter().find_map(|image| self.release_of_image(image));
        });
        release.filter(|_| self.is_main())
    }

    fn release_of_image(&self, image: Field) -> Option<Version> {
        let text = |key| paths::text_or_nothing(paths::first(image, key));
        let repository = Image::parse(text("repository")).repository;
        let is_another =
            find_image(repository).is_some_and(|(it, _)| it.component != self.add_on.component);
        let release = Version::leading(text("tag")).filter(|_| !is_another);
        release.filter(|&release| self.add_on.has_minor_of(release))
    }

    /// Calls `visit` with the values, unless they are text that does not parse.
    pub fn with_values(&self, object: &Object, visit: &mut dyn FnMut(&Settings)) {
        let Declared { values, parameters, more_values, .. } = self.declared;
        let mut visit_tree = |tree: Field| {
            let mut settings = Settings::free_form(tree);
            settings.add(Naming::Paths, one_by_one(parameters));
            settings.is_complete = more_values.is_empty();
            visit(&settings);
        };
        if values.is_map() || values.is_empty() {
            return visit_tree(values);
        }
        match embedded::parse(object, values) {
            Ok(document) => visit_tree(document.roots().next().unwrap_or(values.missing())),
            Err(obstacle) => values.note_unread(obstacle),
        }
    }

    /// Makes the values that come from other objects or files a gap.
    pub fn note_values_elsewhere(&self) {
        if !self.declared.more_values.is_empty() {
            self.declared.more_values.note_unread(Obstacle::Elsewhere);
        }
    }
}

fn one_by_one(parameters: Field<'_>) -> Vec<Setting<'_>> {
    if parameters.is_map() {
        return parameters.entries().map(Setting::of_entry).collect();
    }
    parameters.items().map(Setting::of_name_and_value).collect()
}

/// Stands for the patch in `1.14.x`, and is higher than any real one.
const ANY_PATCH: u16 = 9999;

/// Of an exact version, or of a range within one minor such as `1.14.x` or `~1.14.2`.
fn highest_version_in(text: &str) -> Option<Version> {
    let text = text.trim().trim_start_matches('=');
    let minor = text.strip_prefix('~').or(text.strip_suffix(".x")).or(text.strip_suffix(".*"));
    let numbers = minor.unwrap_or(text);
    let version = Version::parse(numbers.split('_').next()?).filter(|_| numbers.contains('.'))?;
    Some(if minor.is_some() { Version { patch: ANY_PATCH, ..version } } else { version })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_version_or_a_range_within_a_minor_tells_the_release() {
        let any_patch = Some(Version::new(1, 14, ANY_PATCH));
        for (text, expected) in [
            ("v1.14.5", Some(Version::of("1.14.5"))),
            ("1.14.5_abc", Some(Version::of("1.14.5"))),
            ("1.14.x", any_patch),
            ("~1.14.2", any_patch),
            ("1.x", None),
            (">=1.14.0 <2.0.0", None),
            ("^1.14.0", None),
            ("*", None),
            ("${VERSION}", None),
            ("", None),
        ] {
            assert_eq!(highest_version_in(text), expected, "{text}");
        }
    }
}
