//! Rules that send requests to webhooks and admission policies.
