//! Daymark against the real programs, all on loopback: `make e2e`.

mod addresses;
mod hazards;
mod kubewarden;
mod publishing;
mod scanning;
mod tables;
