//! The real app, with real layout, but no window, renderer or passing time.
#![allow(dead_code, reason = "the benchmarks use a part")]

use std::{path::Path, sync::Arc, time::Duration};

use bevy::{
    a11y::AccessibilityNode,
    ecs::system::RunSystemOnce,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    input_focus::InputFocus,
    prelude::*,
    render::settings::WgpuSettings,
    sprite_render::TilemapChunkTileData,
    window::{WindowEvent, WindowFocused, WindowResized},
    winit::RawWinitWindowEvent,
};
use bevy_ui_widgets::ScrollIntoView;
use clap::Parser;
use minesweeper::{
    app::{
        EnginePlugins,
        board::{Cells, Look, TileLayer, Viewport},
        coach::ActiveExplanation,
        core::{Clock, Device, Entropy, GameState, Localization, Screen},
        features::{
            details::Hesitations, learn::Mistakes, odds::OddsOverlay, replay::ReviewMarks,
            share::Fitting,
        },
        game::{Dealing, Exercise, Replay, Scoreboard, Session, StartGame},
        input::InputQueue,
        persistence::{Backup, GameHistory, StorageWorker},
        widgets::Controls,
    },
    cli::Cli,
    record::Record,
    rules::{Cell, Game, Mark, Move},
    storage::Store,
};
use tempfile::TempDir;
use winit::keyboard::ModifiersState;

pub struct Harness {
    pub app: App,
    pub window: Entity,
    /// The data folder, if it is this harness's own.
    folder: Option<TempDir>,
}

/// What a launch finds, beside its options and its stored data.
pub struct Machine {
    pub device: Device,
    /// For boards and ids. Launches that share a folder need different ones.
    pub seed: u64,
    pub wall_ms: i64,
    /// It draws with a real GPU or a software one. Only the contact sheets need that.
    pub has_renderer: bool,
}

impl Default for Machine {
    fn default() -> Self {
        let noon = jiff::tz::TimeZone::system()
            .to_timestamp(jiff::civil::date(2027, 1, 1).at(12, 0, 0, 0));
        Self {
            device: default(),
            seed: 0,
            wall_ms: noon.unwrap().as_millisecond(),
            has_renderer: false,
        }
    }
}

impl Harness {
    /// Starts with these command-line options, in an empty data folder.
    pub fn new(args: &str) -> Self {
        Self::on(Device::default(), args)
    }

    pub fn on(device: Device, args: &str) -> Self {
        Self::on_machine(Machine { device, ..default() }, args)
    }

    pub fn on_machine(machine: Machine, args: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let harness = Self::unloaded(Store::new(Some(folder.path().into())), machine, args);
        Self { folder: Some(folder), ..harness.loaded() }
    }

    /// Starts in a data folder that the test has filled.
    pub fn in_folder(folder: &Path) -> Self {
        Self::unloaded(Store::new(Some(folder.into())), default(), "").loaded()
    }

    pub fn folder(&self) -> &Path {
        self.folder.as_ref().unwrap().path()
    }

    /// Starts a second window on the same data folder.
    pub fn second_window(&mut self, args: &str) -> Self {
        let machine = self.sync().later_machine();
        Self::unloaded(Store::new(Some(self.folder().into())), machine, args).loaded()
    }

    /// Quits, and starts again with the same data folder.
    pub fn relaunch(mut self, args: &str) -> Self {
        let (machine, folder) = (self.later_machine(), self.folder.take().unwrap());
        drop(self);
        let harness = Self::unloaded(Store::new(Some(folder.path().into())), machine, args);
        Self { folder: Some(folder), ..harness.loaded() }
    }

    pub fn later_machine(&mut self) -> Machine {
        let seed = self.app.world_mut().resource_mut::<Entropy>().draw();
        Machine { seed, wall_ms: self.get::<Clock>().wall_ms() + 1000, ..default() }
    }

    pub fn playing(game: Game) -> Self {
        let mut harness = Self::new("");
        harness.start(game);
        harness
    }

    pub fn unloaded(store: Store, machine: Machine, args: &str) -> Self {
        let Machine { device, seed, wall_ms, has_renderer } = machine;
        let cli = Cli::parse_from(["minesweeper"].into_iter().chain(args.split_whitespace()));
        let window = Window { resolution: (880, 640).into(), ..default() };
        let mut gpu = WgpuSettings::default();
        gpu.backends = gpu.backends.filter(|_| has_renderer);
        let mut app = App::new();
        app.add_plugins(EnginePlugins { window, gpu });
        let stored = pollster::block_on(store.load());
        app.insert_resource(Clock::manual(wall_ms)).insert_resource(Entropy::seeded(seed));
        minesweeper::app::add_game(&mut app, store, stored, &cli.launch().unwrap(), device);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        Self { app, window, folder: None }
    }

    pub fn loaded(mut self) -> Self {
        while matches!(self.state(), GameState::Loading | GameState::Restarting) {
            self.app.update();
            std::thread::sleep(Duration::from_millis(5));
        }
        self.get::<StorageWorker>().finish();
        self.settle();
        self
    }

    pub fn start(&mut self, game: Game) {
        let layout = game.layout().cloned().map(Arc::new);
        self.trigger(StartGame(Record { layout, ..Record::new(game.options()) })).settle();
    }

    /// Runs one frame, and more if input, the solver or a verdict is waiting for them.
    pub fn settle(&mut self) -> &mut Self {
        self.app.update();
        while self.is_busy() {
            self.app.update();
        }
        self
    }

    /// Waits for the disk, and takes its answers.
    pub fn sync(&mut self) -> &mut Self {
        loop {
            let had_backup = self.get::<Backup>().0.is_some();
            self.get::<StorageWorker>().finish();
            self.settle();
            if !had_backup {
                return self;
            }
        }
    }

    fn is_busy(&self) -> bool {
        let is_thinking = self.get::<ActiveExplanation>().is_thinking()
            || self.get::<Mistakes>().is_busy()
            || self.get::<OddsOverlay>().is_thinking()
            || (self.get::<Hesitations>().is_thinking()
                && matches!(self.screen(), Screen::Replay | Screen::Details))
            || self.get::<ReviewMarks>().is_thinking();
        is_thinking
            || !self.get::<GameHistory>().is_checked()
            || !self.get::<InputQueue>().is_empty()
            || self.get::<Dealing>().is_busy()
            || self.app.world().contains_resource::<Fitting>()
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.app.world_mut().resource_mut::<Clock>().advance(Duration::from_secs_f32(seconds));
        self.settle()
    }

    /// Lets time pass with no frame.
    pub fn stall(&mut self, seconds: f32) -> &mut Self {
        self.app.world_mut().resource_mut::<Clock>().stall(Duration::from_secs_f32(seconds));
        self
    }

    pub fn resize(&mut self, width: f32, height: f32, scale: f32) -> &mut Self {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_scale_factor(scale);
        window.resolution.set(width, height);
        self.app.world_mut().write_message(WindowResized { window: self.window, width, height });
        self.settle().settle()
    }
}

/// Input. These queue events; only those that say so run a frame.
impl Harness {
    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    /// Triggers one of the game's own events, for a test that is about something else.
    pub fn trigger<E: for<'a> Event<Trigger<'a>: Default>>(&mut self, event: E) -> &mut Self {
        self.app.world_mut().trigger(event);
        self.app.world_mut().flush();
        self
    }

    /// In the interface's pixels, as for `touch`.
    pub fn point(&mut self, position: Vec2) -> &mut Self {
        let position = position * self.get::<UiScale>().0;
        self.send(CursorMoved { window: self.window, position, delta: None })
    }

    pub fn aim(&mut self, cell: Cell) -> &mut Self {
        self.point(self.center_of(cell))
    }

    pub fn down(&mut self, button: MouseButton) -> &mut Self {
        self.send(MouseButtonInput { button, state: ButtonState::Pressed, window: self.window })
    }

    pub fn up(&mut self, button: MouseButton) -> &mut Self {
        self.send(MouseButtonInput { button, state: ButtonState::Released, window: self.window })
    }

    pub fn click(&mut self, button: MouseButton) -> &mut Self {
        self.down(button).up(button)
    }

    pub fn wheel(&mut self, x: f32, y: f32) -> &mut Self {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(MouseWheel { unit, x, y, window: self.window, phase })
    }

    pub fn key_event(&mut self, logical_key: Key, state: ButtonState) -> &mut Self {
        let key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        let window = self.window;
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window })
    }

    pub fn stroke(&mut self, key: Key) -> &mut Self {
        self.key_event(key.clone(), ButtonState::Pressed).key_event(key, ButtonState::Released)
    }

    /// The system reports that these are now the modifiers.
    pub fn modifiers(&mut self, held: ModifiersState) -> &mut Self {
        let event = winit::event::WindowEvent::ModifiersChanged(held.into());
        self.app.world_mut().write_message(RawWinitWindowEvent { window_id: 0.into(), event });
        self
    }

    /// Does `inner` with these modifiers held, and settles.
    pub fn holding(
        &mut self,
        held: ModifiersState,
        inner: impl FnOnce(&mut Self) -> &mut Self,
    ) -> &mut Self {
        inner(self.modifiers(held)).settle().modifiers(ModifiersState::empty())
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let position = position * self.get::<UiScale>().0;
        self.send(TouchInput { phase, position, window: self.window, force: None, id })
    }

    pub fn lose_focus(&mut self) -> &mut Self {
        self.send(WindowFocused { window: self.window, focused: false })
    }

    /// Presses a key, and settles.
    pub fn key(&mut self, key: Key) -> &mut Self {
        self.stroke(key).settle()
    }

    /// Types each character, and settles.
    pub fn keys(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.stroke(Key::Character(character.to_string().into()));
        }
        self.settle()
    }

    /// Left-clicks a cell, and settles.
    pub fn open(&mut self, cell: Cell) -> &mut Self {
        self.aim(cell).click(MouseButton::Left).settle()
    }

    /// Right-clicks a cell, and settles.
    pub fn flag(&mut self, cell: Cell) -> &mut Self {
        self.aim(cell).click(MouseButton::Right).settle()
    }

    /// Opens every safe cell in one burst, and settles.
    pub fn win(&mut self) -> &mut Self {
        for cell in self.safe_cells() {
            self.aim(cell).click(MouseButton::Left);
        }
        self.settle()
    }

    /// Opens a mine, and settles.
    pub fn lose(&mut self) -> &mut Self {
        let game = self.game();
        let mine = game.layout().unwrap().mines().find(|&mine| game.mark(mine) != Some(Mark::Flag));
        self.open(mine.unwrap())
    }

    /// Goes to a page by way of the menu.
    pub fn show(&mut self, page: &str) -> &mut Self {
        self.press("Menu").press(page)
    }

    /// Goes back until no page is open.
    pub fn leave_pages(&mut self) -> &mut Self {
        while self.screen().is_page() {
            if self.screen().is_popover() {
                self.key(Key::Escape)
            } else {
                self.press(&self.get::<Localization>().get("back"))
            };
        }
        self
    }

    /// Scrolls the page as far as shows the control of this name, and returns where it is then.
    #[track_caller]
    pub fn scroll_to(&mut self, name: &str) -> Rect {
        let entity = self.find(name).entity;
        let is_in_view = |In(entity): In<Entity>, controls: Controls| controls.is_in_view(entity);
        if !self.app.world_mut().run_system_cached_with(is_in_view, entity).unwrap() {
            self.trigger(ScrollIntoView { entity }).settle();
        }
        self.control(name)
    }

    /// Clicks the control of this name, moves the mouse away, and settles.
    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        let center = self.scroll_to(name).center();
        self.point(center).click(MouseButton::Left).point(Vec2::ZERO).settle()
    }
}

/// A control on the screen.
pub struct Found {
    pub entity: Entity,
    /// As a screen reader has it.
    pub name: String,
    pub rect: Rect,
}

/// What the app shows.
impl Harness {
    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn state(&self) -> GameState {
        *self.get::<State<GameState>>().get()
    }

    pub fn game(&self) -> &Game {
        self.shown_session().game()
    }

    pub fn shown_session(&self) -> &Session {
        let world = self.app.world();
        let exercise = world.get_resource().map(Exercise::session);
        exercise.or(world.get_resource().map(Replay::session)).unwrap_or(self.get())
    }

    /// Those that are still covered.
    pub fn safe_cells(&self) -> Vec<Cell> {
        let (game, layout) = (self.game(), self.game().layout().unwrap());
        game.size().cells().filter(|&cell| !game.is_open(cell) && !layout.is_mine(cell)).collect()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.get::<Session>().record().own_moves().map(|(_, action)| action).collect()
    }

    pub fn seconds(&self) -> f32 {
        self.get::<Scoreboard>().stopwatch.elapsed(self.get::<Clock>().now()).as_secs_f32()
    }

    pub fn center_of(&self, cell: Cell) -> Vec2 {
        self.get::<Viewport>().cell_rect(cell).center()
    }

    pub fn look(&mut self, cell: Cell) -> Look {
        self.app.world_mut().run_system_once(move |cells: Cells| cells.look(cell)).unwrap().unwrap()
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    pub fn controls(&mut self) -> Vec<Found> {
        let list = |controls: Controls, nodes: Query<&AccessibilityNode>| {
            let found = controls.in_order().map(|entity| Found {
                entity,
                name: nodes.get(entity).unwrap().label().unwrap_or_default().into(),
                rect: controls.rect(entity).unwrap(),
            });
            found.collect::<Vec<_>>()
        };
        self.app.world_mut().run_system_cached(list).unwrap()
    }

    /// A name can stop short of a comma or a colon: "Expert" finds "Expert, 30 × 16, 99 mines".
    #[track_caller]
    pub fn find(&mut self, name: &str) -> Found {
        let mut all = self.controls();
        let names: Vec<_> = all.iter().map(|control| control.name.as_str()).collect();
        let begins = |other: &&str| other.split([',', ':']).next() == Some(name);
        let index = names.iter().position(|&other| other == name).or(names.iter().position(begins));
        let Some(index) = index else { panic!("{name:?} is not among {names:?}") };
        all.swap_remove(index)
    }

    #[track_caller]
    pub fn control(&mut self, name: &str) -> Rect {
        self.find(name).rect
    }

    pub fn spoken_node(&self, entity: Entity) -> &AccessibilityNode {
        self.app.world().get(entity).unwrap()
    }

    pub fn focused_name(&self) -> &str {
        self.spoken_node(self.get::<InputFocus>().get().unwrap()).label().unwrap()
    }

    pub fn all<C: Component + Clone>(&mut self) -> Vec<C> {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).cloned().collect()
    }

    /// The pictures in the tilemap with this marker, from its lowest row up.
    pub fn tiles<Layer: Component>(&mut self) -> Vec<u16> {
        let world = self.app.world_mut();
        let mut tilemaps = world.query_filtered::<&TilemapChunkTileData, With<Layer>>();
        tilemaps.single(world).unwrap().iter().flatten().map(|tile| tile.tileset_index).collect()
    }

    pub fn shown_tile_layers(&mut self) -> usize {
        let world = self.app.world_mut();
        let mut layers = world.query_filtered::<&InheritedVisibility, With<TileLayer>>();
        layers.iter(world).filter(|visibility| visibility.get()).count()
    }

    /// All the text on the screen.
    pub fn texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &ComputedNode, Option<&Children>)>();
        let shown = texts.iter(world).filter(|(_, node, _)| !node.is_empty());
        let whole = |(text, _, spans): (&Text, _, Option<&Children>)| {
            let spans = spans.into_iter().flatten().filter_map(|&span| world.get::<TextSpan>(span));
            spans.fold(text.0.clone(), |whole, span| whole + span).replace('\u{a0}', " ")
        };
        shown.map(whole).collect()
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown == text)
    }

    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) {
        assert!(self.shows(text), "{text:?} is not among {:?}", self.texts());
    }
}
