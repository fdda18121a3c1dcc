//! A cluster as Kubewarden's host calls show it, with the host's own error texts.

use std::sync::{Arc, Mutex};

use anyhow::{Context, anyhow};
use daymark_bundle::SUITE;
use daymark_shim::admission::host_lookups::{HostLookups, MAX_CALLS_FOR_AN_AUDIT};
use daymark_shim::admission::{self, Decision};
use daymark_shim::engine::{Engine, Outcome};
use daymark_shim::lookups::Read;
use daymark_shim::object::{Object, Origin};
use daymark_shim::policy::Suite;
use daymark_shim::view::{self, Field};
use serde_json::{Value, json};

use crate::{items, text};

#[derive(Clone, Default)]
pub struct Cluster {
    pub objects: Arc<Vec<Value>>,
    /// Kinds that the policy server's RBAC does not allow.
    pub forbidden: Vec<String>,
    /// `apiVersion`s that the API server does not serve.
    pub unserved: Vec<String>,
    /// The objects are only some, so a lookup that does not find one by name fails.
    pub partial: bool,
    /// Shared by clones.
    pub log: Arc<Mutex<Vec<Exchange>>>,
}

#[derive(Clone)]
pub struct Exchange {
    pub operation: String,
    pub request: Value,
    pub reply: Result<Value, String>,
}

impl Cluster {
    pub fn of(objects: Vec<Value>) -> Self {
        Cluster { objects: objects.into(), ..Cluster::default() }
    }

    pub fn take_log(&self) -> Vec<Exchange> {
        std::mem::take(&mut self.log.lock().expect("no panic while logging"))
    }

    pub fn call(&self, operation: &str, payload: &[u8]) -> Result<Vec<u8>, String> {
        let request: Value = serde_json::from_slice(payload).map_err(|error| error.to_string())?;
        let mut reply = self.answer(operation, &request);
        if self.partial && reply.is_err() {
            reply = Err("not among the objects".into());
        }
        let exchange = Exchange { operation: operation.into(), request, reply: reply.clone() };
        self.log.lock().expect("no panic while logging").push(exchange);
        reply
            .map(|reply| reply.to_string().into())
            .map_err(|error| format!("Callback evaluation failure: {error}"))
    }

    /// Runs the policies natively, with this cluster behind their lookups.
    pub fn review(&self, suite: &Suite, payload: &[u8]) -> Decision {
        let host = |operation: &str, payload: &[u8]| self.call(operation, payload);
        admission::review(payload, suite, Some(&host))
    }

    /// What the native bundle finds in an object, with this cluster behind its lookups.
    pub fn check(
        &self,
        object: &Value,
        origin: Origin,
        settings: &Value,
    ) -> anyhow::Result<Outcome> {
        self.check_parsed(view::json::parse(&object.to_string())?.root(), origin, settings)
    }

    pub fn check_parsed(
        &self,
        root: Field,
        origin: Origin,
        settings: &Value,
    ) -> anyhow::Result<Outcome> {
        let settings =
            daymark_scanner::settings::from_value(settings).map_err(|cause| anyhow!(cause))?;
        let object = Object::typed(root, origin).context("the object has no type")?;
        let host = |operation: &str, payload: &[u8]| self.call(operation, payload);
        let engine = Engine { suite: &SUITE, settings: &settings };
        Ok(engine.check(&object, &HostLookups::new(&host, None, MAX_CALLS_FOR_AN_AUDIT)))
    }

    fn answer(&self, operation: &str, request: &Value) -> Result<Value, String> {
        let [api_version, kind, name] =
            ["api_version", "kind", "name"].map(|key| text(&request[key]));
        let namespace = request["namespace"].as_str();
        if self.unserved.iter().any(|unserved| unserved == api_version) {
            return Err(format!(
                "error finding resource {api_version} / {kind}: ApiError: 404 page not found\n: Failed to parse error data"
            ));
        }
        if self.forbidden.iter().any(|forbidden| forbidden == kind) {
            assert_eq!(operation, Read::GET, "a list of {kind} without RBAC would never return");
            return Err(format!(
                "ApiError: {kind} \"{name}\" is forbidden: User \"policy-server\" cannot get resource: Forbidden"
            ));
        }
        let group =
            |api_version: &str| api_version.rsplit_once('/').map(|(group, _)| group.to_owned());
        let of_kind = self.objects.iter().filter(|object| {
            object["kind"] == kind && group(text(&object["apiVersion"])) == group(api_version)
        });
        let mut in_scope = of_kind.filter(|object| {
            operation == "list_resources_all"
                || object["metadata"]["namespace"].as_str() == namespace
        });
        let masked = |object| masked(object, &request["field_masks"]);
        match operation {
            Read::GET => in_scope.find(|object| object["metadata"]["name"] == name).map(masked).ok_or_else(|| {
                format!("Cannot find {api_version}/{kind} named '{name}' inside of namespace '{namespace:?}'")
            }),
            "list_resources_all" | "list_resources_by_namespace" => {
                let items: Vec<_> = in_scope.map(masked).map(as_watched).collect();
                Ok(json!({"apiVersion": api_version, "kind": format!("{kind}List"), "metadata": {}, "items": items}))
            }
            _ => Err(format!("unknown operation: {operation}")),
        }
    }
}

/// The host's masks never touch an object's type or its metadata.
fn masked(object: &Value, masks: &Value) -> Value {
    let masks: Vec<_> = items(masks).iter().map(text).collect();
    let mut pruned = object.clone();
    prune(&mut pruned, &masks);
    for key in ["apiVersion", "kind", "metadata"] {
        pruned[key] = object[key].clone();
    }
    pruned
}

fn prune(value: &mut Value, masks: &[&str]) {
    match value {
        _ if masks.is_empty() => {}
        Value::Array(items) => items.iter_mut().for_each(|item| prune(item, masks)),
        Value::Object(entries) => entries.retain(|key, value| {
            let below = masks.iter().filter_map(|it| it.strip_prefix(key)?.strip_prefix('.'));
            let below: Vec<_> = below.collect();
            prune(value, &below);
            !below.is_empty() || masks.contains(&key.as_str())
        }),
        _ => {}
    }
}

/// What the watch behind a list keeps of an object.
fn as_watched(mut object: Value) -> Value {
    for (map, key) in [
        ("/metadata", "managedFields"),
        ("/metadata/annotations", "kubectl.kubernetes.io/last-applied-configuration"),
    ] {
        object.pointer_mut(map).and_then(Value::as_object_mut).map(|map| map.remove(key));
    }
    object
}
