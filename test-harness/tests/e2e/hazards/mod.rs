//! Lookups, and the hazards that real binaries can show.
