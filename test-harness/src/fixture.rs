//! A fixture: a first YAML document with its cases, then plain manifests.
//! `docs/writing-a-policy.md` describes the format.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use daymark_shim::diagnostic::Severity;
use daymark_shim::policy::Policy;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::cluster::Cluster;
use crate::request::Request;

pub struct Fixture {
    pub policy: &'static Policy,
    pub name: String,
    pub cases: Vec<Case>,
    pub objects: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Head {
    cases: Vec<Case>,
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Case {
    /// The position of the object to check. All of them answer lookups.
    pub object: usize,
    pub settings: Map<String, Value>,
    pub origin: Source,
    /// The position of the object that this one replaces, for an update.
    pub previous: Option<usize>,
    pub user: Option<String>,
    pub sent_as: Option<String>,
    /// Kinds that lookups may not read.
    pub forbidden: Vec<String>,
    pub findings: Vec<Expected>,
    /// Words of the reason why the check stays open.
    pub undecided: Option<String>,
}

#[derive(Deserialize, Default, Clone, Copy, PartialEq)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    /// A file and an admission request give the same findings.
    #[default]
    Any,
    File,
    Write,
    Stored,
}

#[derive(Deserialize, Debug)]
#[serde(deny_unknown_fields)]
pub struct Expected {
    breaking: Option<String>,
    risk: Option<String>,
    notice: Option<String>,
    /// Words of `message; remedy`.
    #[serde(default)]
    pub says: String,
}

impl Expected {
    /// `None` unless just one is given: a forgotten dash must not hide a finding.
    pub fn severity_and_path(&self) -> Option<(Severity, &str)> {
        match [&self.breaking, &self.risk, &self.notice] {
            [Some(path), None, None] => Some((Severity::Breaking, path)),
            [None, Some(path), None] => Some((Severity::Risk, path)),
            [None, None, Some(path)] => Some((Severity::Notice, path)),
            _ => None,
        }
    }
}

impl Case {
    pub fn worst(&self) -> Option<Severity> {
        self.findings.iter().filter_map(|expected| Some(expected.severity_and_path()?.0)).max()
    }

    pub fn source(&self) -> Source {
        let is_write = self.previous.is_some() || self.user.is_some() || self.sent_as.is_some();
        if is_write { Source::Write } else { self.origin }
    }
}

impl Fixture {
    /// Of every policy.
    pub fn all() -> Result<Vec<Fixture>> {
        let mut all = Vec::new();
        for policy in daymark_bundle::POLICIES {
            all.extend(Fixture::all_of(policy)?);
        }
        Ok(all)
    }

    pub fn all_of(policy: &'static Policy) -> Result<Vec<Fixture>> {
        let folder = crate::root().join("policies").join(policy.id).join("fixtures");
        let paths = daymark_scanner::files::find(&folder);
        paths.map(|path| Fixture::load(policy, &path?)).collect()
    }

    fn load(policy: &'static Policy, path: &Path) -> Result<Self> {
        let read = || {
            let text = fs::read_to_string(path)?;
            let head = text.split("\n---").next().unwrap_or_default();
            let head = daymark_shim::view::yaml::parse(head)?;
            let head = serde_json::to_value(head.first().context("no cases")?.root())?;
            let Head { cases } = serde_json::from_value(head)?;
            let objects = crate::objects_in(&text)?;
            let last_used =
                cases.iter().map(|case| case.object.max(case.previous.unwrap_or(0))).max();
            ensure!(last_used.is_some_and(|last| last < objects.len()), "a case names no object");
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
            Ok(Fixture { policy, name, cases, objects })
        };
        read().with_context(|| path.display().to_string())
    }

    pub fn request(&self, case: &Case) -> Request {
        let object = &self.objects[case.object];
        let mut request = match (case.source(), case.previous) {
            (Source::Stored, _) => Request::audit(object),
            (_, Some(previous)) => Request::update(&self.objects[previous], object),
            _ => Request::create(object),
        };
        if let Some(user) = &case.user {
            request = request.by(user);
        }
        match &case.sent_as {
            Some(api_version) => request.sent_as(api_version),
            None => request,
        }
    }

    pub fn cluster(&self, case: &Case) -> Cluster {
        Cluster { forbidden: case.forbidden.clone(), ..Cluster::of(self.objects.clone()) }
    }

    /// The case's settings, narrowed so that the bundle acts as the policy's own module.
    pub fn bundle_settings(&self, case: &Case) -> Value {
        let mut settings = Value::from(case.settings.clone());
        settings["enable"] = [self.policy.id].into();
        settings["disable"] = crate::ids_except(&[self.policy.id]).into();
        settings["lookups"] = daymark_bundle::SUITE.known_lookups.into();
        settings
    }
}
