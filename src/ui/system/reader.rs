//! What a screen reader is told beside the controls: the news, the window's name, and that a dialog
//! has opened. It is all added to the tree that egui has built for a frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use egui::{Context, FullOutput, Id, Plugin};

/// What the window has to say in one frame. Only what is new in it is spoken.
#[derive(Clone, Default)]
pub struct Announcements {
    pub title: String,
    /// The last move, once it has been shown to its end.
    pub moved: Option<String>,
    pub status: String,
    /// A notice, in the frame in which it appears.
    pub notice: Option<String>,
    pub warning: Option<String>,
}

/// A node whose changes are spoken.
#[derive(Default)]
struct Region {
    text: String,
    waiting: Vec<String>,
}

#[derive(Default)]
pub struct ScreenReader {
    last: Announcements,
    frame: u64,
    /// For moves and the status, and for notices and warnings.
    regions: [Region; 2],
    /// What has become due, and has not yet been put into a tree.
    due: Vec<String>,
    /// Orca 43 knows no announcements, but speaks a new description of whatever has the focus.
    by_description: Arc<AtomicBool>,
    /// The node that stands in that way for the regions, until the focus leaves it.
    described: Option<(NodeId, String)>,
    /// Finds out whether a screen reader knows announcements. It blocks.
    probe: Option<fn() -> bool>,
    /// Whether the last frame had a tree, which it has only while a screen reader runs.
    active: bool,
}

/// A text that equals the one before would not be spoken, so it gets a space.
fn differing(text: String, before: &str) -> String {
    if text == before { text + " " } else { text }
}

impl ScreenReader {
    /// The reader of a real window, which asks the desktop what kind of screen reader it has.
    pub fn of_desktop() -> ScreenReader {
        let probe = cfg_select! {
            all(unix, not(target_os = "macos")) => {
                Some(super::bus::has_announcement_listener as fn() -> bool)
            }
            _ => None,
        };
        ScreenReader { probe, ..ScreenReader::default() }
    }

    /// Call it in every pass. Announcements waits for the next frame, as a screen reader breaks off for a
    /// change of the focus or its name, and might come upon that second.
    pub fn tell(ctx: &Context, news: Announcements) {
        let frame = ctx.cumulative_frame_nr();
        if ctx.plugin_or_default::<ScreenReader>().lock().take_news(frame, news) {
            ctx.request_repaint();
        }
    }

    /// True if something waits for another frame.
    fn take_news(&mut self, frame: u64, news: Announcements) -> bool {
        if std::mem::replace(&mut self.frame, frame) != frame {
            self.due.clear();
            for region in self.regions.iter_mut().filter(|region| !region.waiting.is_empty()) {
                let text = std::mem::take(&mut region.waiting).join("\n");
                region.text = differing(text.clone(), &region.text);
                self.due.push(text);
            }
        }
        let last = std::mem::replace(&mut self.last, news.clone());
        let moved = news.moved.filter(|text| Some(text) != last.moved.as_ref());
        // After a move the whole status is news, since it says whose turn it is.
        let known = if moved.is_some() { "" } else { &last.status };
        let is_new = |line: &&str| !line.is_empty() && known.lines().all(|old| old != *line);
        let status = news.status.lines().filter(is_new).map(str::to_owned);
        let warning = news.warning.filter(|text| Some(text) != last.warning.as_ref());
        self.regions[0].waiting.extend(moved.into_iter().chain(status));
        self.regions[1].waiting.extend(warning.into_iter().chain(news.notice));
        self.active && self.regions.iter().any(|region| !region.waiting.is_empty())
    }

    fn complete(&mut self, tree: &mut TreeUpdate) {
        let root = egui::accesskit_root_id().accesskit_id();
        if tree.focus == root {
            // Only here does a dialog itself have the focus, so that Enter and Tab work as ever.
            tree.focus = tree.nodes.iter().find(|own| own.1.is_modal()).map_or(root, |own| own.0);
        }
        let by_description = self.by_description.load(Ordering::Relaxed);
        self.described.take_if(|(id, _)| *id != tree.focus);
        if by_description && !self.due.is_empty() {
            let before = self.described.take().map(|own| own.1).unwrap_or_default();
            let text = std::mem::take(&mut self.due).join("\n");
            self.described = Some((tree.focus, differing(text, &before)));
        }
        let region_ids = [0, 1].map(|place| Id::unique(("spoken", place)).accesskit_id());
        for (id, node) in &mut tree.nodes {
            if *id == root {
                node.set_label(self.last.title.as_str());
                region_ids.into_iter().for_each(|region| node.push_child(region));
            }
            if let Some((_, text)) = self.described.as_ref().filter(|own| own.0 == *id) {
                node.set_description(text.as_str());
            }
        }
        for (id, region) in region_ids.into_iter().zip(&self.regions) {
            // From any other role, Orca 48 drops an announcement that closely follows another.
            let mut node = Node::new(Role::Alert);
            if !region.text.is_empty() {
                node.set_label(region.text.as_str());
            }
            node.set_live(if by_description { Live::Off } else { Live::Polite });
            tree.nodes.push((id, node));
        }
    }

    /// Every Orca speaks descriptions, so they serve until the answer comes.
    fn ask_desktop(&self) {
        let Some(knows_announcements) = self.probe else { return };
        let by_description = Arc::clone(&self.by_description);
        by_description.store(true, Ordering::Relaxed);
        let ask = move || by_description.store(!knows_announcements(), Ordering::Relaxed);
        drop(std::thread::Builder::new().spawn(ask));
    }
}

impl Plugin for ScreenReader {
    fn debug_name(&self) -> &'static str {
        "screen reader"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let tree = output.platform_output.accesskit_update.as_mut();
        let was_active = std::mem::replace(&mut self.active, tree.is_some());
        let Some(tree) = tree else { return };
        if !was_active {
            self.ask_desktop();
        }
        self.complete(tree);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BUTTON: NodeId = NodeId(1);

    fn moved(text: &str, status: &str) -> Announcements {
        Announcements {
            moved: Some(text.to_owned()),
            status: status.to_owned(),
            ..Announcements::default()
        }
    }

    /// Runs a frame. Returns the live text, and the description of the window's one button.
    fn frame(reader: &mut ScreenReader, news: Announcements, focus: NodeId) -> [Option<String>; 2] {
        reader.take_news(reader.frame + 1, news);
        let nodes = vec![(BUTTON, Node::new(Role::Button))];
        let tree_id = egui::accesskit::TreeId::ROOT;
        let mut tree = TreeUpdate { nodes, tree: None, tree_id, focus };
        reader.complete(&mut tree);
        let (button, region) = (&tree.nodes[0].1, &tree.nodes[1].1);
        let live = if region.live() == Some(Live::Polite) { region.label() } else { None };
        [live, button.description()].map(|text| text.map(str::to_owned))
    }

    #[test]
    fn a_move_of_a_discarded_pass_is_spoken_with_the_next() {
        let mut reader = ScreenReader::default();
        reader.take_news(0, moved("A", "North"));
        reader.take_news(0, moved("b", "South"));
        let [live, _] = frame(&mut reader, moved("b", "South"), BUTTON);
        assert_eq!(live.unwrap(), "A\nNorth\nb\nSouth");
    }

    #[test]
    fn a_reader_without_announcements_gets_a_description_that_stays_behind_with_the_focus() {
        let mut reader =
            ScreenReader { by_description: Arc::new(true.into()), ..ScreenReader::default() };
        assert_eq!(frame(&mut reader, moved("A", ""), BUTTON), [None, None]);
        assert_eq!(
            frame(&mut reader, Announcements::default(), BUTTON),
            [None, Some("A".to_owned())]
        );
        frame(&mut reader, moved("A", ""), BUTTON);
        assert_eq!(
            frame(&mut reader, Announcements::default(), BUTTON),
            [None, Some("A ".to_owned())]
        );
        frame(&mut reader, Announcements::default(), NodeId(2));
        assert_eq!(frame(&mut reader, Announcements::default(), BUTTON), [None, None]);
    }
}
