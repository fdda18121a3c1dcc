use daymark_shim::prelude::*;

pub static POLICY: Policy = Policy {
    id: "docker-socket-mount",
    summary: "A Pod mounts Docker's socket or files, and nodes no longer run Docker",
    severity: Severity::Risk,
    affects: affected!(Kubelet: "1.24"..),
    watches: WORKLOADS,
    reads: &[&NODES],
    remedy: "use the runtime's CRI socket, or an image builder that needs no daemon",
    check,
    ..Policy::DEFAULTS
};

static NODES: Read = Read::all(
    &kinds::NODE,
    &[
        "metadata.annotations",
        "metadata.labels",
        "status.nodeInfo.containerRuntimeVersion",
        "status.nodeInfo.kubeletVersion",
    ],
);

fn check(object: &Object, report: &mut Reporter) {
    let mut keeps_docker = None;
    for path in object.volumes().map(|volume| volume.get("hostPath").get("path")) {
        if !mentions(path.text(), "docker") {
            continue;
        }
        let segments = segments(path.text());
        let is_socket = match segments.strip_prefix(&["var"]).unwrap_or(&segments) {
            ["run", "docker.sock" | "dockershim.sock"] | ["pipe", "docker_engine"] => true,
            _ if segments.starts_with(&["var", "lib", "docker"]) => false,
            _ => continue,
        };
        // cri-dockerd keeps Docker, but has a socket of its own in place of dockershim's.
        if !segments.ends_with(&["dockershim.sock"])
            && *keeps_docker.get_or_insert_with(|| runs_on_cri_dockerd(object, report))
        {
            continue;
        }
        if is_socket {
            report.at(path, format!("{path} needs Docker, which the kubelet stops using in 1.24"));
        } else {
            report
                .at(
                    path,
                    format!(
                        "{path} holds no containers once the kubelet stops using Docker in 1.24"
                    ),
                )
                .remedy("read logs from /var/log/pods")
                .at_most(Severity::Notice);
        }
    }
}

/// The path's segments, with `.`, `..` and repeated separators resolved.
fn segments(path: &str) -> Vec<&str> {
    let mut segments = Vec::new();
    for segment in path.split(['/', '\\']) {
        match segment {
            "" | "." => {}
            ".." => drop(segments.pop()),
            _ => segments.push(segment),
        }
    }
    segments
}

fn runs_on_cri_dockerd(object: &Object, report: &mut Reporter) -> bool {
    let Some(all) = report.list(&NODES) else { return false };
    let mut eligible = nodes::eligible(all.objects(), object.pod_spec()).peekable();
    eligible.peek().is_some() && eligible.all(|node| control_plane::runs_cri_dockerd(&node))
}
