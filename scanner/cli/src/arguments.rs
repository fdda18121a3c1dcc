use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use daymark_bundle::SUITE;

use crate::output::{FORMATS, Format};

/// Finds what a Kubernetes upgrade will break.
#[derive(Parser)]
#[command(name = "daymark", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Check manifests or live clusters against an upgrade
    #[command(after_help = "Exit status: 0 nothing at or above --fail-on; 1 something is; \
                            2 some input could not be read.")]
    Scan(Box<Scan>),
    /// Show the patch to choose for each step of an upgrade, and what to check by other means
    Plan {
        #[arg(long, value_enum, default_value_t)]
        format: PlainFormat,
        #[command(flatten)]
        settings: SettingFlags,
    },
    /// List the policies
    List {
        #[arg(long, value_enum, default_value_t)]
        format: PlainFormat,
    },
    /// Describe a policy, an add-on or an advisory
    Explain {
        #[arg(value_parser = PolicyId, hide_possible_values = true)]
        id: String,
    },
    /// Print the least ClusterRole that a scan of a cluster needs
    ClusterRole {
        /// Print the second role, which adds Secrets
        #[arg(long)]
        secrets: bool,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Scan {
    /// Files, folders, or - for standard input [default: a pipe into the command, or else .]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// The lowest severity that gives exit status 1
    #[arg(long, value_name = "SEVERITY", default_value = "breaking",
          value_parser = daymark_shim::settings::LEVELS)]
    pub fail_on: String,
    /// Give exit status 2 for a gap or an undecided check too
    #[arg(long)]
    pub strict: bool,
    /// Leave out the paths that match this .gitignore pattern; may be repeated
    #[arg(long, value_name = "GLOB")]
    pub exclude: Vec<String>,
    /// Download remote charts, dependencies and bases, with your own credentials
    #[arg(long)]
    pub fetch: bool,
    /// Start neither helm nor kustomize; charts and kustomizations are then gaps
    #[arg(long, conflicts_with = "fetch")]
    pub no_render: bool,
    #[arg(long, value_enum, default_value = FORMATS[0].name)]
    pub format: Format,
    /// List every finding and gap, and what was skipped, excluded and waived
    #[arg(long)]
    pub all: bool,
    /// Leave out the findings that this file knows
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// Accept today's findings, and write them to this file
    #[arg(long, value_name = "FILE", conflicts_with = "baseline")]
    pub write_baseline: Option<PathBuf>,
    #[command(flatten)]
    pub clusters: ClusterFlags,
    #[command(flatten)]
    pub settings: SettingFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Clusters")]
pub struct ClusterFlags {
    /// Read the cluster of the current context
    #[arg(long)]
    pub cluster: bool,
    /// Read the cluster of this context instead; may be repeated
    #[arg(long, value_name = "NAME")]
    pub context: Vec<String>,
    /// Read the cluster of every context in the kubeconfig
    #[arg(long, conflicts_with = "context")]
    pub all_contexts: bool,
    /// Instead of $KUBECONFIG or ~/.kube/config
    #[arg(long, value_name = "FILE")]
    pub kubeconfig: Option<PathBuf>,
    /// Read no Secret, and so no Helm release
    #[arg(long)]
    pub no_secrets: bool,
    /// How long to wait for each answer
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub request_timeout: u64,
}

impl ClusterFlags {
    pub fn choose_any(&self) -> bool {
        self.cluster || self.all_contexts || !self.context.is_empty()
    }
}

#[derive(Args)]
#[command(next_help_heading = "Settings")]
pub struct SettingFlags {
    /// The Kubernetes version that runs today
    #[arg(long, value_name = "VERSION")]
    pub from: Option<String>,
    /// The patch chosen for a minor in between
    #[arg(long, value_name = "VERSION", value_delimiter = ',')]
    pub via: Vec<String>,
    /// The target: a patch such as 1.36.2, or a minor
    #[arg(long, value_name = "VERSION")]
    pub to: Option<String>,
    /// An add-on's release after the upgrade, or both as 1.0.6..1.13.0, or any, or none
    #[arg(long, value_name = "NAME=VERSION", value_delimiter = ',')]
    pub component: Vec<String>,
    /// Run an opt-in policy
    #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = PolicyId, hide_possible_values = true)]
    pub enable: Vec<String>,
    /// Leave a policy out
    #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = PolicyId, hide_possible_values = true)]
    pub disable: Vec<String>,
    /// The settings that the flags add to [default: daymark.yaml, if it is there]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        FORMATS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name.into())
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum PlainFormat {
    #[default]
    Text,
    Json,
}

/// Offers the ids to shell completions, and leaves refusing one to the code that uses it.
#[derive(Clone)]
struct PolicyId;

impl TypedValueParser for PolicyId {
    type Value = String;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        id: &OsStr,
    ) -> Result<String, clap::Error> {
        Ok(id.to_string_lossy().into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(SUITE.known_ids.iter().map(PossibleValue::new)))
    }
}
