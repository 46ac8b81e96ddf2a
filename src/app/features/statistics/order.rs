//! Which of a mode's games the list has, in which order, and the buttons that choose that.

use accesskit::Role;
use bevy::{
    prelude::*,
    ui::{Checkable, Checked},
};

use super::{Browsing, name_of};
use crate::{
    app::{
        core::{AppSystems, Handler, Localization, WindowLayout},
        widgets::{
            Emphasis, Ink, Phrase, Responsive, SpokenName, TextStyle, centered, control, role, row,
            set_marker, space, text,
        },
    },
    record::history::{GameSummary, Measure},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose);
    app.add_systems(Update, show_choices.in_set(AppSystems::UpdateUi));
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Order {
    filter: Filter,
    /// `None` is by date. The newest or the best game is first, unless it is reversed.
    pub measure: Option<Measure>,
    is_reversed: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Filter {
    #[default]
    All,
    Won,
    Lost,
    NoFlags,
}

impl Order {
    /// The ids of the games to list. `games` has the oldest first.
    pub fn arrange<'a>(self, games: impl DoubleEndedIterator<Item = &'a GameSummary>) -> Vec<u64> {
        let is_listed = |game: &&GameSummary| match self.filter {
            Filter::All => true,
            Filter::Won => game.won,
            Filter::Lost => !game.won,
            Filter::NoFlags => !game.has_flags(),
        };
        let key = |game: &GameSummary| {
            let score = self.measure.and_then(|measure| measure.score(game));
            // A quick loss is no good time, so by any measure the wins come first.
            (self.measure.is_some() && game.won, score.unwrap_or(f64::MIN), game.id)
        };
        let mut keys: Vec<_> = games.rev().filter(is_listed).map(key).collect();
        if self.is_reversed {
            keys.reverse();
        }
        keys.sort_by(|a, b| {
            let by_score = if self.is_reversed { a.1.total_cmp(&b.1) } else { b.1.total_cmp(&a.1) };
            b.0.cmp(&a.0).then(by_score)
        });
        keys.into_iter().map(|(.., id)| id).collect()
    }
}

#[derive(Event, Clone, Copy)]
enum Choose {
    Filter(Filter),
    /// A second time reverses it.
    Sort(Option<Measure>),
}

#[derive(Component)]
struct Choice(Choose);

/// Whether the two groups of buttons fit side by side.
pub(super) fn is_one_row(layout: &WindowLayout) -> bool {
    layout.size.x >= 600.0
}

pub(super) fn order_buttons() -> impl Bundle {
    let group = |name: &'static str, choices: Vec<Choose>| {
        let button = |choice| {
            let node =
                centered(Node { flex_grow: 1.0, padding: space::XS.horizontal(), ..default() });
            (
                control(Role::RadioButton, Emphasis::Raised, node),
                (Checkable, Choice(choice), Handler::from(choice)),
                children![(
                    text(Phrase::EMPTY, TextStyle::SmallBold, Ink::TEXT),
                    TextLayout::no_wrap()
                )],
            )
        };
        (
            (row(space::XS), role(Role::RadioGroup), SpokenName(name.into())),
            Children::spawn(SpawnIter(choices.into_iter().map(button))),
        )
    };
    let filters = [Filter::All, Filter::Won, Filter::Lost, Filter::NoFlags].map(Choose::Filter);
    let sorts = [None].into_iter().chain(Measure::ALL.map(Some)).map(Choose::Sort);
    (
        Node { display: Display::Grid, row_gap: space::XS, column_gap: px(32), ..default() },
        Responsive(|layout, node| {
            node.grid_template_columns =
                RepeatedGridTrack::flex(if is_one_row(layout) { 2 } else { 1 }, 1.0);
        }),
        children![group("games-show", filters.into()), group("games-sort", sorts.collect())],
    )
}

fn choose(choose: On<Choose>, mut browsing: ResMut<Browsing>) {
    let order = &mut browsing.order;
    match *choose {
        Choose::Filter(filter) => order.filter = filter,
        Choose::Sort(measure) => {
            order.is_reversed = order.measure == measure && !order.is_reversed;
            order.measure = measure;
        }
    }
}

fn show_choices(
    browsing: Res<Browsing>,
    words: Res<Localization>,
    buttons: Query<(Entity, &Choice, &Children, Has<Checked>)>,
    mut labels: Query<&mut Phrase>,
    mut commands: Commands,
) {
    let order = browsing.order;
    for (entity, &Choice(choice), children, is_checked) in &buttons {
        let (is_chosen, key) = match choice {
            Choose::Filter(filter) => (filter == order.filter, filter.name()),
            Choose::Sort(measure) => {
                (measure == order.measure, measure.map_or("games-date", name_of))
            }
        };
        let mut label = words.get(key);
        if is_chosen && matches!(choice, Choose::Sort(_)) {
            // The arrow points down where the figures fall, and the best time is the lowest.
            let is_rising = order.is_reversed != (order.measure == Some(Measure::Time));
            label += if is_rising { " ↑" } else { " ↓" };
        }
        set_marker::<Checked>(commands.entity(entity), is_checked, is_chosen);
        if let Ok(mut phrase) = labels.get_mut(children[0]) {
            phrase.set_if_neq(label.into());
        }
    }
}

impl Filter {
    fn name(self) -> &'static str {
        match self {
            Self::All => "games-all",
            Self::Won => "details-won",
            Self::Lost => "details-lost",
            Self::NoFlags => "records-no-flags",
        }
    }
}
