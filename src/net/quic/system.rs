//! What the operating system knows of the network: names, the proxy and the interfaces.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::pin::Pin;

use data_encoding::BASE64;
use hyper_util::client::proxy::matcher::Matcher;
use iroh::RelayUrl;
use iroh::dns::{BoxIter, DnsError, Resolver, TxtRecordData};
use url::Url;

type NameLookup<T> = Pin<Box<dyn Future<Output = Result<BoxIter<T>, DnsError>> + Send>>;

/// Looks names up as other programs do. iroh's own resolver asks name servers directly, and so
/// misses what a VPN, a directory service or multicast DNS provides.
#[derive(Debug)]
pub struct SystemResolver;

/// The addresses of one family, which `pick` selects. A failed lookup gives none.
fn look_up<T: Send + 'static>(host: String, pick: fn(IpAddr) -> Option<T>) -> NameLookup<T> {
    Box::pin(async move {
        let sockets = tokio::net::lookup_host((host, 0)).await.into_iter().flatten();
        Ok(Box::new(sockets.filter_map(move |socket| pick(socket.ip()))) as BoxIter<T>)
    })
}

impl Resolver for SystemResolver {
    fn lookup_ipv4(&self, host: String) -> NameLookup<Ipv4Addr> {
        look_up(host, |ip| if let IpAddr::V4(ip) = ip { Some(ip) } else { None })
    }

    fn lookup_ipv6(&self, host: String) -> NameLookup<Ipv6Addr> {
        look_up(host, |ip| if let IpAddr::V6(ip) = ip { Some(ip) } else { None })
    }

    /// Only iroh's name service needs text records, and Sowmill does not use it.
    fn lookup_txt(&self, _: String) -> NameLookup<TxtRecordData> {
        Box::pin(async { Ok(Box::new(std::iter::empty()) as BoxIter<_>) })
    }

    fn clear_cache(&self) {}

    fn reset(&self) -> Box<dyn Resolver> {
        Box::new(SystemResolver)
    }
}

/// The HTTP proxy that the rules name for a relay, with its user and password.
pub fn proxy_for(relay: &RelayUrl, rules: &Matcher) -> Option<Url> {
    let proxy = rules.intercept(&relay.as_str().parse().ok()?)?;
    let mut url: Url = proxy.uri().to_string().parse().ok()?;
    // iroh takes the user and the password in the URL, but the rules give them as a header.
    if let Some(header) = proxy.basic_auth() {
        let login = BASE64.decode(header.as_bytes().strip_prefix(b"Basic ")?).ok()?;
        let login = String::from_utf8(login).ok()?.replace('%', "%25");
        let (user, password) = login.split_once(':')?;
        url.set_username(user).ok()?;
        url.set_password(Some(password)).ok()?;
    }
    // iroh cannot use a SOCKS proxy.
    matches!(url.scheme(), "http" | "https").then_some(url)
}

/// This computer's addresses on the networks that have a router.
pub fn routed_ips() -> Vec<IpAddr> {
    let interfaces = netdev::get_interfaces();
    let routed = interfaces.iter().filter(|interface| interface.gateway.is_some());
    routed.flat_map(netdev::Interface::ip_addrs).collect()
}

#[cfg(test)]
mod tests {
    use super::{Matcher, proxy_for};

    fn proxy(setting: &str, relay: &str) -> Option<String> {
        let rules = Matcher::builder().https(setting).no(".office.example").build();
        proxy_for(&relay.parse().unwrap(), &rules).map(String::from)
    }

    #[test]
    fn the_proxy_keeps_its_login_and_its_exceptions() {
        let setting = "http://ebi:50%25%40x@proxy.example:3128/";
        assert_eq!(proxy(setting, "https://relay.example").as_deref(), Some(setting));
        assert_eq!(proxy(setting, "https://relay.office.example"), None);
        assert_eq!(proxy("socks5://proxy.example:1080", "https://relay.example"), None);
    }
}
