//! Admission requests as the API server and the audit scanner send them.

use serde_json::{Value, json};

use crate::text;

#[derive(Clone)]
pub struct Request(pub Value);

pub const USER: &str = "dev@example.com";

fn group_version_kind(api_version: &str, kind: &Value) -> Value {
    let (group, version) = api_version.rsplit_once('/').unwrap_or(("", api_version));
    json!({"group": group, "version": version, "kind": kind})
}

impl Request {
    pub fn create(object: &Value) -> Self {
        let kind = group_version_kind(text(&object["apiVersion"]), &object["kind"]);
        let resource = format!("{}s", text(&object["kind"]).to_lowercase());
        let mut request = json!({
            "uid": "00000000-0000-4000-8000-000000000000",
            "kind": kind,
            "requestKind": kind,
            "resource": {"group": kind["group"], "version": kind["version"], "resource": resource},
            "operation": "CREATE",
            "userInfo": {"username": USER, "groups": ["system:authenticated"]},
            "object": object,
        });
        for key in ["name", "namespace"] {
            if let Some(name) = object["metadata"][key].as_str() {
                request[key] = name.into();
            }
        }
        Request(request)
    }

    pub fn update(old: &Value, new: &Value) -> Self {
        Request::create(new).with("operation", "UPDATE").with("oldObject", old.clone())
    }

    pub fn audit(object: &Value) -> Self {
        let mut request = Request::create(object).with("userInfo", json!({}));
        request.0["resource"]["resource"] = object["kind"].clone();
        request
    }

    pub fn by(self, user: &str) -> Self {
        self.with("userInfo", json!({"username": user}))
    }

    /// The client used another version, and the server converted the object.
    pub fn sent_as(self, api_version: &str) -> Self {
        let kind = group_version_kind(api_version, &self.0["kind"]["kind"]);
        self.with("requestKind", kind)
    }

    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.0[key] = value.into();
        self
    }

    /// What Kubewarden hands to a module.
    pub fn payload(&self, settings: &Value) -> Vec<u8> {
        json!({"request": self.0, "settings": settings}).to_string().into_bytes()
    }

    /// What the API server posts to a webhook.
    pub fn review(&self) -> Value {
        json!({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": self.0})
    }
}
