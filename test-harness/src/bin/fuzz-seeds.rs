//! Writes the fixtures as first inputs for the fuzz targets.

use std::fs;

use anyhow::Result;
use daymark_harness::fixture::Fixture;
use daymark_shim::digest;
use daymark_shim::view::{Value, json};

fn write(target: &str, input: &[u8]) -> Result<()> {
    let folder = daymark_harness::root().join("test-harness/fuzz/corpus").join(target);
    fs::create_dir_all(&folder)?;
    Ok(fs::write(folder.join(format!("{:016x}", digest::mix(0, [input]))), input)?)
}

fn main() -> Result<()> {
    write("version", b"v1.33.10-eks-0a1b2c3 1.34.9 1.36")?;
    for fixture in Fixture::all()? {
        let policy = fixture.policy;
        for case in &fixture.cases {
            let mut settings = serde_json::Value::from(case.settings.clone());
            settings["enable"] = [policy.id].into();
            write("request", &fixture.request(case).payload(&settings))?;
        }
        let (text, mut seeds) = (serde_json::to_string(&fixture.objects)?, Vec::new());
        let objects = json::parse(&text)?;
        objects.root().descend(&mut |field| match (field.key(), field.value()) {
            ("expr", Value::Text(text)) => seeds.push(("promql", text.to_owned())),
            ("Corefile", Value::Text(text)) => seeds.push(("corefile", text.into())),
            ("command" | "args", Value::List) => {
                seeds.push((
                    "flags",
                    field.items().map(|word| word.text()).collect::<Vec<_>>().join("\0"),
                ));
            }
            (_, Value::Text(text)) if policy.id == "strict-ip-cidr" => {
                seeds.push(("address", text.into()))
            }
            _ => {}
        });
        seeds.iter().try_for_each(|(target, text)| write(target, text.as_bytes()))?;
    }
    Ok(())
}
