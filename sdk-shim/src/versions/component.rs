use std::fmt;

macro_rules! components {
    (kubernetes { $($core:ident $core_name:literal,)* } add_ons { $($add_on:ident $name:literal,)* }) => {
        /// What a version belongs to. Kubernetes' own components follow the upgrade's path; an
        /// add-on has the version that `components` states.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Component {
            $($core,)*
            $($add_on,)*
        }

        impl Component {
            pub const ADD_ONS: &[Component] = &[$(Component::$add_on),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Component::$core => $core_name,)*
                    $(Component::$add_on => $name,)*
                }
            }

            pub fn is_add_on(self) -> bool {
                !matches!(self, $(Component::$core)|*)
            }
        }
    };
}

components! {
    kubernetes {
        Kubernetes "Kubernetes",
        Apiserver "kube-apiserver",
        ControllerManager "kube-controller-manager",
        Scheduler "kube-scheduler",
        Kubelet "kubelet",
        KubeProxy "kube-proxy",
        Kubeadm "kubeadm",
    }
    add_ons {
        Alloy "alloy",
        EbsCsiDriver "aws-ebs-csi-driver",
        Calico "calico",
        CertManager "cert-manager",
        CinderCsi "cinder-csi",
        ClusterApi "cluster-api",
        ClusterAws "cluster-aws",
        CoreDns "coredns",
        IngressNginx "ingress-nginx",
        Karpenter "karpenter",
        Kyverno "kyverno",
        OpenstackCcm "openstack-ccm",
        Prometheus "prometheus",
        Selinux "selinux",
        Vpa "vpa",
    }
}

impl fmt::Display for Component {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
