//! `daymark.yaml`, with the flags laid over it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use daymark_scanner::{Settings, files, settings};
use daymark_shim::versions::{Range, Version};
use serde_json::{Map, Value};

use crate::arguments::SettingFlags;

const DEFAULT_FILES: [&str; 2] = ["daymark.yaml", "daymark.yml"];

#[derive(Clone)]
pub struct Config {
    values: Map<String, Value>,
    pub file: Option<PathBuf>,
}

impl Config {
    pub fn load(flags: &SettingFlags, exclude: &[String]) -> Result<Self> {
        let found: Vec<_> =
            DEFAULT_FILES.into_iter().filter(|name| Path::new(name).exists()).collect();
        if flags.config.is_none() && found.len() > 1 {
            bail!("there is both a {} and a {}; keep one", found[0], found[1]);
        }
        let file = flags.config.clone().or(found.first().map(PathBuf::from));
        let values = file.as_deref().map(read).transpose()?.unwrap_or_default();
        let mut config = Config { values, file };
        config.apply(flags)?;
        if let Value::Array(patterns) = config.member("exclude", Value::Array(Vec::new())) {
            patterns.extend(exclude.iter().cloned().map(Value::from));
        }
        Ok(config)
    }

    /// A value of the wrong type stays as it is, for `settings` to refuse.
    fn apply(&mut self, flags: &SettingFlags) -> Result<()> {
        for (key, version) in [("from", &flags.from), ("to", &flags.to)] {
            self.values.extend(version.as_deref().map(|version| (key.into(), version.into())));
        }
        if !flags.via.is_empty() {
            self.values.insert("via".into(), flags.via.clone().into());
        }
        for component in &flags.component {
            let (name, version) = component.split_once('=').with_context(|| {
                format!("--component {component}: write NAME=VERSION, NAME=any or NAME=none")
            })?;
            if let Value::Object(components) = self.member("components", Map::new().into()) {
                components.insert(name.into(), version.into());
            }
        }
        for (key, added, taken) in
            [("enable", &flags.enable, &flags.disable), ("disable", &flags.disable, &flags.enable)]
        {
            if let Value::Array(ids) = self.member(key, Value::Array(Vec::new())) {
                ids.retain(|id| !taken.iter().any(|taken| id == taken));
                ids.extend(added.iter().cloned().map(Value::from));
            }
        }
        Ok(())
    }

    fn member(&mut self, key: &str, empty: Value) -> &mut Value {
        let member = self.values.entry(key).or_insert(Value::Null);
        if member.is_null() {
            *member = empty;
        }
        member
    }

    /// The setting `render`. Its paths start from the folder of the file that has it.
    pub fn charts_to_render(&self) -> Result<Vec<files::ChartToRender>> {
        let Some(entries) = self.values.get("render").filter(|it| !it.is_null()) else {
            return Ok(Vec::new());
        };
        let mut charts: Vec<files::ChartToRender> = serde_json::from_value(entries.clone())
            .context("render: must be a list such as [{chart: charts/shop, values: [prod.yaml], namespace: shop}]")?;
        let folder = self.file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        for entry in &mut charts {
            entry.chart = folder.join(&entry.chart);
            entry.values.iter_mut().for_each(|file| *file = folder.join(&*file));
        }
        Ok(charts)
    }

    pub fn stated_from(&self) -> Option<&Value> {
        self.values.get("from").filter(|from| !from.is_null())
    }

    /// Whether `from` is newer than what a cluster runs, so that a step of its path would be skipped.
    pub fn is_ahead_of(&self, running: &str) -> bool {
        let stated = self.stated_from().and_then(Value::as_str).and_then(Range::parse);
        stated
            .zip(Range::parse(running))
            .is_some_and(|(stated, running)| stated.from >= running.until)
    }

    /// For a cluster that runs this version. A fleet's `via` names minors that some have left behind.
    pub fn settings_from(&self, running: &str) -> Result<Settings> {
        if self.stated_from().is_some() && !self.is_ahead_of(running) {
            return self.settings();
        }
        let minor = |text: &str| Version::parse(text).map(Version::minor_start);
        let mut config = self.clone();
        config.values.insert("from".into(), running.into());
        if let Some(Value::Array(via)) = config.values.get_mut("via") {
            via.retain(|patch| {
                patch.as_str().and_then(minor).is_none_or(|patch| Some(patch) > minor(running))
            });
        }
        config.settings()
    }

    pub fn settings(&self) -> Result<Settings> {
        settings::from_value(&self.values.clone().into()).map_err(|cause| match &self.file {
            Some(file) => anyhow!("{cause} (the settings are {} and the flags)", file.display()),
            None => anyhow!(cause),
        })
    }
}

fn read(file: &Path) -> Result<Map<String, Value>> {
    match settings::one_value(&files::read(file)?.text) {
        Ok(Value::Null) => Ok(Map::new()),
        Ok(Value::Object(values)) => Ok(values),
        Ok(_) => bail!("{}: the settings must be a map, such as to: \"1.36.2\"", file.display()),
        Err(cause) => bail!("{}: {cause}", file.display()),
    }
}
