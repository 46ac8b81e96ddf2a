//! Which screen is shown, and the way back from it.

use bevy::prelude::*;

use super::AppSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    app.init_resource::<Navigation>();
    app.add_observer(open_screen);
    app.add_observer(go_back);
    app.add_systems(PreUpdate, follow_navigation.after(AppSystems::RunGame));
}

/// It follows [`Navigation`]. Spawn a screen in `OnEnter`, and do not set this state directly.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Screen {
    #[default]
    Game,
    Replay,
    /// A drill, the tutorial or a review is on the board.
    Exercise,
    Menu,
    Difficulty,
    Custom,
    Details,
    Dailies,
    Statistics,
    Games,
    Share,
    Formats,
    /// Points at the number at fault in a position that was opened.
    Misfit,
    Settings,
    Help,
    Keys,
    Learn,
    Pattern,
    Mistakes,
}

impl Screen {
    /// A page takes all input from the board and its bars.
    pub fn is_page(self) -> bool {
        !matches!(self, Self::Game | Self::Replay | Self::Exercise)
    }

    /// Drills start from these pages and end on them.
    pub fn is_about_learning(self) -> bool {
        matches!(self, Self::Learn | Self::Pattern | Self::Mistakes)
    }

    /// A page that leaves the board and its bars in view.
    pub fn is_popover(self) -> bool {
        self == Self::Difficulty
    }
}

/// The screens that have been opened over [`Screen::Game`], the one on top last.
#[derive(Resource, Default)]
pub struct Navigation(Vec<Screen>);

impl Navigation {
    pub fn current(&self) -> Screen {
        self.0.last().copied().unwrap_or_default()
    }

    /// The screen that fills the window, under any popover.
    pub fn in_view(&self) -> Screen {
        self.0.iter().copied().rfind(|screen| !screen.is_popover()).unwrap_or_default()
    }

    /// How many steps back lead to the game.
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Whether it is shown, or on the way back.
    pub fn is_open(&self, screen: Screen) -> bool {
        self.0.contains(&screen)
    }

    /// A screen that is already open moves to the top, so the way back never loops.
    pub fn open(&mut self, screen: Screen) {
        self.close(screen);
        self.0.push(screen);
    }

    /// Takes a screen away, wherever it is on the way back.
    pub fn close(&mut self, screen: Screen) {
        self.0.retain(|&other| other != screen);
    }

    pub fn back(&mut self) {
        self.0.pop();
    }

    /// Uncovers the board, with whatever is on it.
    pub fn close_pages(&mut self) {
        while self.current().is_page() {
            self.back();
        }
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }
}

#[derive(Event, Clone)]
pub struct OpenScreen(pub Screen);

#[derive(Event, Clone)]
pub struct GoBack;

fn open_screen(open: On<OpenScreen>, mut navigation: ResMut<Navigation>) {
    navigation.open(open.0);
}

fn go_back(_: On<GoBack>, mut navigation: ResMut<Navigation>) {
    navigation.back();
}

fn follow_navigation(
    navigation: Res<Navigation>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    // Setting the same state would run `OnExit` and `OnEnter` again.
    if *screen != navigation.current() {
        next.set(navigation.current());
    }
}
