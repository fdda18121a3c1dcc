//! Compares the tables in `data/` with what real Kubernetes binaries serve and accept.

mod apis;
mod flags;
mod gates;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use daymark_data::Row;
use daymark_shim::versions::Version;

use super::kubernetes;

const COMPONENTS: [&str; 5] =
    ["kube-apiserver", "kube-controller-manager", "kube-proxy", "kube-scheduler", "kubelet"];

/// The server binaries of one release.
pub struct Release {
    folder: PathBuf,
    pub version: Version,
}

impl Release {
    /// A folder of binaries, or a version of conda-forge's `kubernetes-server`.
    pub fn find(argument: &str) -> Result<Self> {
        let folder = if Path::new(argument).is_dir() {
            std::path::absolute(argument)?
        } else {
            let version = Version::parse(argument);
            let version =
                version.with_context(|| format!("{argument} is no folder and no version"))?;
            kubernetes::binaries(&version.to_string())?
        };
        for component in COMPONENTS {
            ensure!(folder.join(component).is_file(), "{} has no {component}", folder.display());
        }
        let mut release = Release { folder, version: Version::MIN };
        let printed = release.run("kube-apiserver", &["--version"])?;
        let version = printed.trim().strip_prefix("Kubernetes ").and_then(Version::parse);
        release.version = version.with_context(|| format!("no version in {printed:?}"))?;
        Ok(release)
    }

    /// All that a component prints. The arguments must end it, as `--help` and `--version` do.
    fn run(&self, component: &str, arguments: &[&str]) -> Result<String> {
        let mut command = Command::new(self.folder.join(component));
        let output = command.args(arguments).output().with_context(|| format!("{command:?}"))?;
        Ok(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
    }

    /// Whether the release is at or past the minor in a cell; false for an empty one.
    fn has_reached(&self, row: &Row, column: &str) -> bool {
        row.minor(column).is_some_and(|minor| minor <= self.version.minor)
    }
}

pub struct Tables {
    pub apis: Vec<Row>,
    pub gates: Vec<Row>,
    pub flags: Vec<Row>,
}

/// One table against one release.
pub struct Comparison {
    pub table: &'static str,
    pub compared: usize,
    pub differences: Vec<String>,
}

impl Comparison {
    fn of(table: &'static str) -> Self {
        Comparison { table, compared: 0, differences: Vec::new() }
    }

    fn compare(&mut self, subject: &str, in_table: &str, in_release: &str) {
        self.compared += 1;
        if in_table != in_release {
            self.differences
                .push(format!("{subject} is {in_release}, but {in_table} in the table"));
        }
    }
}

impl Tables {
    pub fn read() -> Self {
        let [apis, gates, flags] =
            [apis::TABLE, gates::TABLE, flags::TABLE].map(daymark_data::read);
        Tables { apis, gates, flags }
    }

    /// A flag that the table lacks shows only against an `earlier` release that has it.
    pub fn check(&self, release: &Release, earlier: Option<&Release>) -> Result<[Comparison; 3]> {
        Ok([
            apis::compare(&self.apis, release)?,
            gates::compare(&self.gates, release)?,
            flags::compare(&self.flags, release, earlier)?,
        ])
    }
}
