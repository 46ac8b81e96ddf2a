//! The page that points at the number at fault, in a position that no layout fits.

use std::{ops::Range, sync::Arc};

use bevy::prelude::*;

use crate::{
    app::{
        board::Look,
        core::{AppSystems, GoBack, Localization, OpenScreen, Screen},
        widgets::{Ink, MarkPicture, Page, TextStyle, button, centered, marked_board, page, text},
    },
    rules::{Cell, Seen, View},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_misfit);
    // Not in `OnEnter`: another such position can arrive while the page is open.
    app.add_systems(
        Update,
        spawn_page.run_if(resource_exists_and_changed::<Misfit>).before(AppSystems::UpdateUi),
    );
}

/// The picture has up to this many cells across and down, of this many pixels.
const SPAN: u16 = 7;
const SIDE: u16 = 32;

#[derive(Event)]
pub(super) struct ShowMisfit(pub Arc<View>, pub Cell);

#[derive(Resource, Clone)]
struct Misfit(Arc<View>, Cell);

fn show_misfit(show: On<ShowMisfit>, mut commands: Commands) {
    commands.insert_resource(Misfit(show.0.clone(), show.1));
    commands.trigger(OpenScreen(Screen::Misfit));
}

fn spawn_page(
    misfit: Res<Misfit>,
    words: Res<Localization>,
    old: Query<Entity, With<Page>>,
    mut commands: Commands,
) {
    old.iter().for_each(|page| commands.entity(page).despawn());
    let Misfit(view, cell) = misfit.clone();
    let place = [
        ("number", view.number(cell).unwrap_or_default().into()),
        ("row", (cell.y + 1).into()),
        ("column", (cell.x + 1).into()),
    ];
    commands.spawn(page(
        Screen::Misfit,
        "misfit",
        children![picture(&view, cell)],
        children![
            text(words.with("misfit-number", place), TextStyle::Bold, Ink::TEXT),
            text("misfit-advice", TextStyle::Body, Ink::TEXT),
            button("close", GoBack),
        ],
    ));
}

fn picture(view: &View, at_fault: Cell) -> impl Bundle + use<> {
    let size = view.board.size();
    let marked = |cell| {
        let look = match view.cells[cell] {
            Seen::Covered => Look::Covered,
            Seen::Flag => Look::Flag,
            Seen::Number(number) => Look::Number(number),
        };
        (look, (cell == at_fault).then_some(MarkPicture::AT_FAULT))
    };
    let row = |y| around(at_fault.x, size.width).map(|x| marked(Cell::new(x, y))).collect();
    let rows = around(at_fault.y, size.height).map(row).collect();
    (centered(default()), children![marked_board(rows, SIDE)])
}

fn around(middle: u16, end: u16) -> Range<u16> {
    let start = middle.saturating_sub(SPAN / 2).min(end.saturating_sub(SPAN));
    start..end.min(start + SPAN)
}
