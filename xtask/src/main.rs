//! The project's own tooling: `cargo xtask --help`.

mod add_on_pages;
mod artifacthub;
mod catalogue;
mod chart;
mod files;
mod metadata;
mod modules;
mod publishing;
mod push;
mod readme;
mod register;
mod scaffold;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Start a policy in policies/<ID>, and add it to the bundle
    New { id: String },
    /// Bring the bundle's list and the modules' entry points in line with the folders in policies/
    Register {
        /// Change nothing, and fail if a file is stale
        #[arg(long)]
        check: bool,
    },
    /// Write every file that derives from the policies' declarations
    Generate {
        /// Change nothing, and fail if a file is stale
        #[arg(long)]
        check: bool,
    },
    /// Build the annotated wasm modules into dist/
    Modules {
        /// Skip link-time optimisation, and write to target/modules/ for the tests
        #[arg(long)]
        quick: bool,
        /// Policy ids or `bundle`; all of them by default
        names: Vec<String>,
    },
    /// Push the modules to an OCI registry, and print their digests
    Push(push::Push),
    /// Write the add-ons' derived tables from clones of their repositories
    Derive {
        /// A folder with a clone of each repository, named OWNER+NAME
        clones: PathBuf,
        /// Add-ons' ids; all of them by default
        ids: Vec<String>,
    },
    /// Compare the fact tables with Kubernetes binaries
    #[command(disable_help_flag = true)]
    CheckTables {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let callers_folder = std::env::current_dir()?;
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    match Task::parse() {
        Task::New { id } => scaffold::create(&id),
        Task::Register { check } => register::files()?.apply(check),
        Task::Generate { check } => {
            let mut files = files::Generated::default();
            readme::generate(&mut files)?;
            catalogue::generate(&mut files);
            add_on_pages::generate(&mut files)?;
            files.apply(check)?;
            // The packages hold copies of the READMEs that were just written.
            let mut files = files::Generated::default();
            artifacthub::generate(&mut files)?;
            chart::generate(&mut files)?;
            files.apply(check)
        }
        Task::Modules { quick, names } => modules::build(&names, quick),
        Task::Push(push) => push.run(),
        Task::Derive { clones, ids } => {
            daymark_derive::derive(&callers_folder.join(clones), Path::new("data/add-ons"), &ids)
        }
        Task::CheckTables { args } => {
            // Paths in the arguments are relative to where the user is.
            let status = Command::new("cargo")
                .args(["run", "--quiet", "--bin", "check-tables", "--"])
                .args(args)
                .current_dir(callers_folder)
                .status()?;
            std::process::exit(status.code().unwrap_or(1))
        }
    }
}
