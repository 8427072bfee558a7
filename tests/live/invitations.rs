//! An invitation, and what chats and mail do to it.

use sowmill::net::{Address, Invitation, InvitationError, KeyBytes, Name};
use sowmill::store::Relay;

use crate::support::{host, terms};

/// As the first version wrote it. It must stay readable until the version is raised.
const FROZEN: &str = "\
    sowmill-invite-ueaacbgdqvzwkgtn-nfwgyidun52xe3tb-nvsw45bamzwhs2lo-m46w6ztgaeaqkmjy\
    -gavteaiznb2hi4dt-hixs64tfnrqxsltf-pbqw24dmmuxg64th-ambqgaydambqgayd-ambqgaydambqg\
    ayd-ambqgaydambqgayd-ambqeagaaabapcfe-aeasaainxaaaaaaa-aaaaaaaaaaaapcfe-aebaeaqcai\
    baeaqc-aibaeaqcaibaeaqc-aibaeaqcaibaeaqc-aibaedsz7pqa";

fn invitation() -> Invitation {
    let sockets = ["192.0.2.7:21000", "[2001:db8::7]:21000"].map(|text| text.parse().unwrap());
    let contact = host(terms("mill tournament flying=off", "180+2"));
    let relay = Relay::Own("https://relay.example.org".to_owned());
    let host = Address::choose(KeyBytes([3; 32]), sockets.to_vec(), &[]);
    Invitation { relay, host: host.clone(), ..contact.invitation(host) }
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    lines.join(between)
}

#[test]
fn the_first_version_is_written_and_read_as_ever() {
    assert_eq!(invitation().to_string(), FROZEN);
    assert_eq!(Invitation::find(FROZEN), Ok(invitation()));
}

#[test]
fn it_survives_breaks_quotes_capitals_and_words_around_it() {
    let text = invitation().to_string();
    let breaks = ["\n", "\r\n> > ", "\nAB> ", "\n&gt; ", "=\r\n", "\u{200b}", " ", "<br>", "\n| "];
    for (between, width) in breaks.into_iter().flat_map(|it| [7, 31, 72].map(|width| (it, width))) {
        let body = wrapped(&text, width, between);
        let mail = format!("Hei! My sowmill-invite, 2 of 3: „{body}“ see you at 7\n-- Åse");
        assert_eq!(Invitation::find(&mail), Ok(invitation()), "{mail}");
        assert_eq!(Invitation::find(&mail.to_uppercase()), Ok(invitation()), "{mail}");
    }
    assert_eq!(Invitation::find(&text.replace('-', "–")), Ok(invitation()));
}

#[test]
fn any_cut_or_changed_letter_is_noticed() {
    let text = invitation().to_string();
    for at in ("sowmill-invite-".len()..text.len()).filter(|&at| &text[at..=at] != "-") {
        assert_eq!(Invitation::find(&text[..at]), Err(InvitationError::Damaged), "cut at {at}");
        let other = if &text[at..=at] == "a" { "q" } else { "a" };
        let changed = [&text[..at], other, &text[at + 1..]].concat();
        assert_eq!(Invitation::find(&changed), Err(InvitationError::Damaged), "changed at {at}");
    }
    assert_eq!(
        Invitation::find("[MatchEvent \"Sowmill invite\"] 1. d6"),
        Err(InvitationError::Absent)
    );
}

#[test]
fn another_version_is_named_as_such() {
    let content = [2, 0, 0];
    let frame = [&[3, 0][..], &content, &crc32fast::hash(&content).to_le_bytes()].concat();
    let text = format!("sowmill-invite-{}", data_encoding::BASE32_NOPAD.encode(&frame));
    assert_eq!(Invitation::find(&text), Err(InvitationError::Version));
}

#[test]
fn a_relay_whose_address_could_mislead_is_refused() {
    for url in ["https://good.example@evil.example", "file:///etc", "https://a b", "https://", ""] {
        let text = Invitation { relay: Relay::Own(url.to_owned()), ..invitation() }.to_string();
        assert_eq!(Invitation::find(&text), Err(InvitationError::Damaged), "{url}");
    }
}

#[test]
fn a_name_is_one_short_line() {
    assert_eq!(Name::from(" Å\nse\u{202e}{ $x }\0".to_owned()).as_str(), "Å se { $x }");
    assert_eq!(Name::from("ø".repeat(500)).as_str(), "ø".repeat(40));
}

#[test]
fn with_a_server_it_holds_no_public_address_and_the_home_network_is_never_crowded_out() {
    let home: std::net::SocketAddr = "192.168.1.20:21000".parse().unwrap();
    let containers = (17..30).map(|net| format!("172.{net}.0.1:21000").parse().unwrap());
    let public = ["8.8.4.4:21000", "[2a01:4f8::7]:21000"].map(|text| text.parse().unwrap());
    let sockets = public.into_iter().chain(containers).chain([home]).collect();
    let address = Address::choose(KeyBytes([3; 32]), sockets, &[home.ip(), public[1].ip()]);
    assert!(address.sockets.contains(&public[1]));
    let keys = (KeyBytes([1; 32]), KeyBytes([2; 32]));
    let contact = sowmill::net::Contact::host(
        Default::default(),
        terms("mill", ""),
        Relay::Public,
        keys.0,
        keys.1,
    );
    let sockets = contact.invitation(address).host.sockets;
    assert!(
        sockets.contains(&home) && !public.iter().any(|own| sockets.contains(own)),
        "{sockets:?}"
    );
}
