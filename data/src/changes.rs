//! An add-on's `changes.toml`: the items of its upgrade guides. `docs/add-on-data.md` explains the keys.

use std::path::Path;

use serde::{Deserialize, Deserializer};

use crate::add_ons::About;
use crate::{Range, Source, ToSource, Version, files, literal};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub release: Option<Version>,
    #[serde(default)]
    pub bug: Vec<Range>,
    pub kubernetes: Option<Range>,
    #[serde(rename = "in")]
    pub shown_in: ShownIn,
    #[serde(default, deserialize_with = "one_or_many")]
    pub name: Vec<String>,
    pub severity: Option<Severity>,
    pub what: String,
    #[serde(default)]
    pub remedy: String,
    pub source: String,

    pub image: Option<String>,
    pub tags: Option<Range>,
    pub config_map: Option<String>,
    pub file: Option<String>,
    pub chart: Option<String>,
    #[serde(default)]
    pub kinds: Vec<String>,
    #[serde(default)]
    pub versions: Vec<String>,
    pub label: Option<String>,
    #[serde(default)]
    pub verbs: Vec<String>,
    pub needs: Option<String>,

    #[serde(default)]
    pub is: Vec<String>,
    #[serde(default)]
    pub is_not: Vec<String>,
    #[serde(default)]
    pub contains: Vec<String>,
    #[serde(default)]
    pub unset: bool,
    #[serde(default, deserialize_with = "one_or_many")]
    pub with: Vec<String>,
    #[serde(default, deserialize_with = "one_or_many")]
    pub unless: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ShownIn {
    Flag,
    Gate,
    Env,
    Container,
    Config,
    Values,
    Field,
    Annotation,
    Label,
    Metric,
    Permission,
    Crd,
    Release,
    Advisory,
    Policy,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Notice,
    Risk,
    Breaking,
}

impl ToSource for Severity {
    fn to_source(&self) -> Source {
        Source(format!("Severity::{self:?}"))
    }
}

impl Change {
    /// The releases that have it.
    pub fn releases(&self) -> Vec<Range> {
        match self.release {
            Some(first) => vec![Range::between(Some(first), None)],
            None => self.bug.clone(),
        }
    }

    /// As the `Change` of the crate `daymark-add-ons`.
    pub fn to_source(&self, add_on: &str) -> Source {
        let variant =
            |name: &str, value: Source| Source(format!("changes::Condition::{name}({value})"));
        let tests = [("Is", &self.is), ("IsNot", &self.is_not), ("Contains", &self.contains)];
        let tests = tests.into_iter().filter(|(_, values)| !values.is_empty());
        let mut conditions: Vec<_> =
            tests.map(|(name, values)| variant(name, values.to_source())).collect();
        conditions.extend(self.unset.then(|| Source("changes::Condition::Unset".into())));
        conditions.extend(self.with.iter().map(|other| variant("With", other.to_source())));
        conditions.extend(self.unless.iter().map(|other| variant("Unless", other.to_source())));
        conditions.extend(self.kubernetes.map(|range| variant("OnKubernetes", range.to_source())));
        literal!(Change {
            add_on: Source::component(add_on),
            releases: self.releases(),
            severity: self.severity.unwrap_or(Severity::Notice),
            names: self.name,
            conditions: conditions,
            what: self.what,
            remedy: self.remedy,
        })
    }

    /// The id of the policy that reports it, if one does.
    pub fn policy(&self) -> Option<&str> {
        use ShownIn::*;
        match self.shown_in {
            Flag | Gate | Env | Container => Some("add-on-flag"),
            Config => Some("add-on-config"),
            Values => Some("add-on-helm-values"),
            Field | Annotation | Label => Some("add-on-field"),
            Metric => Some("add-on-metric"),
            Permission => Some("add-on-permission"),
            Crd => Some("add-on-api-version"),
            Release => Some("add-on-withdrawn"),
            Policy => Some(&self.name[0]),
            Advisory | Nothing => None,
        }
    }

    fn check(&self, about: &About) -> Result<(), &'static str> {
        use ShownIn::*;
        let is_in = |places: &[ShownIn]| places.contains(&self.shown_in);
        let is_among = |name: &Option<String>, known: &[String]| {
            name.as_ref().is_none_or(|name| known.contains(name))
        };
        let names_a_config_map =
            about.config_map.iter().any(|known| Some(&known.id) == self.config_map.as_ref());
        let rules = [
            (self.release.is_some() == self.bug.is_empty(), "give either release or bug"),
            (self.bug.is_sorted_by(|a, b| a.until <= b.from), "list the oldest range first"),
            (self.name.is_empty() == is_in(&[Release, Nothing]), "name is missing or stray"),
            (self.severity.is_none() == is_in(&[Policy, Nothing]), "severity is missing or stray"),
            (self.remedy.is_empty() == is_in(&[Policy]), "remedy is missing or stray"),
            (
                self.kinds.is_empty() != is_in(&[Field, Annotation, Label]),
                "kinds is missing or stray",
            ),
            (self.verbs.is_empty() != is_in(&[Permission]), "verbs is missing or stray"),
            (self.needs.is_some() == is_in(&[Crd]), "needs is missing or stray"),
            (names_a_config_map == is_in(&[Config]), "config_map must be an id of add-on.toml"),
            (is_among(&self.image, &about.images), "image must be one of add-on.toml"),
            (is_among(&self.chart, &about.charts), "chart must be one of add-on.toml"),
        ];
        match rules.into_iter().find(|(holds, _)| !holds) {
            Some((_, complaint)) => Err(complaint),
            None => Ok(()),
        }
    }
}

pub(crate) fn read(path: &Path, about: &About) -> Vec<Change> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        change: Vec<Change>,
    }
    if !path.exists() {
        return Vec::new();
    }
    let File { change: changes } = files::toml_in(path);
    for change in &changes {
        let checked = change.check(about);
        files::or_stop(path, checked.map_err(|cause| format!("at \"{}\": {cause}", change.what)));
    }
    changes
}

fn one_or_many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum OneOrMany {
        One(String),
        Many(Vec<String>),
    }
    Ok(match OneOrMany::deserialize(deserializer)? {
        OneOrMany::One(name) => vec![name],
        OneOrMany::Many(names) => names,
    })
}
