//! Chooses the first game, from those that were stored and the launch's options.

use bevy::prelude::*;

use super::{
    Session,
    lifecycle::{Unfinished, is_worth_keeping, own_copy},
    pause::Pause,
    scoreboard::update_scoreboard,
};
use crate::{
    app::{
        core::{Clock, Entropy, Preferences},
        persistence::SaveQueue,
    },
    cli::{Bookmark, Launch},
    record::{Origin, Record},
    rules::Status,
    storage::autosave::SaveRequest,
};

/// `stored` is newest first.
pub(in crate::app) fn set_up_first_game(app: &mut App, stored: Vec<Record>, launch: &Launch) {
    let world = app.world_mut();
    world.run_system_cached_with(choose_game, (stored, launch)).expect("its resources are added");
}

fn choose_game(
    (In(stored), InRef(launch)): (In<Vec<Record>>, InRef<Launch>),
    preferences: Res<Preferences>,
    clock: Res<Clock>,
    mut entropy: ResMut<Entropy>,
    mut unfinished: ResMut<Unfinished>,
    mut saves: ResMut<SaveQueue>,
    mut commands: Commands,
) {
    let bookmark = launch.bookmark.filter(|_| !launch.is_new_game);
    let wanted = match bookmark {
        Some(Bookmark { id, deal, .. }) => {
            let own = stored.iter().position(|record| record.id == id);
            own.or(stored.iter().position(|record| record.deal == deal))
        }
        None => (!launch.is_new_game).then_some(0),
    };
    let (mut resumed, mut lost) = (None, None);
    for (age, record) in stored.into_iter().enumerate() {
        let (id, status) = (record.id, record.game().status());
        let is_untouched = record.events.is_empty() && record.layout.is_none();
        if status.is_over() && record.has_own_moves() {
            // A kill may have come between its last move and the history.
            saves.push(SaveRequest::Finished(record.clone()));
            // A loss comes back to be reviewed. Its file stays as it is until the player goes on.
            if wanted == Some(age) && status != Status::Won && record.ended.is_some() {
                lost = Some(record);
                continue;
            }
        } else if wanted == Some(age) && !is_untouched {
            resumed = Some(dealt_anew(record, &mut entropy));
        } else if is_worth_keeping(&record, status) {
            unfinished.push_back(record);
            continue;
        }
        saves.push(SaveRequest::Forget(id));
    }
    let new_game = |entropy: &mut Entropy| {
        let seed = launch.seed.unwrap_or_else(|| entropy.draw());
        let board = bookmark.map_or(preferences.board, |bookmark| bookmark.board);
        // Whoever chose the seed may have seen the board.
        let origin = if launch.seed.is_some() { Origin::Repeated } else { Origin::Fresh };
        Record { origin, ..Record::new(preferences.options(board, seed)) }
    };

    let mut session = lost.map(Session::ended).unwrap_or_else(|| {
        let record = resumed.unwrap_or_else(|| new_game(&mut entropy));
        Session::new(own_copy(record, &mut entropy, &clock))
    });
    // The new copy has to be in the same queue as the request to forget the old one.
    saves.extend(session.take_changes(clock.now(), false));
    commands.insert_resource(Pause::on_return_to(&session));
    commands.insert_resource(session);
    commands.run_system_cached(update_scoreboard);
}

/// Another window may have the same game. Before its mines are laid, each can have its own.
fn dealt_anew(mut record: Record, entropy: &mut Entropy) -> Record {
    if record.layout.is_none() && record.origin == Origin::Fresh {
        (record.deal, record.options.seed) = (0, entropy.draw());
    }
    record
}
