//! Where a Pod may run: node selectors, affinities, topology keys and tolerations.
