//! The settings file.

use std::{fs, path::Path};

use minesweeper::{i18n::Language, rules::*, settings::*, storage::*};
use tempfile::tempdir;

const VERSION_1: &str = include_str!("../fixtures/settings-1.json");

fn open(folder: &Path) -> (SettingsFile, Settings, Option<Trouble>) {
    SettingsFile::open(Box::new(Folder::new(Some(folder.into()))))
}

#[test]
fn version_1_opens_whole_however_an_editor_saved_it() {
    let expected = Settings {
        board: Level::Expert.board(),
        custom: Board::new(7, 9, 11).unwrap(),
        first_click: FirstClick::Safe,
        ending: Ending::Classic,
        question_marks: true,
        click_chords: false,
        long_press_ms: 600,
        theme: Some(Theme::Classic),
        language: Some(Language::Chinese),
        motion: Some(false),
    };
    for text in [VERSION_1.into(), format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("settings.json"), text).unwrap();
        assert_eq!(open(folder.path()).1, expected);
    }
}

#[test]
fn saving_makes_the_folder() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("not/yet");
    let (file, settings, trouble) = open(&folder);
    assert!(trouble.is_none());
    let changed = settings.with(Choice::Theme(Some(Theme::Dark)));
    file.save(changed).unwrap();
    assert_eq!(open(&folder).1, changed);
}

#[test]
fn each_damaged_file_is_kept() {
    let folder = tempdir().unwrap();
    let impossible = VERSION_1.replace("99", "9999");
    let damaged = [&b""[..], b"\xff\x00", &VERSION_1.as_bytes()[..40], impossible.as_bytes()];
    for bytes in damaged {
        fs::write(folder.path().join("settings.json"), bytes).unwrap();
        let (_, settings, trouble) = open(folder.path());
        assert_eq!(settings, Settings::default());
        let Some(Trouble::Damaged { kept_as, .. }) = trouble else { panic!("{trouble:?}") };
        assert_eq!(fs::read(folder.path().join(kept_as)).unwrap(), bytes);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), damaged.len());
}

#[test]
fn a_newer_file_is_never_overwritten() {
    let folder = tempdir().unwrap();
    let (path, newer) = (folder.path().join("settings.json"), r#"{"version": 2, "theme": 7}"#);
    fs::write(&path, newer).unwrap();
    let (file, settings, trouble) = open(folder.path());
    assert!(matches!(trouble, Some(Trouble::Newer)));
    file.save(settings).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_folder_that_is_a_file_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let trouble = open(file.path()).2.unwrap().to_string();
    assert!(trouble.contains(file.path().to_str().unwrap()), "{trouble}");
}
