//! What Sowmill's tests, lab and fuzz targets share.

pub mod forged;
pub mod plain;
pub mod random_rules;
