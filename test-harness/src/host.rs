//! A wasmtime host that treats a module as Kubewarden does: a fresh instance for each call, a time
//! limit, and host calls only as far as the module's metadata asks for them.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result, anyhow};
use daymark_shim::admission::Decision;
use serde::Deserialize;
use serde_json::Value;
use wapc::WapcHost;
use wasmtime_provider::{EpochDeadlines, WasmtimeEngineProviderBuilder, WasmtimeEngineProviderPre};

use crate::cluster::Cluster;

const TICK: Duration = Duration::from_millis(100);
/// Kubewarden's two seconds.
const DEADLINES: EpochDeadlines = EpochDeadlines { wapc_init: 20, wapc_func: 20 };

static ENGINE: LazyLock<wasmtime::Engine> = LazyLock::new(|| {
    let mut cache = wasmtime::CacheConfig::new();
    cache.with_directory(crate::root().join("target/wasmtime-cache"));
    let mut config = wasmtime::Config::new();
    config.epoch_interruption(true).cache(wasmtime::Cache::new(cache).ok());
    let engine = wasmtime::Engine::new(&config).expect("a valid configuration");
    let clock = engine.clone();
    thread::spawn(move || {
        loop {
            thread::sleep(TICK);
            clock.increment_epoch();
        }
    });
    engine
});

/// A built module: in `DAYMARK_MODULES`, or else where `make test` puts it.
pub fn module_path(name: &str) -> PathBuf {
    let folder =
        env::var_os("DAYMARK_MODULES").map_or(crate::root().join("target/modules"), PathBuf::from);
    folder.join(format!("{name}.wasm"))
}

#[derive(Clone)]
pub struct Module {
    provider: WasmtimeEngineProviderPre,
    /// Kubewarden's; `null` for a module without. Its grants are the ones in force.
    pub metadata: Arc<Value>,
}

#[derive(Deserialize)]
struct Response {
    accepted: bool,
    message: Option<String>,
    warnings: Option<Vec<String>>,
}

impl Module {
    pub fn named(name: &str) -> Result<Self> {
        Module::load(&module_path(name))
    }

    pub fn load(path: &Path) -> Result<Self> {
        let wasm =
            fs::read(path).with_context(|| format!("{} is not built; use make", path.display()))?;
        Module::from_wasm(&wasm)
    }

    /// Without compiling the module.
    pub fn metadata_named(name: &str) -> Result<Value> {
        Module::metadata_of(&fs::read(module_path(name))?)
    }

    pub fn metadata_of(wasm: &[u8]) -> Result<Value> {
        for payload in wasmparser::Parser::new(0).parse_all(wasm) {
            if let wasmparser::Payload::CustomSection(section) = payload?
                && section.name() == "io.kubewarden.metadata"
            {
                return Ok(serde_json::from_slice(section.data())?);
            }
        }
        Ok(Value::Null)
    }

    pub fn from_wasm(wasm: &[u8]) -> Result<Self> {
        let provider = WasmtimeEngineProviderBuilder::new()
            .engine(ENGINE.clone())
            .module(wasmtime::Module::new(&ENGINE, wasm).map_err(|error| anyhow!("{error:#}"))?)
            .enable_epoch_interruptions(DEADLINES)
            .build_pre()?;
        Ok(Module { provider, metadata: Module::metadata_of(wasm)?.into() })
    }

    /// An error is a trap, a time-out or an error from the module.
    pub fn call(&self, operation: &str, payload: &[u8], cluster: &Cluster) -> Result<Vec<u8>> {
        let (metadata, cluster) = (self.metadata.clone(), cluster.clone());
        let callback = move |_, _: &str, namespace: &str, operation: &str, payload: &[u8]| {
            check_grant(&metadata, namespace, operation, payload)?;
            Ok(cluster.call(operation, payload)?)
        };
        let instance = self.provider.rehydrate(Some(DEADLINES))?;
        Ok(WapcHost::new(Box::new(instance), Some(Box::new(callback)))?.call(operation, payload)?)
    }

    pub fn validate(&self, payload: &[u8], cluster: &Cluster) -> Result<Decision> {
        let response: Response = serde_json::from_slice(&self.call("validate", payload, cluster)?)?;
        Ok(Decision {
            rejection: (!response.accepted).then(|| response.message.unwrap_or_default()),
            warnings: response.warnings.unwrap_or_default(),
        })
    }

    /// The error is the module's message, if it refuses the settings.
    pub fn validate_settings(&self, settings: &Value) -> Result<()> {
        let response =
            self.call("validate_settings", settings.to_string().as_bytes(), &Cluster::default())?;
        let response: Value = serde_json::from_slice(&response)?;
        match response["valid"].as_bool() {
            Some(true) => Ok(()),
            _ => Err(anyhow!("{}", response["message"].as_str().unwrap_or_default())),
        }
    }
}

fn check_grant(
    metadata: &Value,
    namespace: &str,
    operation: &str,
    payload: &[u8],
) -> Result<(), String> {
    let granted = |key: &str, wanted: Value| {
        metadata[key].as_array().is_some_and(|all| all.contains(&wanted))
    };
    let denial = |what| {
        format!("Policy has not been granted access to {what}. The violation has been reported.")
    };
    let capability = format!("{namespace}/{operation}");
    if !granted("hostCapabilities", capability.as_str().into()) {
        return Err(denial(format!("the '{capability}' host capability")));
    }
    let request: Value = serde_json::from_slice(payload).map_err(|error| error.to_string())?;
    let [api_version, kind] =
        ["api_version", "kind"].map(|key| request[key].as_str().unwrap_or_default());
    if !granted(
        "contextAwareResources",
        serde_json::json!({"apiVersion": api_version, "kind": kind}),
    ) {
        return Err(denial(format!("Kubernetes {api_version}/{kind} resources")));
    }
    Ok(())
}
