//! Colours, fonts, icons and the few controls from which every screen is made.

mod bidi;
pub mod editor;
pub mod fonts;
pub mod icons;
pub mod theme;
pub mod timing;
pub mod widgets;
