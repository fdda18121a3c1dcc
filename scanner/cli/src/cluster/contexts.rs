//! Which clusters to read, from the kubeconfig.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Context as _, Result, anyhow, ensure};
use daymark_shim::text::printable;
use kube::config::{KubeConfigOptions, Kubeconfig, KubeconfigError};

use crate::arguments::ClusterFlags;

pub struct Context {
    /// Printable.
    pub name: String,
    /// `None` in a Pod, whose ServiceAccount then serves.
    entry: Option<(Arc<Kubeconfig>, String)>,
}

impl Context {
    pub async fn config(&self) -> Result<kube::Config, String> {
        let Some((kubeconfig, context)) = &self.entry else {
            return kube::Config::incluster().map_err(|error| error.to_string());
        };
        let options = KubeConfigOptions { context: Some(context.clone()), ..Default::default() };
        kube::Config::from_custom_kubeconfig(Kubeconfig::clone(kubeconfig), &options)
            .await
            .map_err(describe)
    }
}

pub fn choose(flags: &ClusterFlags) -> Result<Vec<Context>> {
    let kubeconfig = flags.kubeconfig.as_ref().map_or_else(Kubeconfig::read, Kubeconfig::read_from);
    let names_one = flags.all_contexts || !flags.context.is_empty() || flags.kubeconfig.is_some();
    let has_none =
        matches!(kubeconfig, Err(KubeconfigError::FindPath | KubeconfigError::ReadConfig(..)));
    let is_in_pod =
        || std::env::var_os("KUBECONFIG").is_none() && kube::Config::incluster().is_ok();
    // A kubeconfig that is named or broken never falls back to another cluster.
    if has_none && !names_one && is_in_pod() {
        return Ok(vec![Context { name: "in-cluster".into(), entry: None }]);
    }

    let kubeconfig = Arc::new(kubeconfig.map_err(|error| anyhow!(describe(error)))?);
    let mut names = match &flags.context[..] {
        _ if flags.all_contexts => {
            kubeconfig.contexts.iter().map(|context| context.name.clone()).collect()
        }
        [] => {
            let current = kubeconfig.current_context.clone().filter(|name| !name.is_empty());
            vec![
                current
                    .context("the kubeconfig has no current context; name one with --context")?,
            ]
        }
        names => names.to_vec(),
    };
    ensure!(!names.is_empty(), "the kubeconfig has no contexts");
    let mut seen = HashSet::new();
    names.retain(|name| seen.insert(name.clone()));
    let context = |name: String| Context {
        name: printable(name.clone()),
        entry: Some((kubeconfig.clone(), name)),
    };
    Ok(names.into_iter().map(context).collect())
}

/// The parser's own message would show lines of the file, which hold credentials.
fn describe(error: KubeconfigError) -> String {
    match error {
        KubeconfigError::Parse(error) => {
            let line = error.location().map(|at| format!(" at line {}", at.line()));
            format!("the kubeconfig cannot be parsed{}", line.unwrap_or_default())
        }
        KubeconfigError::LoadContext(_) => "the kubeconfig has no such context".into(),
        error => error.to_string(),
    }
}
