//! The pages that replace the board, and the frame that they share.

pub mod custom;
pub mod games;
pub mod help;
pub mod keys;
pub mod levels;
pub mod menu;
pub mod settings;
pub mod share;
pub mod statistics;

use bevy::prelude::*;

use super::{
    Action,
    layout::Shape,
    pictures::Icon,
    placed,
    scroll::Scroller,
    style::{Type, space},
    widgets::{Kit, column, growing, row},
};

/// A title with a way back, over two halves that stand side by side in a low window.
fn page(
    root: &mut EntityCommands,
    kit: &Kit,
    title: &str,
    first: impl FnOnce(&mut ChildSpawnerCommands),
    second: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let (palette, shape) = (kit.palette(), kit.layout.shape);
    let backdrop = Node { justify_content: JustifyContent::Center, ..placed(kit.layout.window()) };
    let sheet = match shape {
        Shape::Wide => Node {
            width: px(464),
            max_height: percent(100),
            align_self: AlignSelf::Center,
            padding: space::M.all(),
            border: px(2).all(),
            border_radius: palette.rounded(16.0),
            ..column(space::XS)
        },
        _ => Node { width: percent(100), padding: space::S.all(), ..column(px(0)) },
    };
    let (halves, half) = match shape {
        Shape::Low => (Node { column_gap: space::XL, ..default() }, growing(column(space::S))),
        _ => (column(space::S), column(space::S)),
    };
    let rim = palette.bevel.map_or(BorderColor::all(palette.control[0]), |bevel| bevel.raised());

    root.with_children(|root| {
        root.spawn((backdrop, BackgroundColor(palette.window))).with_children(|backdrop| {
            backdrop.spawn((sheet, rim)).with_children(|sheet| {
                sheet.spawn((
                    Node { flex_shrink: 0.0, ..row(space::S) },
                    children![
                        kit.icon_button(Action::Back, Icon::Back, "back"),
                        kit.prose(&kit.words.get(title), Type::Title, palette.text),
                    ],
                ));
                let scroller =
                    Node { overflow: Overflow::scroll_y(), min_height: px(0), ..column(px(0)) };
                sheet.spawn((Scroller, scroller)).with_children(|scroller| {
                    let padding = UiRect::axes(space::S, space::XS);
                    scroller.spawn(Node { flex_shrink: 0.0, padding, ..halves }).with_children(
                        |halves| {
                            halves.spawn(half.clone()).with_children(first);
                            halves.spawn(half).with_children(second);
                        },
                    );
                });
            });
        });
    });
}
