//! Dynamic resource allocation: claims and slices in all of their API shapes.
