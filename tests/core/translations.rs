//! The Fluent files, and the font that has to draw them.

use std::{collections::BTreeSet, fs, path::Path};

use fluent_syntax::{ast::Entry, parser};
use minesweeper::support::i18n::{Language, Translator};

fn keys(language: Language) -> BTreeSet<&'static str> {
    let resource = parser::parse(language.source()).expect("the file parses");
    let key = |entry| {
        if let Entry::Message::<&str>(message) = entry { Some(message.id.name) } else { None }
    };
    resource.body.into_iter().filter_map(key).collect()
}

#[test]
fn every_language_has_every_message() {
    for language in Language::all() {
        assert_eq!(keys(language), keys(Language::default()), "{language:?}");
    }
}

#[test]
fn every_file_is_a_language_with_a_name_of_its_own() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales");
    for language in Language::all() {
        let file = fs::read_to_string(format!("{folder}/{}.ftl", language.tag())).unwrap();
        assert_eq!(file, language.source());
    }
    let names: BTreeSet<_> = Language::all().map(Language::name).collect();
    assert_eq!(names.len(), fs::read_dir(folder).unwrap().count());
    assert_eq!(Language::default().name(), "English");
}

#[test]
fn a_language_is_stored_as_its_tag() {
    for language in Language::all() {
        let stored = serde_json::to_value(language).unwrap();
        assert_eq!(stored, language.tag());
        assert_eq!(serde_json::from_value::<Language>(stored).unwrap(), language);
    }
    assert!(serde_json::from_str::<Language>(r#""no-such-tag""#).is_err());
}

/// `web/build` copies them from the file, and knows no Fluent.
#[test]
fn each_message_of_the_page_is_one_line_of_plain_text() {
    for language in Language::all() {
        let words = Translator::new(language);
        for key in keys(language).into_iter().filter(|key| key.starts_with("page-")) {
            let expected = format!("{key} = {}", words.get(key));
            assert!(language.source().lines().any(|line| line == expected), "{expected}");
        }
    }
}

/// The source under this path, without its lines of comment.
fn code_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code_in(&entry.unwrap().path())).collect(),
        Err(_) => {
            let source = fs::read_to_string(path).unwrap();
            source.lines().filter(|line| !line.trim().starts_with("//")).collect()
        }
    }
}

#[test]
fn the_font_covers_every_translation_and_the_code() {
    let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app"));
    for weight in ["Medium", "Bold"] {
        let path = format!("{}/assets/fonts/NotoSansSC-{weight}.otf", env!("CARGO_MANIFEST_DIR"));
        let bytes = fs::read(path).unwrap();
        let font = ttf_parser::Face::parse(&bytes, 0).unwrap();
        // The browser draws the page's messages.
        let lines = Language::all().flat_map(|language| language.source().lines());
        let text =
            lines.filter(|line| !line.starts_with("page-")).collect::<String>() + "０９" + &code;
        let missing: String = text.chars().filter(|&c| font.glyph_index(c).is_none()).collect();
        assert_eq!(missing, "", "run assets/build");
    }
}

#[test]
fn the_first_spoken_locale_wins() {
    assert_eq!(Language::best_for(["xx-XX", "zh_CN.UTF-8", "en"]).tag(), "zh-CN");
    assert_eq!(Language::best_for(["en-GB", "zh-Hans"]).tag(), "en");
    assert_eq!(Language::best_for(["xx"]).tag(), "en");
}
