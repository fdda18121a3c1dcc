//! The kinds and walks of add-ons that more than one policy checks.
