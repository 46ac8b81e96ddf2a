//! The list of one mode's games, with as many rows as the window holds. Each opens its replay.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Browsing, board_name,
    deleting::{DeleteGame, undo_button},
    is_stale,
    order::{is_one_row, order_buttons},
    stored::WatchStored,
    written,
};
use crate::{
    app::{
        core::{AppSystems, Handler, Localization, Screen, WindowLayout, seconds},
        persistence::GameHistory,
        widgets::{
            Arrows, Emphasis, Icon, Ink, Phrase, Responsive, ScrollPage, TextStyle, centered,
            centered_text, column, control, growing, icon_button, page_height, pager, row,
            set_shown, space, text, whole_page,
        },
    },
    record::history::{GameSummary, Measure},
    support::calendar,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listing>();
    app.add_observer(scroll_list.run_if(in_state(Screen::Games)));
    app.add_observer(turn_page);
    app.add_systems(OnEnter(Screen::Games), spawn_page);
    app.add_systems(
        Update,
        (
            list_games.run_if(is_stale),
            fit_rows,
            (fill_rows, fill_pager).run_if(resource_changed::<Listing>),
        )
            .chain()
            .run_if(in_state(Screen::Games))
            .in_set(AppSystems::UpdateUi),
    );
}

/// From one row to the next.
const PITCH: f32 = 48.0;

/// It outlives the page, so that coming back from a replay finds the list as it was.
#[derive(Resource, Default)]
struct Listing {
    ids: Vec<u64>,
    rows: usize,
    /// The place of the game in the first row. A wheel or a finger moves it by parts of a row.
    scrolled: f64,
}

impl Listing {
    fn scroll(&mut self, rows: f64) {
        self.scrolled =
            (self.scrolled + rows).clamp(0.0, self.ids.len().saturating_sub(self.rows) as f64);
    }

    fn first(&self) -> usize {
        self.scrolled.round() as usize
    }
}

#[derive(Event, Clone)]
struct TurnPage(f64);

#[derive(Component)]
struct Rows;

/// Its children are the button that opens the game, and the one that deletes it.
#[derive(Component)]
struct Row(usize);

#[derive(Component, Clone, Copy, PartialEq)]
enum Column {
    Result,
    Bv,
    Speed,
    Efficiency,
    Detail,
}

#[derive(Component)]
struct Range;

fn spawn_page(browsing: Res<Browsing>, words: Res<Localization>, mut commands: Commands) {
    let board = centered_text(board_name(browsing.mode, &words), TextStyle::Small, Ink::MUTED);
    let has_room = Responsive(|layout, node| {
        node.display = if is_one_row(layout) { Display::Flex } else { Display::None }
    });
    let pages = pager(
        ("games-previous", TurnPage(-1.0).into()),
        children![
            (Range, centered_text(Phrase::EMPTY, TextStyle::SmallBold, Ink::TEXT)),
            (has_room, centered(default()), children![board])
        ],
        ("games-next", TurnPage(1.0).into()),
    );
    let last_row = children![(growing(column(space::NONE)), children![pages]), undo_button()];
    commands.spawn(whole_page(
        Screen::Games,
        "games",
        children![order_buttons(), (Rows, column(space::XS)), (row(space::XS), last_row)],
    ));
}

/// In a wide window each figure has its column. In a narrow one, the details take a second line.
fn game_row(place: usize, is_wide: bool) -> impl Bundle {
    let cell = move |(column, style, width): (Column, TextStyle, i32)| {
        let (width, ink) = match column {
            Column::Detail => (if is_wide { Val::Auto } else { percent(100) }, Ink::MUTED),
            _ => (if is_wide { px(width) } else { Val::Auto }, Ink::TEXT),
        };
        (
            column,
            text(Phrase::EMPTY, style, ink),
            TextLayout::no_wrap(),
            Node { width, ..default() },
        )
    };
    let columns = [
        (Column::Result, TextStyle::SmallBold, 156),
        (Column::Bv, TextStyle::Small, 108),
        (Column::Speed, TextStyle::Small, 100),
        (Column::Efficiency, TextStyle::Small, 120),
        (Column::Detail, TextStyle::Small, 0),
    ];
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        justify_content: if is_wide { JustifyContent::Start } else { JustifyContent::SpaceBetween },
        padding: space::S.horizontal(),
        ..growing(row(space::NONE))
    };
    (
        (Row(place), row(space::XS)),
        children![
            (
                control(Role::Button, Emphasis::Raised, node),
                Children::spawn(SpawnIter(columns.into_iter().map(cell)))
            ),
            icon_button(Icon::Trash, "games-delete", DeleteGame(0)),
        ],
    )
}

fn is_wide(layout: &WindowLayout) -> bool {
    layout.size.x >= 880.0
}

fn list_games(browsing: Res<Browsing>, history: Res<GameHistory>, mut listing: ResMut<Listing>) {
    listing.ids = browsing.order.arrange(history.in_mode(browsing.mode));
    if browsing.is_changed() {
        listing.scrolled = 0.0;
    }
    listing.scroll(0.0);
}

fn fit_rows(
    layout: Res<WindowLayout>,
    list: Single<(Entity, Ref<Rows>, &mut Node)>,
    mut listing: ResMut<Listing>,
    mut commands: Commands,
) {
    let (entity, list, mut node) = list.into_inner();
    if !list.is_added() && !layout.is_changed() {
        return;
    }
    let buttons = PITCH * if is_one_row(&layout) { 2.0 } else { 3.0 };
    let rows = (((page_height(&layout) - buttons + 4.0) / PITCH) as usize).max(1);
    node.min_height = px(PITCH * rows as f32 - 4.0);
    let is_wide = is_wide(&layout);
    let spawned = Children::spawn(SpawnIter((0..rows).map(move |place| game_row(place, is_wide))));
    commands.entity(entity).despawn_children().insert(spawned);
    listing.rows = rows;
    listing.scroll(0.0);
}

fn turn_page(turn: On<TurnPage>, mut listing: ResMut<Listing>) {
    let rows = turn.0 * listing.rows as f64;
    listing.scroll(rows);
}

fn scroll_list(scroll: On<ScrollPage>, mut listing: ResMut<Listing>) {
    let rows = match *scroll {
        ScrollPage::Pixels(pixels) => f64::from(pixels / PITCH),
        ScrollPage::Views(views) => f64::from(views) * listing.rows as f64,
    };
    listing.scroll(rows);
}

fn fill_rows(
    (listing, browsing, history): (Res<Listing>, Res<Browsing>, Res<GameHistory>),
    (words, layout): (Res<Localization>, Res<WindowLayout>),
    mut rows: Query<(&Row, &Children, &mut Node)>,
    children: Query<&Children>,
    mut columns: Query<(&Column, &mut Phrase)>,
    mut commands: Commands,
) {
    // A narrow row has room for one figure beside the time.
    let sorted = if browsing.order.measure == Some(Measure::Efficiency) {
        Column::Efficiency
    } else {
        Column::Speed
    };
    let has_room =
        |column| is_wide(&layout) || [Column::Result, sorted, Column::Detail].contains(&column);
    for (&Row(place), buttons, node) in &mut rows {
        let game = listing.ids.get(listing.first() + place).and_then(|&id| history.get(id));
        set_shown(node, game.is_some());
        let Some(game) = game else { continue };
        commands.entity(buttons[0]).insert(Handler::from(WatchStored(game.id)));
        commands.entity(buttons[1]).insert(Handler::from(DeleteGame(game.id)));
        let mut cells = columns.iter_many_mut(children.relationship_sources(buttons[0]));
        while let Some((&column, mut phrase)) = cells.fetch_next() {
            let text =
                if has_room(column) { column.text(game, &history, &words) } else { String::new() };
            phrase.set_if_neq(text.into());
        }
    }
}

fn fill_pager(
    listing: Res<Listing>,
    words: Res<Localization>,
    mut range: Single<&mut Phrase, With<Range>>,
    mut arrows: Arrows,
) {
    let (first, count) = (listing.first(), listing.ids.len());
    let last = count.min(first + listing.rows);
    let places = [("first", (first + 1).into()), ("last", last.into()), ("count", count.into())];
    range.set_if_neq(words.with("games-range", places).into());
    arrows.enable(first > 0, last < count);
}

impl Column {
    fn text(self, game: &GameSummary, history: &GameHistory, words: &Localization) -> String {
        let with_unit = |key, value: String| words.with(key, [("value", value.into())]);
        match self {
            Self::Result => {
                let key = if game.won { "games-won" } else { "games-lost" };
                words.with(key, [("seconds", seconds(game.stats.ms).into())])
            }
            Self::Bv => with_unit("games-bv", game.stats.written_bv()),
            Self::Speed => with_unit("games-speed", written(Measure::Speed, game, words)),
            Self::Efficiency => {
                with_unit("games-efficiency", written(Measure::Efficiency, game, words))
            }
            Self::Detail => detail(game, history, words),
        }
    }
}

fn detail(game: &GameSummary, history: &GameHistory, words: &Localization) -> String {
    let kind = match game.daily() {
        Some(daily) => Some(words.daily(daily)),
        None if !history.counts(game) => Some(words.get("games-practice")),
        None => game.assisted.then(|| words.get("games-assisted")),
    };
    let parts: Vec<_> =
        [calendar::written(game.ended_ms() / 1000)].into_iter().chain(kind).collect();
    parts.join(" · ")
}
