//! A browser may clear a site's storage, Safari after a week away. Once a game has been finished,
//! this asks it not to. If it will not promise, the player is offered a backup or installing.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::app::{
    core::{AppSystems, Localization, Notice, Notices, TaskResults},
    game::{Replay, Scoreboard},
    persistence::{ExportHistory, GameHistory},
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
    app.add_observer(|_: On<Install>| install());
    let may_offer = resource_exists::<AtRisk>.and_then(not(resource_exists::<Replay>));
    app.add_systems(Update, (ask_once, offer.run_if(may_offer)).before(AppSystems::WriteStatus));
}

#[derive(Event)]
struct Refused;

#[derive(Event, Clone)]
struct Install;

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
    history: Res<GameHistory>,
    scoreboard: Res<Scoreboard>,
    words: Res<Localization>,
    mut notices: ResMut<Notices>,
    mut considered: Local<usize>,
) {
    let games = history.games().len();
    if scoreboard.has_started || !notices.is_empty() || games == *considered {
        return;
    }
    *considered = games;
    if take_offer(games) {
        let mut buttons = vec![("back-up", ExportHistory.into())];
        if can_install() {
            buttons.push(("install", Install.into()));
        }
        notices.answer(Notice { text: words.get("notice-at-risk"), buttons, ..default() });
    }
}
