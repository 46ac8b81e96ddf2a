//! The Fluent files, and the font that has to draw them.

use std::collections::BTreeSet;

use fluent_syntax::{ast::Entry, parser};
use minesweeper::support::i18n::Language;

fn keys(language: Language) -> BTreeSet<&'static str> {
    let resource = parser::parse(language.source()).expect("the file parses");
    let key = |entry| {
        if let Entry::Message::<&str>(message) = entry { Some(message.id.name) } else { None }
    };
    resource.body.into_iter().filter_map(key).collect()
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(keys(Language::English), keys(Language::Chinese));
}

#[test]
fn the_font_covers_every_translation() {
    for weight in ["Medium", "Bold"] {
        let path = format!("{}/assets/fonts/NotoSansSC-{weight}.otf", env!("CARGO_MANIFEST_DIR"));
        let bytes = std::fs::read(path).unwrap();
        let font = ttf_parser::Face::parse(&bytes, 0).unwrap();
        let text = Language::ALL.map(Language::source).concat() + "−０９";
        let missing: String =
            text.chars().filter(|&c| c != '\n' && font.glyph_index(c).is_none()).collect();
        assert_eq!(missing, "", "run assets/build");
    }
}

#[test]
fn the_first_spoken_locale_wins() {
    assert_eq!(Language::best_for(["fr-FR", "zh_CN.UTF-8", "en"]), Language::Chinese);
    assert_eq!(Language::best_for(["en-GB", "zh-Hans"]), Language::English);
    assert_eq!(Language::best_for(["de"]), Language::English);
}
