//! Output to a PulseAudio or PipeWire server, over its socket and with no C library.

use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::cue::Cue;
use super::mixer::Mixer;

const RATE: u32 = 44_100;
/// The latency that we ask for, in bytes: 50 ms.
const LATENCY: u32 = 2 * RATE / 20;
/// A server that is silent for so long has hung. Waking a wireless headset takes seconds.
const TIMEOUT: Duration = Duration::from_secs(5);

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Option<Server> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
        socket.set_read_timeout(Some(TIMEOUT)).ok()?;
        socket.set_write_timeout(Some(TIMEOUT)).ok()?;
        let mut server = Server { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        // The cookie's length is checked even where the server knows us by our user id.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let reply = server.ask::<AuthReply>(Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);
        let mut client = Props::new();
        client.set(Prop::ApplicationName, c"Sowmill");
        client.set(Prop::ApplicationIconName, c"sowmill");
        server.ask::<SetClientNameReply>(Command::SetClientName(client))?;
        Some(server)
    }

    fn ask<Reply: CommandReply>(&mut self, command: Command) -> Option<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version).ok()?;
        protocol::read_reply_message(&mut self.socket, self.version).ok().map(|(_, reply)| reply)
    }

    /// Waits until the server wants more, and says how many bytes.
    fn request(&mut self) -> Option<u32> {
        loop {
            match protocol::read_command_message(&mut self.socket, self.version).ok()?.1 {
                Command::Request(request) => return Some(request.length),
                Command::PlaybackStreamKilled(_) => return None,
                _ => {}
            }
        }
    }
}

pub struct Stream {
    server: Server,
    created: CreatePlaybackStreamReply,
}

impl Stream {
    pub fn open() -> Option<Stream> {
        let mut server = Server::connect()?;
        let mut props = Props::new();
        props.set(Prop::MediaName, c"Sowmill");
        props.set(Prop::MediaRole, c"game");
        let created = server.ask(Command::CreatePlaybackStream(PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::S16Le, channels: 1, sample_rate: RATE },
            channel_map: ChannelMap::mono(),
            buffer_attr: BufferAttr { target_length: LATENCY, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            props,
            ..PlaybackStreamParams::default()
        }))?;
        Some(Stream { server, created })
    }

    pub fn play(mut self, cues: Receiver<Cue>) -> Option<()> {
        let mut mixer = Mixer::new(cues, RATE);
        let mut wanted = self.created.requested_bytes;
        loop {
            // The server hangs up on an empty block.
            if wanted >= 2 {
                let block = mixer.pcm(wanted as usize / 2)?;
                let socket = self.server.socket.get_mut();
                protocol::write_memblock(socket, self.created.channel, &block, 0).ok()?;
            }
            wanted = self.server.request()?;
        }
    }
}
