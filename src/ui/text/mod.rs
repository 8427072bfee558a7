//! Every text of the window, in each language.

pub mod causes;
pub mod endings;
pub mod faults;
pub mod online;
pub mod phrases;
pub mod practice;
pub mod times;
pub mod values;
pub mod words;
