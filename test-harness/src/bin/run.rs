//! `make run`: takes manifests through the bundle in wasmtime, each as a request to create it.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Parser;
use daymark_bundle::SUITE;
use daymark_harness::cluster::Cluster;
use daymark_harness::host::Module;
use daymark_harness::request::Request;
use daymark_scanner::{files, manifests};
use daymark_shim::text::printable;
use serde_json::{Map, Value, json};

#[derive(Parser)]
struct Arguments {
    manifests: PathBuf,
    #[arg(long)]
    from: Option<String>,
    #[arg(long, value_delimiter = ',')]
    via: Vec<String>,
    #[arg(long)]
    to: Option<String>,
    /// A YAML or JSON file; the other flags override it
    #[arg(long)]
    settings: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", printable(format!("{error:#}")));
            ExitCode::from(2)
        }
    }
}

fn run(arguments: &Arguments) -> Result<()> {
    let bundle = Module::named("bundle")?;
    let settings = settings(arguments)?;
    bundle.validate_settings(&settings)?;

    let (mut places, mut objects, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    for path in files::find(&arguments.manifests) {
        let path = path?;
        let input = files::read(&path).inspect_err(|problem| errors.push(problem.to_string()));
        let Ok(input) = input else { continue };
        let unreadable = manifests::read(&input.text, &mut |manifest| {
            let object = &manifest.object;
            let line = manifest.line(object.root().location());
            places.push(format!("{}:{line}: {} {}", path.display(), object.kind(), object.name()));
            objects.push(daymark_harness::to_json(object));
        });
        errors.extend(unreadable.iter().map(|error| format!("{}: {error}", path.display())));
    }

    let cluster = Cluster { partial: true, ..Cluster::of(objects) };
    let (mut out, mut rejected, mut warned, mut open) = (io::stdout().lock(), 0, 0, 0);
    for (place, object) in places.into_iter().zip(&*cluster.objects) {
        let verdict = bundle.validate(&Request::create(object).payload(&settings), &cluster);
        let mut verdict = verdict.with_context(|| format!("the module failed on {place}"))?;
        open += verdict
            .warnings
            .extract_if(.., |warning| warning.contains("] not checked: needs "))
            .count();
        if !verdict.warnings.is_empty() {
            let (count, word) = if verdict.rejection.is_some() {
                (&mut rejected, "rejected")
            } else {
                (&mut warned, "accepted")
            };
            *count += 1;
            writeln!(out, "{} ({word})\n  {}\n", printable(place), verdict.warnings.join("\n  "))?;
        }
    }
    let all = cluster.objects.len();
    writeln!(out, "Objects: {all} checked, {rejected} rejected, {warned} accepted with warnings.")?;
    if open > 0 {
        writeln!(out, "Undecided for want of other objects: {open}.")?;
    }
    errors.iter().for_each(|error| eprintln!("error: {}", printable(error.clone())));
    ensure!(errors.is_empty(), "not everything could be read");
    ensure!(all > 0, "there is no Kubernetes object in {}", arguments.manifests.display());
    Ok(())
}

/// The manifests answer lookups by name, so every kind is allowed.
fn settings(arguments: &Arguments) -> Result<Value> {
    let mut settings = Map::from_iter([("lookups".into(), json!(SUITE.known_lookups))]);
    if let Some(path) = &arguments.settings {
        let file = daymark_scanner::settings::one_value(&files::read(path)?.text);
        match file.map_err(|cause| anyhow!("{}: {cause}", path.display()))? {
            Value::Object(entries) => settings.extend(entries),
            Value::Null => {}
            _ => bail!("{} must hold a map", path.display()),
        }
    }
    for (key, value) in [
        ("from", json!(arguments.from)),
        ("via", json!(arguments.via)),
        ("to", json!(arguments.to)),
    ] {
        if !value.is_null() && value != json!([]) {
            settings.insert(key.into(), value);
        }
    }
    Ok(settings.into())
}
