//! Addresses as Kubernetes has always read them, and what its strict rules hold against them.

use std::net::IpAddr;

use ipnet::IpNet;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Ip,
    Cidr,
}

pub struct Address {
    /// As written; a plain address has the longest prefix.
    net: IpNet,
    form: Form,
    padded: bool,
    /// libc, which takes a leading zero for octal, reads another address.
    differs_in_octal: bool,
}

impl Address {
    /// `None` for text that no version accepts.
    pub fn parse(text: &str, form: Form) -> Option<Self> {
        let (ip, prefix) = match form {
            Form::Ip => (text, None),
            Form::Cidr => text.split_once('/').map(|(ip, prefix)| (ip, Some(prefix)))?,
        };
        // The standard parser is the strict one, except that it takes mapped addresses.
        let (parsed, padded) = match ip.parse::<IpAddr>() {
            Ok(parsed) => (parsed, false),
            Err(_) => (without_padding(ip).parse().ok()?, true),
        };
        let net = match prefix {
            Some(digits) if digits.starts_with('+') => return None,
            Some(digits) => IpNet::new(parsed, digits.parse().ok()?).ok()?,
            None => parsed.into(),
        };
        // Only a dotted IPv4 part, which may end an IPv6 address, can be read as octal.
        let last_part = ip.rsplit(':').next().unwrap_or_default();
        let octets = if padded && last_part.contains('.') { last_part } else { "" };
        Some(Address {
            net,
            form,
            padded: padded || prefix.is_some_and(|digits| trim_zeros(digits) != digits),
            differs_in_octal: octets.split('.').any(|octet| {
                octet.starts_with('0') && octet.parse().is_ok_and(|value: u8| value > 7)
            }),
        })
    }

    /// The address that Kubernetes takes it for.
    pub fn ip(&self) -> IpAddr {
        self.net.addr().to_canonical()
    }

    /// Whether the other is a strict subset, as an `except` must be. The server compares the
    /// prefix lengths as they are written, even across families.
    pub fn surrounds(&self, other: &Address) -> bool {
        self.unmapped().contains(&other.net.network().to_canonical())
            && self.net.prefix_len() < other.net.prefix_len()
    }

    fn unmapped(&self) -> IpNet {
        let is_mapped = self.ip() != self.net.addr();
        match self.net.prefix_len().checked_sub(96) {
            Some(prefix) if is_mapped => IpNet::new(self.ip(), prefix).unwrap_or(self.net),
            _ => self.net,
        }
    }

    /// The first rule that it breaks, in the API server's order.
    pub fn flaw(&self) -> Option<&'static str> {
        if self.padded {
            Some("has leading zeros")
        } else if self.ip() != self.net.addr() {
            Some("is an IPv4-mapped IPv6 address")
        } else if self.net.addr() != self.net.network() {
            Some("has host bits set")
        } else {
            None
        }
    }

    /// Whether the text that this was parsed from is the form of RFC 5952, which only IPv6 can miss.
    pub fn is_spelled_canonically(&self, text: &str) -> bool {
        let ip = text.split_once('/').map_or(text, |(ip, _)| ip);
        self.net.addr().is_ipv4() || ip == self.net.addr().to_string()
    }

    /// A spelling that breaks no rule. Host bits leave a choice that only the author can make.
    pub fn remedy(&self) -> String {
        let net = self.unmapped();
        let spelling = match self.form {
            Form::Ip => self.ip().to_string(),
            Form::Cidr if net.addr() == net.network() => net.to_string(),
            Form::Cidr => format!("{} or {}", net.trunc(), IpNet::from(self.ip())),
        };
        let caveat =
            if self.differs_in_octal { " (as Kubernetes reads it; libc reads octal)" } else { "" };
        format!("use {spelling}{caveat}")
    }
}

fn without_padding(ip: &str) -> String {
    ip.split_inclusive(['.', ':']).map(trim_zeros).collect()
}

/// Leaves one digit of a number that is all zeros.
fn trim_zeros(mut number: &str) -> &str {
    while let [b'0', next, ..] = number.as_bytes()
        && next.is_ascii_hexdigit()
    {
        number = &number[1..];
    }
    number
}

/// Unspecified, loopback or link-local.
pub fn is_special(ip: &IpAddr) -> bool {
    let link_local = match ip {
        IpAddr::V4(ip) => ip.is_link_local() || matches!(ip.octets(), [224, 0, 0, _]),
        IpAddr::V6(ip) => ip.is_unicast_link_local() || ip.segments()[0] & 0xff0f == 0xff02,
    };
    link_local || ip.is_unspecified() || ip.is_loopback()
}
