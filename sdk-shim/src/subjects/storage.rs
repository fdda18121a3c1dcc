//! Volume sources and storage classes.
