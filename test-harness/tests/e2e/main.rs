//! Daymark against the real programs, all on loopback: `make e2e`.

mod hazards;
mod publishing;
mod tables;
