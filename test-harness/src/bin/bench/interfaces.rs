//! Times the same objects through the command and through the npm package.

use std::fs;
use std::process::Command;

use anyhow::Result;
use daymark_harness::real::process::output;
use daymark_harness::root;
use serde_json::json;

use crate::measure::medians;
use crate::scanner::{run_quietly, scan};

/// For each JSON object, the milliseconds of the command, from start to exit, and of Node's `scan`.
pub fn command_and_node(objects: &[String]) -> Result<Vec<[f64; 2]>> {
    let folder = tempfile::tempdir()?;
    let files: Vec<_> =
        (0..objects.len()).map(|index| folder.path().join(format!("{index}.json"))).collect();
    files.iter().zip(objects).try_for_each(|(file, object)| fs::write(file, object))?;

    let command = medians(5, &files, |file| run_quietly(scan(file)))?;
    let settings = json!({"from": "1.21", "enable": daymark_bundle::SUITE.known_ids});
    let mut node = Command::new("node");
    node.arg(root().join("playground/bench.js")).arg(settings.to_string()).args(&files);
    let node: Vec<f64> = serde_json::from_str(&output(&mut node)?)?;
    Ok(command.into_iter().zip(node).map(|(command, node)| [command / 1000.0, node]).collect())
}
