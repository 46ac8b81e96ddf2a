//! The choice between cells that fit the window and cells of one size.

use bevy::prelude::*;

use crate::{
    app::{
        board::Viewport,
        core::{AppSystems, ChangeSetting, Localization},
        widgets::{
            Emphasis, Ink, Phrase, Step, TextStyle, centered, noted_label, radio, row, space,
            stepper, text,
        },
    },
    settings::Choice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step_size);
    app.add_systems(Update, show_size.in_set(AppSystems::UpdateUi));
}

const SIZES: [u16; 17] = [16, 18, 20, 22, 24, 26, 28, 30, 32, 36, 40, 44, 48, 56, 64, 80, 96];

#[derive(Event, Clone)]
struct StepSize(Step);

#[derive(Component)]
struct SizeText;

pub(super) fn cell_size_row() -> impl Bundle {
    let fit = (
        radio(
            Choice::CellSize(None),
            Emphasis::Raised,
            centered(Node { padding: space::S.horizontal(), ..default() }),
        ),
        children![text("cell-size-fit", TextStyle::SmallBold, Ink::TEXT)],
    );
    (
        row(space::XS),
        children![
            noted_label("cell-size", TextStyle::Body, "cell-size-note".into()),
            fit,
            stepper(["cell-size-down", "cell-size-up"], SizeText, StepSize),
        ],
    )
}

/// While the cells fit the window, the steps start from the size that gives them.
fn step_size(step: On<StepSize>, viewport: Res<Viewport>, mut commands: Commands) {
    let size = step.0.along(&SIZES, viewport.home_cell_size());
    commands.trigger(ChangeSetting(Choice::CellSize(Some(size))));
}

fn show_size(
    viewport: Res<Viewport>,
    words: Res<Localization>,
    mut shown: Single<&mut Phrase, With<SizeText>>,
) {
    shown.set_if_neq(
        words.with("cell-size-pixels", [("count", viewport.home_cell_size().into())]).into(),
    );
}
