//! The configuration of Kubernetes' own components, wherever it lives.
