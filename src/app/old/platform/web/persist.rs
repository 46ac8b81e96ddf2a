//! A browser may clear a site's storage, Safari after a week away. Once a game has been finished,
//! this asks it not to. If it will not promise, the player is offered a backup or installing.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    app::old::{
        Flow,
        core::{preferences::Localization, tasks::TaskResults},
        exchange::Share,
        game::{Playback, Scoreboard},
        persistence::history::GameHistory,
        ui::{Action, Notice},
    },
    formats::Format,
};

#[wasm_bindgen(raw_module = "./persist.js")]
extern "C" {
    async fn persist() -> JsValue;
    #[wasm_bindgen(js_name = takeOffer)]
    fn take_offer(games: usize) -> bool;
    #[wasm_bindgen(js_name = canInstall)]
    fn can_install() -> bool;
    fn install();
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Refused>, mut commands: Commands| commands.insert_resource(AtRisk));
    app.add_observer(install_on_request);
    let may_offer = resource_exists::<AtRisk>.and_then(not(resource_exists::<Playback>));
    app.add_systems(Update, (ask_once, offer.run_if(may_offer)).in_set(Flow::Think));
}

#[derive(Event)]
struct Refused;

#[derive(Resource)]
struct AtRisk;

/// Firefox asks the player in turn, so this waits until there is something to keep.
fn ask_once(history: Res<GameHistory>, results: Res<TaskResults>, mut has_asked: Local<bool>) {
    if *has_asked || history.games().is_empty() {
        return;
    }
    *has_asked = true;
    let results = results.clone();
    spawn_local(async move {
        if !persist().await.is_truthy() {
            results.send(Refused);
        }
    });
}

/// Between games, where it hides no result and interrupts nobody.
fn offer(
    (history, scoreboard): (Res<GameHistory>, Res<Scoreboard>),
    (words, mut notice): (Res<Localization>, ResMut<Notice>),
    mut considered: Local<usize>,
) {
    let games = history.games().len();
    if scoreboard.has_started || !notice.is_clear() || games == *considered {
        return;
    }
    *considered = games;
    if take_offer(games) {
        let mut buttons = vec![(Action::Share(Share::Save(Format::History)), "back-up")];
        buttons.extend(can_install().then_some((Action::Install, "install")));
        notice.offer(words.get("notice-at-risk"), buttons);
    }
}

fn install_on_request(action: On<Action>, mut notice: ResMut<Notice>) {
    if *action == Action::Install {
        install();
        notice.clear();
    }
}
