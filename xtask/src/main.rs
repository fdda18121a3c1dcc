//! The project's own tooling: `cargo xtask --help`.

mod catalogue;
mod files;
mod metadata;
mod modules;
mod readme;
mod register;
mod scaffold;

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
}

fn main() -> Result<()> {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    match Task::parse() {
        Task::New { id } => scaffold::create(&id),
        Task::Register { check } => register::files()?.apply(check),
        Task::Generate { check } => {
            let mut files = files::Generated::default();
            readme::generate(&mut files)?;
            catalogue::generate(&mut files);
            files.apply(check)
        }
        Task::Modules { quick, names } => modules::build(&names, quick),
    }
}
