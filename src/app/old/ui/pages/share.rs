//! Codes and files.

use bevy::prelude::*;

use super::page;
use crate::{
    app::old::{
        exchange::Share,
        ui::{
            Action,
            controls::Emphasis,
            style::{Type, space},
            widgets::{Kit, column, growing, row},
        },
    },
    formats::Format,
};

type Offer = (Share, &'static str);

const OPEN: [Offer; 2] = [(Share::OpenFile, "share-file"), (Share::Paste, "share-paste")];
const COPY: [Offer; 2] =
    [(Share::CopyBoard, "share-board"), (Share::CopyPosition, "share-position")];
const REPLAYS: [Offer; 2] =
    [(Share::Save(Format::Replay), "share-msgame"), (Share::Save(Format::Evf), "share-evf")];
const BOARDS: [Offer; 2] =
    [(Share::Save(Format::Mbf), "share-mbf"), (Share::Save(Format::Position), "share-mine")];
const HISTORY: [Offer; 2] =
    [(Share::Save(Format::History), "share-history"), (Share::SaveTable, "share-csv")];

pub fn spawn(root: &mut EntityCommands, kit: &Kit) {
    let copy = if cfg!(target_arch = "wasm32") { "share-copy-link" } else { "share-copy-code" };
    page(
        root,
        kit,
        "share",
        |half| {
            spawn_section(half, kit, "share-open", &[OPEN]);
            spawn_section(half, kit, copy, &[COPY]);
            if kit.scoreboard.is_at_stake {
                let note =
                    kit.prose(&kit.words.get("share-is-help"), Type::Small, kit.palette().muted);
                half.spawn((note, Node { margin: space::S.bottom(), ..default() }));
            }
        },
        |half| {
            spawn_section(half, kit, "share-save", &[REPLAYS, BOARDS]);
            spawn_section(half, kit, "share-export", &[HISTORY]);
        },
    );
}

fn spawn_section(half: &mut ChildSpawnerCommands, kit: &Kit, title: &str, rows: &[[Offer; 2]]) {
    half.spawn(column(space::XS)).with_children(|section| {
        section.spawn(kit.prose(&kit.words.get(title), Type::SmallBold, kit.palette().muted));
        for offers in rows {
            section.spawn(row(space::XS)).with_children(|line| {
                for &(share, key) in offers {
                    let button = kit.labelled(
                        Action::Share(share),
                        Emphasis::Raised,
                        &kit.words.get(key),
                        Type::SmallBold,
                    );
                    line.spawn(Node { display: Display::Grid, ..growing(default()) })
                        .with_child(button);
                }
            });
        }
    });
}
