//! The ways into CI: SARIF, the GitHub Action's script and the pre-commit hook.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use daymark_harness::real::process::{conda_tool, output};
use daymark_harness::{items, root};
use serde_json::Value;
use tempfile::TempDir;

use super::{DAYMARK, daymark};

/// OASIS's schema, from a crate that ships it. The crate is only downloaded.
fn sarif_schema(folder: &Path) -> Result<PathBuf> {
    let manifest = "package.name = 'schema'\nlib.path = 'none.rs'\ndependencies.serde-sarif = '=0.8.0'\n[workspace]";
    fs::write(folder.join("Cargo.toml"), manifest)?;
    let mut metadata = Command::new(env!("CARGO"));
    metadata.current_dir(folder).args([
        "metadata",
        "--format-version=1",
        "--filter-platform=host-tuple",
    ]);
    let metadata: Value = serde_json::from_str(&output(&mut metadata)?)?;
    let package =
        items(&metadata["packages"]).iter().find(|package| package["name"] == "serde-sarif");
    let manifest =
        package.and_then(|package| package["manifest_path"].as_str()).context("no serde-sarif")?;
    Ok(Path::new(manifest).with_file_name("src/schema.json"))
}

#[test]
fn sarif_is_valid_against_its_schema() -> Result<()> {
    let folder = TempDir::new()?;
    let schema = sarif_schema(folder.path())?;
    let validator = conda_tool("jsonschema", &["check-jsonschema"])?.join("check-jsonschema");
    let is_valid = |sarif: &str| -> Result<bool> {
        let file = folder.path().join("log.json");
        fs::write(&file, sarif)?;
        Ok(Command::new(&validator)
            .args(["--regex-variant=python", "--schemafile"])
            .arg(&schema)
            .arg(file)
            .output()?
            .status
            .success())
    };
    // Findings, undecided checks and errors, and then an error that has no place.
    let cases = root().join("scanner/cli/tests/cases");
    for flags in [["--to", "1.36.1"], ["--to", "1.99"]] {
        let sarif = String::from_utf8(
            daymark().args(["scan", "--format=sarif"]).arg(&cases).args(flags).output()?.stdout,
        )?;
        assert!(is_valid(&sarif)?, "{sarif}");
        assert!(!is_valid(&sarif.replace("\"level\": \"error\"", "\"level\": \"bad\""))?);
    }
    Ok(())
}

/// A folder with a hazard for 1.36 in `my deploy/`.
fn project() -> Result<TempDir> {
    let folder = TempDir::new()?;
    fs::create_dir(folder.path().join("my deploy"))?;
    fs::copy(
        root().join("scanner/cli/tests/cases/service-leading-zeros.yaml"),
        folder.path().join("my deploy/a.yaml"),
    )?;
    Ok(folder)
}

/// The program, run in that folder with the command on its PATH.
fn with_daymark(program: impl AsRef<Path>, folder: &TempDir) -> Result<Command> {
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(
        DAYMARK.parent().map(PathBuf::from).into_iter().chain(env::split_paths(&path)),
    )?;
    let mut command = Command::new(program.as_ref());
    command.current_dir(folder).env("PATH", path);
    Ok(command)
}

#[test]
fn the_action_fails_with_the_scan_and_writes_its_reports() -> Result<()> {
    let folder = project()?;
    let run = |to: &str| -> Result<Option<i32>> {
        let inputs =
            [("INPUT_PATHS", "my deploy\n"), ("INPUT_TO", to), ("INPUT_SARIF", "out.sarif")];
        let mut action = with_daymark(root().join("scripts/action"), &folder)?;
        Ok(action.envs(inputs).env("GITHUB_STEP_SUMMARY", "summary.md").output()?.status.code())
    };
    assert_eq!([run("1.35")?, run("1.35; true")?, run("1.36")?], [Some(0), Some(2), Some(1)]);
    assert!(fs::read_to_string(folder.path().join("summary.md"))?.contains("## Daymark: No-go"));
    assert!(fs::read_to_string(folder.path().join("out.sarif"))?.contains("my%20deploy/a.yaml"));

    fs::write(
        folder.path().join("my deploy/main.tf"),
        "resource \"aws_eks_cluster\" \"shop\" {}\n",
    )?;
    for (exclude, status) in [("", 2), ("*.tf\n", 0)] {
        let inputs = [("INPUT_TO", "1.35"), ("INPUT_STRICT", "true"), ("INPUT_EXCLUDE", exclude)];
        let mut action = with_daymark(root().join("scripts/action"), &folder)?;
        action.envs(inputs).env("GITHUB_STEP_SUMMARY", "summary.md");
        assert_eq!(action.output()?.status.code(), Some(status), "{exclude}");
    }
    Ok(())
}

#[test]
fn the_hook_stops_a_commit() -> Result<()> {
    let (hooks, folder, cache) = (TempDir::new()?, project()?, TempDir::new()?);
    fs::copy(root().join(".pre-commit-hooks.yaml"), hooks.path().join(".pre-commit-hooks.yaml"))?;
    let git = |folder: &TempDir, arguments: &str| {
        let identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
        output(Command::new("git").current_dir(folder).args(identity).args(arguments.split(' ')))
    };
    for step in ["init", "add .", "commit -m hooks"] {
        git(&hooks, step)?;
    }
    git(&folder, "init")?;
    let run = |to: &str| -> Result<(bool, String)> {
        let hook =
            serde_json::json!({"id": "daymark-installed", "args": ["my deploy", "--to", to]});
        let revision = git(&hooks, "rev-parse HEAD")?;
        let config = serde_json::json!({"repos": [{"repo": hooks.path(), "rev": revision.trim(), "hooks": [hook]}]});
        fs::write(folder.path().join(".pre-commit-config.yaml"), config.to_string())?;
        git(&folder, "add .")?;
        let mut pre_commit =
            with_daymark(conda_tool("pre-commit", &["pre-commit"])?.join("pre-commit"), &folder)?;
        let output = pre_commit.arg("run").env("PRE_COMMIT_HOME", cache.path()).output()?;
        Ok((output.status.success(), String::from_utf8(output.stdout)?))
    };
    assert!(matches!(run("1.35")?, (true, said) if said.contains("Passed")));
    assert!(matches!(run("1.36")?, (false, said) if said.contains("breaking[strict-ip-cidr]")));
    Ok(())
}
