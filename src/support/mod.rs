//! What the other folders share, none of it about Minesweeper: sliced work, dates and translations.

pub mod calendar;
pub mod i18n;
pub mod work;
