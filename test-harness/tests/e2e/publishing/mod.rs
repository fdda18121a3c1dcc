//! From a registry to a guarded cluster.
