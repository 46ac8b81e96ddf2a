//! The settings file.

use std::{fs, path::Path};

use minesweeper::{rules::*, settings::*, storage::*, support::i18n::Language};
use pollster::block_on;
use tempfile::tempdir;

const VERSION_1: &str = include_str!("../fixtures/settings-1.json");
const VERSION_2: &str = include_str!("../fixtures/settings-2.json");
const VERSION_3: &str = include_str!("../fixtures/settings-3.json");
const VERSION_4: &str = include_str!("../fixtures/settings-4.json");

fn load(folder: &Path) -> Result<Settings, StorageError> {
    block_on(settings_file::load(&Store::new(Some(folder.into()))))
}

fn choose(folder: &Path, choice: Choice) -> Result<(), StorageError> {
    block_on(settings_file::change(&Store::new(Some(folder.into())), |stored| stored.with(choice)))
}

#[test]
fn each_version_opens_whole_however_an_editor_saved_it() {
    let first = Settings {
        no_guess: false,
        logic: Default::default(),
        board: Level::Expert.board(),
        custom: Board::new(7, 9, 11).unwrap(),
        first_click: FirstClick::Safe,
        ending: Ending::Classic,
        question_marks: true,
        click_chords: false,
        long_press_ms: 600,
        theme: Some(Theme::Classic),
        language: Language::from_tag("zh-CN"),
        motion: Some(false),
        ..Settings::default()
    };
    let second = Settings {
        theme: Some(Theme::HighContrast),
        click_flags: true,
        keys_at_pointer: true,
        sound: false,
        volume: 40,
        cell_size: Some(24),
        dim_numbers: true,
        hide_clock: true,
        window: WindowSize { width: 1000, height: 700, maximized: true },
        last_flag_explained: true,
        ..first
    };
    let third = Settings {
        guesses: Guesses::Fair,
        no_guess: true,
        no_guess_strict: true,
        logic: Logic::Hard,
        ..second
    };
    let fourth = Settings { live_figures: true, ..third };
    for (file, expected) in
        [(VERSION_1, first), (VERSION_2, second), (VERSION_3, third), (VERSION_4, fourth)]
    {
        for text in [file.into(), format!("\u{feff}{}", file.replace('\n', "\r\n"))] {
            let folder = tempdir().unwrap();
            fs::write(folder.path().join("settings.json"), text).unwrap();
            assert_eq!(load(folder.path()).unwrap(), expected);
            choose(folder.path(), Choice::Motion(false)).unwrap();
            assert_eq!(load(folder.path()).unwrap(), expected);
        }
    }
}

#[test]
fn saving_makes_the_folder() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("not/yet");
    choose(&folder, Choice::Theme(Some(Theme::Dark))).unwrap();
    choose(&folder, Choice::Motion(false)).unwrap();
    let expected =
        Settings { theme: Some(Theme::Dark), motion: Some(false), ..Settings::default() };
    assert_eq!(load(&folder).unwrap(), expected);
}

#[test]
fn each_damaged_file_is_kept() {
    let folder = tempdir().unwrap();
    let impossible = VERSION_1.replace("99", "9999");
    let damaged = [&b""[..], b"\xff\x00", &VERSION_1.as_bytes()[..40], impossible.as_bytes()];
    for bytes in damaged {
        fs::write(folder.path().join("settings.json"), bytes).unwrap();
        let error = load(folder.path());
        let Err(StorageError::Damaged { kept_as, .. }) = error else { panic!("{error:?}") };
        assert_eq!(fs::read(folder.path().join(kept_as)).unwrap(), bytes);
    }
    assert_eq!(fs::read_dir(folder.path().join("damaged")).unwrap().count(), damaged.len());
}

#[test]
fn a_mistyped_value_costs_only_itself() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("settings.json");
    fs::write(&path, VERSION_2).unwrap();
    let expected = Settings { theme: None, volume: 80, ..load(folder.path()).unwrap() };
    fs::write(&path, VERSION_2.replace("high-contrast", "contrast").replace(": 40", ": -1"))
        .unwrap();
    let stored = block_on(Store::new(Some(folder.path().into())).load());
    assert!(matches!(stored.errors[..], [StorageError::Damaged { .. }]));
    assert_eq!((stored.settings, load(folder.path()).unwrap()), (expected, expected));
}

#[test]
fn damage_that_a_change_finds_is_reported_and_the_change_is_made() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), "{,}").unwrap();
    let changed = choose(folder.path(), Choice::Motion(false));
    assert!(matches!(changed, Err(StorageError::Damaged { .. })));
    assert_eq!(load(folder.path()).unwrap().motion, Some(false));
}

#[test]
fn a_newer_file_is_never_overwritten() {
    let folder = tempdir().unwrap();
    let (path, newer) = (folder.path().join("settings.json"), r#"{"version": 99, "theme": 7}"#);
    fs::write(&path, newer).unwrap();
    assert!(matches!(choose(folder.path(), Choice::Motion(false)), Err(StorageError::Newer(_))));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_folder_that_is_a_file_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = load(file.path()).unwrap_err().to_string();
    assert!(error.contains(file.path().to_str().unwrap()), "{error}");
}
