//! Lists of Pods as `kubectl get` writes them.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;

/// Each has an owner, a Secret to look up, and a hazard that its ReplicaSet has too.
const POD: &str = "\
- apiVersion: v1
  kind: Pod
  metadata:
    labels:
      app: APP
    name: APP-NUMBER
    namespace: NAMESPACE
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: APP
  spec:
    containers:
    - envFrom:
      - secretRef:
          name: APP
      image: registry.example.com/APP:1.4.2
      name: app
    volumes:
    - gitRepo:
        repository: https://git.example.com/APP.git
      name: pages
  status:
    phase: Running
";

const REPLICA_SET: &str = "\
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: APP
    namespace: NAMESPACE
  spec:
    template:
      spec:
        volumes:
        - gitRepo:
            repository: https://git.example.com/APP.git
          name: pages
";

pub const REPLICAS: usize = 50;

/// JSON or YAML, by the extension. The owners come last, as they do for `kubectl get all`.
pub fn write(path: &Path, pods: usize) -> Result<()> {
    let as_json = path.extension().is_some_and(|extension| extension == "json");
    let [pod, replica_set] = [POD, REPLICA_SET].map(|yaml| match as_json {
        true => format!("{:#}", daymark_harness::yaml(yaml)[0]),
        false => yaml.into(),
    });
    let (head, between, tail) = match as_json {
        true => ("{\"apiVersion\": \"v1\", \"items\": [\n", ",\n", "], \"kind\": \"List\"}\n"),
        false => ("apiVersion: v1\nitems:\n", "", "kind: List\n"),
    };
    let items = (0..pods).map(|number| (&pod, number));
    let owners = (0..pods).step_by(REPLICAS).map(|number| (&replica_set, number));
    let mut file = BufWriter::new(File::create(path)?);
    for (index, (item, number)) in items.chain(owners).enumerate() {
        let app = number / REPLICAS;
        let item = item
            .replace("NAMESPACE", &format!("team-{}", app / 10))
            .replace("APP", &format!("app-{app}"));
        write!(
            file,
            "{}{}",
            if index == 0 { head } else { between },
            item.replace("NUMBER", &number.to_string())
        )?;
    }
    write!(file, "{tail}")?;
    Ok(file.flush()?)
}
