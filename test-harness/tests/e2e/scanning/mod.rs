//! The command against live clusters.
