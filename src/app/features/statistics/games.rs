//! The list of one mode's games. Each opens its replay.

use bevy::prelude::*;

use super::{Browsing, is_stale};
use crate::{
    app::{
        core::{AppSystems, Handler, Localization, Navigation, Notices, Screen, seconds},
        game::OpenRecord,
        persistence::{GameHistory, StorageWorker},
        widgets::{
            Arrows, Icon, Ink, Phrase, TextStyle, centered_text, column, growing, icon,
            list_button, page, pager, set_shown, space, text,
        },
    },
    formats::FileError,
    record::{Daily, Origin, Record, history::GameSummary},
    support::calendar,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(turn_page);
    app.add_observer(load_replay);
    app.add_observer(open_replay);
    app.add_systems(OnEnter(Screen::Games), spawn_page);
    app.add_systems(Update, fill_page.run_if(is_stale).in_set(AppSystems::UpdateUi));
}

const GAMES_ON_A_PAGE: usize = 8;

#[derive(Event, Clone)]
enum TurnPage {
    Newer,
    Older,
}

/// For the game in this place on the page.
#[derive(Event, Clone)]
struct LoadReplay(usize);

#[derive(Event)]
struct ReplayLoaded(Result<Record, FileError>);

#[derive(Component)]
struct Entry(usize);

#[derive(Component, Clone, Copy)]
enum Line {
    Result(usize),
    Detail(usize),
}

#[derive(Component)]
struct PageNumber;

fn spawn_page(mut commands: Commands) {
    let entry = |place| {
        let lines = children![
            (Line::Result(place), text(Phrase::EMPTY, TextStyle::SmallBold, Ink::TEXT)),
            (Line::Detail(place), text(Phrase::EMPTY, TextStyle::Small, Ink::MUTED)),
        ];
        (
            (Entry(place), list_button(LoadReplay(place))),
            children![(growing(column(space::NONE)), lines), icon(Icon::Play, Ink::MUTED)],
        )
    };
    let pages = pager(
        ("games-newer", Handler::from(TurnPage::Newer)),
        children![(PageNumber, centered_text(Phrase::EMPTY, TextStyle::Bold, Ink::TEXT))],
        ("games-older", Handler::from(TurnPage::Older)),
    );
    let half = GAMES_ON_A_PAGE / 2;
    commands.spawn(page(
        Screen::Games,
        "games",
        Children::spawn(SpawnIter((0..half).map(entry))),
        Children::spawn((SpawnIter((half..GAMES_ON_A_PAGE).map(entry)), Spawn(pages))),
    ));
}

fn page_count(history: &GameHistory, browsing: &Browsing) -> usize {
    history.in_mode(browsing.mode).count().div_ceil(GAMES_ON_A_PAGE).max(1)
}

fn listed<'a>(history: &'a GameHistory, browsing: &Browsing) -> Vec<&'a GameSummary> {
    let newest_first = history.in_mode(browsing.mode).rev();
    newest_first.skip(browsing.page * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE).collect()
}

fn turn_page(turn: On<TurnPage>, history: Res<GameHistory>, mut browsing: ResMut<Browsing>) {
    browsing.page = match turn.event() {
        TurnPage::Newer => browsing.page.saturating_sub(1),
        TurnPage::Older => (browsing.page + 1).min(page_count(&history, &browsing) - 1),
    };
}

fn fill_page(
    browsing: Res<Browsing>,
    history: Res<GameHistory>,
    words: Res<Localization>,
    mut entries: Query<(&Entry, &mut Node)>,
    mut lines: Query<(&Line, &mut Phrase), Without<PageNumber>>,
    mut number: Single<&mut Phrase, With<PageNumber>>,
    mut arrows: Arrows,
) {
    let games = listed(&history, &browsing);
    for (&Entry(place), node) in &mut entries {
        set_shown(node, place < games.len());
    }
    for (&line, mut phrase) in &mut lines {
        let text = match line {
            Line::Result(place) => games.get(place).map(|game| result(game, &words)),
            Line::Detail(place) => games.get(place).map(|game| detail(game, &history, &words)),
        };
        phrase.set_if_neq(text.unwrap_or_default().into());
    }
    let (page, pages) = (browsing.page + 1, page_count(&history, &browsing));
    let text = words.with("games-page", [("page", page.into()), ("pages", pages.into())]);
    number.set_if_neq(text.into());
    arrows.enable(page > 1, page < pages);
}

fn result(game: &GameSummary, words: &Localization) -> String {
    let key = if game.won { "games-won" } else { "games-lost" };
    words.with(key, [("seconds", seconds(game.stats.ms).into())])
}

fn detail(game: &GameSummary, history: &GameHistory, words: &Localization) -> String {
    let mut parts = vec![calendar::written(game.ended_ms() / 1000)];
    if let Some(daily) = Daily::of(game.origin, game.mode) {
        parts.push(words.daily(daily));
    } else if !history.counts(game) {
        parts.push(words.get("games-practice"));
        if game.origin == Origin::Imported {
            parts.push(words.get("games-imported"));
        }
    } else if game.assisted {
        parts.push(words.get("games-assisted"));
    }
    parts.join(" · ")
}

fn load_replay(
    load: On<LoadReplay>,
    browsing: Res<Browsing>,
    known: Res<GameHistory>,
    worker: Res<StorageWorker>,
) {
    let Some(id) = listed(&known, &browsing).get(load.0).map(|game| game.id) else { return };
    worker.run(async move |context| {
        let found = context.replay(id).await.map_err(|error| FileError::System(error.to_string()));
        context.results.send(ReplayLoaded(found.and_then(|found| found.ok_or(FileError::Gone))));
        Ok(())
    });
}

fn open_replay(
    loaded: On<ReplayLoaded>,
    words: Res<Localization>,
    mut navigation: ResMut<Navigation>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    // The player has left the list since asking.
    if navigation.current() != Screen::Games {
        return;
    }
    match &loaded.0 {
        Ok(record) => commands.trigger(OpenRecord(record.clone())),
        Err(error) => {
            let (name, cause) = (words.get("name-replay").into(), error.message(&words).into());
            notices.warn(words.with("notice-cannot-open", [("name", name), ("cause", cause)]));
            navigation.close_pages();
        }
    }
}
