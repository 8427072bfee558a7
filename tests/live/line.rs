//! A host, called over loopback by a program that says whatever the test likes.

use std::net::Ipv4Addr;

use iroh::dns::DnsResolver;
use iroh::endpoint::{ConnectionError, PortmapperConfig, presets};
use iroh::{Endpoint, EndpointAddr, EndpointId, RelayMode};
use sowmill::live::Connection;
use sowmill::net::{DuelReport, Hello, Invitation, LedgerEntry, LineError, Violation};

use crate::distant::{Instance, until};
use crate::support::terms;

/// Sends the messages, and gives the code with which the host hangs up.
fn call(invitation: &Invitation, messages: &[Vec<u8>]) -> Option<u64> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let builder = Endpoint::builder(presets::Minimal)
            .relay_mode(RelayMode::Disabled)
            .portmapper_config(PortmapperConfig::Disabled)
            .dns_resolver(DnsResolver::builder().disable_fallback().build())
            .clear_ip_transports();
        let endpoint = builder.bind_addr((Ipv4Addr::LOCALHOST, 0)).unwrap().bind().await.unwrap();
        let socket = invitation.host.sockets[0];
        assert!(socket.ip().is_loopback());
        let host = EndpointAddr::new(EndpointId::from_bytes(&invitation.host.id.0).unwrap());
        let connection = endpoint.connect(host.with_ip_addr(socket), b"sowmill").await.unwrap();
        let (mut send, _receive) = connection.open_bi().await.unwrap();
        for message in messages {
            let frame = [&(message.len() as u16).to_le_bytes()[..], message].concat();
            let _ = send.write_all(&frame).await;
        }
        match connection.closed().await {
            ConnectionError::ApplicationClosed(close) => Some(close.error_code.into()),
            _ => None,
        }
    })
}

fn hello(invitation: &Invitation) -> Vec<u8> {
    let Invitation { password, terms, .. } = *invitation;
    Hello { password, terms, name: Default::default(), sockets: Vec::new() }.encode()
}

#[test]
fn a_stranger_of_another_version_is_told_so_and_the_invitation_stays_open() {
    let (host, invitation) = Instance::invite(terms("mill", ""));
    assert_eq!(call(&invitation, &[vec![2, 0, 0]]), Some(1));
    assert_eq!(call(&invitation, &[vec![1, 0, 0]]), Some(2));
    until(&mut [host], |[host]| host.friend().invitation().is_some());
}

#[test]
fn a_friend_who_sends_too_much_nonsense_or_another_s_move_is_hung_up_on() {
    let entries = vec![LedgerEntry::Move("d6".to_owned(), 0)];
    let forged = DuelReport { length: 1, entries, ..DuelReport::default() }.encode();
    for (message, breach) in [
        (vec![0; 5000], Violation::Garbled),
        (vec![255; 9], Violation::Garbled),
        (forged, Violation::Forged),
    ] {
        let (host, invitation) = Instance::invite(terms("mill", ""));
        let caller = std::thread::spawn(move || call(&invitation, &[hello(&invitation), message]));
        let mut all = [host];
        let failed = Connection::Failed(LineError::Breach(breach));
        until(&mut all, |[host]| host.friend().connection() == &failed);
        assert_eq!((caller.join().unwrap(), all[0].live.game().turns()), (Some(0), 0));
    }
}
