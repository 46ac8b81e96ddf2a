//! The page that points at the number at fault, in a position that no layout fits.

use std::{ops::Range, sync::Arc};

use bevy::prelude::*;

use crate::{
    app::{
        board::{Look, Tile},
        core::{AppSystems, GoBack, Localization, OpenScreen, Screen},
        widgets::{
            Fill, Ink, MarkPicture, Page, Picture, Rounded, TextStyle, button, centered, column,
            page, space, text,
        },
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
        children![picture(view, cell)],
        children![
            text(words.with("misfit-number", place), TextStyle::Bold, Ink::TEXT),
            text("misfit-advice", TextStyle::Body, Ink::TEXT),
            button("close", GoBack),
        ],
    ));
}

fn picture(view: Arc<View>, at_fault: Cell) -> impl Bundle {
    let size = view.board.size();
    let rows = around(at_fault.y, size.height).map(move |y| {
        let view = view.clone();
        let cells = SpawnWith(move |row: &mut ChildSpawner| {
            for cell in around(at_fault.x, size.width).map(|x| Cell::new(x, y)) {
                let look = match view.cells[cell] {
                    Seen::Covered => Look::Covered,
                    Seen::Flag => Look::Flag,
                    Seen::Number(number) => Look::Number(number),
                };
                let mut tile =
                    row.spawn((Picture::Tile(Tile::of(look), SIDE, None), centered(default())));
                if cell == at_fault {
                    tile.with_child(Picture::Mark(MarkPicture::AT_FAULT, SIDE));
                }
            }
        });
        (Node::default(), Children::spawn(cells))
    });
    let tray =
        Node { align_self: AlignSelf::Center, padding: space::XS.all(), ..column(space::NONE) };
    (tray, Fill(|palette| palette.tray), Rounded(6.0), Children::spawn(SpawnIter(rows)))
}

fn around(middle: u16, end: u16) -> Range<u16> {
    let start = middle.saturating_sub(SPAN / 2).min(end.saturating_sub(SPAN));
    start..end.min(start + SPAN)
}
