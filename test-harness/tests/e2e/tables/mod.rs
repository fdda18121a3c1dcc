//! The fact tables against real binaries.
