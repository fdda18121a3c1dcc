fn main() {
    daymark_data::compile("flags-removed", |rows| {
        let mut rows = rows.to_vec();
        rows.sort_by_key(|row| row.get("flag").to_owned());
        daymark_data::slice_source(&rows, |row| {
            let component = match row.get("component") {
                "kube-apiserver" => "Apiserver",
                "kube-controller-manager" => "ControllerManager",
                "kube-proxy" => "KubeProxy",
                "kube-scheduler" => "Scheduler",
                "kubelet" => "Kubelet",
                other => panic!("{other} is no component"),
            };
            format!(
                "Removal {{ component: Component::{component}, flag: {:?}, value: {:?}, since: {}, \
                 replacement: {:?} }}",
                row.get("flag").trim_start_matches('-'),
                row.get("value"),
                row.required_version_source("removed_in"),
                row.get("replacement"),
            )
        })
    });
}
