//! On a touch screen, the switch for whether a tap opens or flags.

use accesskit::Role;
use bevy::{
    prelude::*,
    ui::{Checkable, Checked},
};

use crate::app::{
    core::{AppSystems, Handler},
    input::TouchMode,
    widgets::{
        Arrangement, Emphasis, Fill, Icon, Ink, Rounded, SpokenName, StatusBar, TextStyle,
        centered, control, icon, role, row, set_marker, set_shown, space, text,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_tap_mode);
    app.add_systems(Update, show_switch.in_set(AppSystems::UpdateUi));
}

#[derive(Component)]
struct TapSwitch;

#[derive(Component)]
struct Side {
    flags: bool,
}

#[derive(Event, Clone)]
struct SetTapMode {
    flags: bool,
}

pub(super) fn tap_switch() -> impl Bundle {
    (
        (TapSwitch, role(Role::RadioGroup), SpokenName("tap-switch".into())),
        // On one plate the two read as a switch, apart from any button beside them.
        (Node { flex_grow: 1.0, ..row(space::NONE) }, Rounded(10.0), Fill(|it| it.control[0])),
        children![side(false, Icon::Open, "tap-opens"), side(true, Icon::Flag, "tap-flags")],
    )
}

fn side(flags: bool, glyph: Icon, label: &'static str) -> impl Bundle {
    let node = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(88), ..row(space::XS) };
    (
        control(Role::RadioButton, Emphasis::Raised, centered(node)),
        (Side { flags }, Checkable, Handler::from(SetTapMode { flags })),
        children![icon(glyph, Ink::TEXT), text(label, TextStyle::SmallBold, Ink::TEXT)],
    )
}

fn set_tap_mode(set: On<SetTapMode>, mut touch: ResMut<TouchMode>) {
    touch.tap_flags = set.flags;
}

fn show_switch(
    touch: Res<TouchMode>,
    bar: Res<StatusBar>,
    switch: Single<&mut Node, With<TapSwitch>>,
    sides: Query<(Entity, &Side, Has<Checked>)>,
    mut commands: Commands,
) {
    set_shown(switch.into_inner(), touch.in_use && bar.shown().arrangement == Arrangement::Play);
    for (entity, side, is_checked) in &sides {
        set_marker::<Checked>(commands.entity(entity), is_checked, side.flags == touch.tap_flags);
    }
}
