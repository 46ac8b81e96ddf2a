//! Every screen and every result, for the contact sheets to draw and `fit.rs` to check.

use bevy::{input::keyboard::Key, prelude::*};
use minesweeper::{
    app::{
        coach::TurnPage,
        core::{
            ChangeSetting, Clock, Device, GameState, Localization, Notice, Notices, OpenScreen,
            Screen,
        },
        features::{
            daily::OpenDailies,
            learn::{OpenPattern, StartDrill},
            statistics::OpenStatistics,
            tutorial::StartTutorial,
        },
        game::{NewGame, PlayDaily, ResumeGame},
        persistence::ExportHistory,
    },
    formats::FileError,
    record::Daily,
    rules::{Board, Ending, Guesses},
    settings::{Choice, Theme},
    solver::proof::Pattern,
    support::i18n::Language,
};

use crate::{
    harness::{Harness, Machine},
    made_files,
    platform::Shared,
    proofs::{COUNT_PROOF, REDUCED_PAIR},
    support::{at, far_corner, game_with},
};

/// A window's logical size, and whether it is a touch screen.
#[derive(Clone, Copy, Debug)]
pub struct View(pub u32, pub u32, pub bool);

pub const PHONES: [View; 2] = [View(360, 640, true), View(568, 260, true)];
pub const DESKTOPS: [View; 2] = [View(880, 640, false), View(1920, 1080, false)];

/// Calls `visit` with each scene in turn. A scene is left as it was found, apart from the window.
pub fn tour(
    language: Language,
    touch: bool,
    has_renderer: bool,
    mut visit: impl FnMut(&mut Harness, &str),
) {
    let device = Device { language, touch, reduced_motion: true, ..default() };
    let mut game = Harness::on_machine(Machine { device, has_renderer, ..default() }, "");
    for (name, set_up) in SCENES {
        set_up(game.resize(880.0, 640.0, 1.0));
        visit(game.sync().settle(), name);
    }

    fill_every_page(game.resize(880.0, 640.0, 1.0));
    for page in pages() {
        match page {
            Screen::Statistics => game.trigger(OpenStatistics),
            Screen::Dailies => game.trigger(OpenDailies),
            Screen::Pattern => game.trigger(OpenPattern(Pattern::Chain)),
            Screen::Difficulty => game.trigger(ResumeGame).trigger(OpenScreen(page)),
            _ => game.trigger(OpenScreen(page)),
        };
        visit(game.sync().settle(), &format!("{page:?}"));
        if page == Screen::Games {
            let [delete, sort] = ["games-delete", "figure-efficiency"]
                .map(|key| game.get::<Localization>().get(key));
            visit(game.press(&delete).press(&sort), "Games, one deleted");
        }
    }
    game.resize(880.0, 640.0, 1.0).trigger(OpenScreen(Screen::Custom)).settle();
    game.keys("2.5").key(Key::Tab).keys("é").key(Key::Tab).keys("1234567");
    visit(game.settle(), "Custom, all wrong");
}

/// Those that can be opened at any time.
pub fn pages() -> impl Iterator<Item = Screen> {
    std::iter::successors(next_page(Screen::Game), |&page| next_page(page))
}

/// A new screen does not compile until it has its place in this chain.
fn next_page(screen: Screen) -> Option<Screen> {
    match screen {
        Screen::Game | Screen::Replay | Screen::Exercise => Some(Screen::Menu),
        Screen::Menu => Some(Screen::Difficulty),
        Screen::Difficulty => Some(Screen::Custom),
        Screen::Custom => Some(Screen::Dailies),
        Screen::Dailies => Some(Screen::Statistics),
        Screen::Statistics => Some(Screen::Games),
        Screen::Games => Some(Screen::Share),
        Screen::Share => Some(Screen::Formats),
        Screen::Formats => Some(Screen::Settings),
        Screen::Settings => Some(Screen::Help),
        Screen::Help => Some(Screen::Keys),
        Screen::Keys => Some(Screen::Learn),
        Screen::Learn => Some(Screen::Pattern),
        Screen::Pattern => Some(Screen::Mistakes),
        // These two need a result and a position, so they are among the scenes.
        Screen::Mistakes | Screen::Details | Screen::Misfit => None,
    }
}

/// Each goes on from the one before.
const SCENES: &[(&str, fn(&mut Harness) -> &mut Harness)] = &[
    ("Start", |game| game),
    ("No statistics", |game| game.trigger(OpenStatistics)),
    ("Next step", |game| {
        (0..3).fold(game.key(Key::Escape), |game, _| game.open(at(5, 5)).win().key(Key::F2))
    }),
    ("Odds", |game| game.keys("3").open(at(15, 8)).wait(65.0).keys("o")),
    ("Paused", |game| game.keys("p")),
    ("Back to last game", |game| game.keys("1")),
    ("Hint", |game| game.open(at(5, 5)).keys("t")),
    ("Hint, why", |game| game.keys("t")),
    ("Reduced pair", |game| game.receive(Shared::Text(REDUCED_PAIR.into())).keys("t").keys("tt")),
    ("Count in a supposition", |game| {
        game.receive(Shared::Text(COUNT_PROOF.into())).keys("g").trigger(TurnPage::Back)
    }),
    ("Answer", |game| game.keys("g")),
    ("Tutorial", |game| game.trigger(StartTutorial).settle().open(at(3, 3)).open(at(1, 3))),
    ("Tutorial, a chord", |game| game.open(at(2, 1)).flag(at(1, 1)).open(at(3, 0))),
    ("Tutorial, a deduction", |game| game.open(at(1, 2)).open(at(3, 0))),
    ("Tutorial won", |game| game.win()),
    ("Drill", |game| game.trigger(StartDrill::Of(Pattern::AllSafe))),
    ("Drill solved", |game| game.wait(3.0).answer()),
    ("Drill missed", |game| {
        let lucky = game.trigger(StartDrill::Of(Pattern::Three)).settle().lucky_cell();
        game.open(lucky)
    }),
    ("Hint at the last flag", |game| {
        game.start(game_with(10, 1, &[(0, 0), (5, 0), (7, 0)], Ending::LastFlag));
        game.open(at(2, 0)).flag(at(5, 0)).flag(at(9, 0)).keys("t")
    }),
    ("Last flag", |game| game.key(Key::Escape)),
    ("First loss by flags", |game| game.flag(at(8, 0))),
    ("Lost by flags", |game| game.key(Key::Escape)),
    ("Lost by a chord", |game| {
        game.start(game_with(3, 3, &[(0, 0), (1, 2)], Ending::Classic));
        game.open(at(1, 1)).flag(at(2, 0)).flag(at(2, 1)).wait(100.0).open(at(1, 1))
    }),
    ("Review", |game| game.keys("t")),
    ("Review, the answer", |game| game.keys("g")),
    ("Replay", |game| game.keys("v").wait(50.0)),
    ("Replay at a mark", |game| game.keys("n")),
    ("Replay at a pause", |game| game.keys("q")),
    ("Figures of a replay", |game| game.keys("x")),
    ("Lost by a mine", |game| {
        game.trigger(ResumeGame).settle().keys("2").open(at(5, 5)).wait(7.0).lose()
    }),
    ("Details", |game| game.trigger(OpenScreen(Screen::Details))),
    ("Live figures of a loss", |game| {
        game.trigger(ChangeSetting(Choice::LiveFigures(true))).trigger(ResumeGame)
    }),
    ("Live figures", |game| game.keys("9").open(at(4, 4)).wait(123.45).flag(at(0, 0))),
    ("A file that disagrees", |game| {
        game.trigger(ChangeSetting(Choice::LiveFigures(false)));
        game.receive(Shared::File { name: "a.evf".into(), bytes: made_files::evf(3, 11, 4) })
    }),
    ("Won at once", |game| {
        game.start(far_corner());
        game.open(at(0, 0))
    }),
    ("Won with help", |game| game.keys("2").open(at(5, 5)).keys("t").wait(123.0).win()),
    ("Replay far behind the best", |game| {
        game.keys("2").open(at(5, 5)).wait(5.0).win().key(Key::F2);
        game.open(at(5, 5)).wait(900.0).lose().keys("v").key(Key::End)
    }),
    ("Won the daily", |game| daily(game).flag(at(0, 0)).flag(at(0, 0)).wait(60.0).win()),
    ("Patterns needed", |game| game.trigger(OpenScreen(Screen::Details))),
    ("Daily boards", |game| game.trigger(OpenDailies)),
    ("Lost daily", |game| daily(game).wait(1.0).lose()),
    ("Yesterday's daily", |game| daily(game).wait(24.0 * 3600.0)),
    ("Won yesterday's", |game| game.win()),
    ("Cleared position", |game| game.receive(Shared::Text("4x1x1\nm100".into()))),
    ("Drawn position", |game| game.receive(Shared::Text("7x2x3\nH1H1HHH\nHHHHHHH".into()))),
    ("Pencil", |game| game.keys("oe").flag(at(0, 0)).flag(at(0, 1)).open(at(5, 0))),
    ("Pencil dropped", |game| game.keys("e").flag(at(6, 1)).flag(at(6, 1))),
    ("Misfit", |game| game.receive(Shared::Text("5x3x1\n11100\n1H000\n11100".into()))),
    ("Spared", |game| {
        game.trigger(ChangeSetting(Choice::Guesses(Guesses::Strict)));
        game.receive(Shared::Text("7x2x3\nm1H1mHH\nHHHHHmH".into())).open(at(0, 0))
    }),
    ("Hint at a forced guess", |game| game.keys("ut")),
    ("Strict level", |game| game.keys("2")),
    ("Too large for the rule", |game| game.trigger(NewGame(Board::new(101, 100, 9).unwrap()))),
    ("No such board", |game| {
        game.trigger(ChangeSetting(Choice::NoGuess(true)));
        game.trigger(NewGame(Board::new(5, 5, 20).unwrap())).settle().open(at(2, 2))
    }),
    ("Bad file", |game| {
        game.keys("1").receive(Shared::File { name: "我的录像.avf".into(), bytes: vec![0; 3] })
    }),
    ("Damaged file", |game| {
        notify(game, |words| {
            let name = "damaged/10-playing-1000-0123456789abcdef.msgame";
            Notice::warning(words.with("notice-damaged", [("name", name.into())]))
        })
    }),
    ("Failed export", |game| {
        notify(game, |words| {
            let cause = FileError::WouldLose(1000).message(words);
            Notice::warning(words.with("notice-failed", [("cause", cause.into())]))
        })
    }),
    ("Storage at risk", |game| {
        notify(game, |words| {
            let buttons = ["back-up", "install"].map(|key| (key, ExportHistory.into())).into();
            Notice { text: words.get("notice-at-risk"), buttons, ..default() }
        })
    }),
];

fn daily(game: &mut Harness) -> &mut Harness {
    let today = game.get::<Clock>().today();
    game.trigger(PlayDaily(Daily { day: today, is_hard: false })).settle()
}

fn notify(game: &mut Harness, notice: fn(&Localization) -> Notice) -> &mut Harness {
    let notice = notice(game.get());
    game.app.world_mut().resource_mut::<Notices>().answer(notice);
    game
}

/// Leaves two pages of games with practice among them, an unfinished game, a move each to undo and
/// to redo, and rules that wait for the next game.
fn fill_every_page(game: &mut Harness) {
    // `win` opens cells that are not proved, which Strict punishes.
    game.trigger(ChangeSetting(Choice::Guesses(Guesses::Fair)));
    game.trigger(ChangeSetting(Choice::NoGuess(false)));
    for seconds in [90, 120, 70, 75, 100, 60, 65, 80, 55] {
        game.keys("2").open(at(5, 5)).wait(seconds as f32).win();
        assert_eq!(game.state(), GameState::Won);
    }
    game.key(Key::F2).open(at(5, 5)).wait(3.0).lose();
    game.key(Key::F3).win().key(Key::F2).open(at(15, 15));
    let [first, second] = game.safe_cells()[..2] else { unreachable!() };
    game.flag(first).flag(second).keys("u");
    game.trigger(ChangeSetting(Choice::NoGuess(true)));
    game.trigger(ChangeSetting(Choice::Ending(Ending::Classic)));
}

impl Harness {
    pub fn dress(&mut self, theme: Theme, View(width, height, _): View, scale: f32) -> &mut Self {
        self.trigger(ChangeSetting(Choice::Theme(Some(theme))));
        self.point(Vec2::ZERO).resize(width as f32, height as f32, scale)
    }
}
