//! Each theme's colours.

use bevy::prelude::*;

use crate::settings::Theme;

pub struct Palette {
    pub window: Color,
    /// The board's rim. Equal to `.ground` in the theme's stylesheet, which shows between the tiles.
    pub tray: Color,
    /// Of a page or a popover.
    pub surface: Color,
    pub field: Color,
    pub line: Color,
    /// At rest, hovered and pressed.
    pub control: [Color; 3],
    pub accent: [Color; 3],
    pub on_accent: Color,
    pub text: Color,
    pub muted: Color,
    pub good: Color,
    pub bad: Color,
    /// Marks the numbers that a proof rests on.
    pub light: Color,
    /// Behind what must not be missed: the last flag, and a new best time.
    pub banner: Color,
    pub on_banner: Color,
    /// Around each button, where its fill does not set it off.
    pub rim: Option<Color>,
    /// A theme has either bevels or round corners.
    pub bevel: Option<Bevel>,
}

#[derive(Clone, Copy)]
pub struct Bevel {
    light: Color,
    shade: Color,
}

impl Bevel {
    pub fn raised(self) -> BorderColor {
        BorderColor { top: self.light, left: self.light, bottom: self.shade, right: self.shade }
    }

    pub fn sunken(self) -> BorderColor {
        Self { light: self.shade, shade: self.light }.raised()
    }
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
            Theme::Classic => &CLASSIC,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    pub fn rounded(&self, radius: f32) -> BorderRadius {
        BorderRadius::all(px(if self.bevel.is_some() { 0.0 } else { radius }))
    }
}

const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

const LIGHT: Palette = Palette {
    window: rgb(0xf6f1e7),
    tray: rgb(0xdccfb4),
    surface: rgb(0xfffcf5),
    field: rgb(0xf6f1e7),
    line: rgb(0x8c8573),
    control: [rgb(0xebe3d1), rgb(0xe1d7c0), rgb(0xd6caae)],
    accent: [rgb(0x14706f), rgb(0x0f6160), rgb(0x0b5251)],
    on_accent: rgb(0xffffff),
    text: rgb(0x26302f),
    muted: rgb(0x5a5a50),
    good: rgb(0x14682f),
    bad: rgb(0xb3231c),
    light: rgb(0xd45f00),
    banner: rgb(0xffcb47),
    on_banner: rgb(0x2e2100),
    rim: None,
    bevel: None,
};

const DARK: Palette = Palette {
    window: rgb(0x14171f),
    tray: rgb(0x0a0c11),
    surface: rgb(0x1c202b),
    field: rgb(0x14171f),
    line: rgb(0x727a96),
    control: [rgb(0x2b3042), rgb(0x363c54), rgb(0x404765)],
    accent: [rgb(0xa9b2ff), rgb(0xbdc4ff), rgb(0x929df5)],
    on_accent: rgb(0x10122b),
    text: rgb(0xecf0f6),
    muted: rgb(0xb2b8cc),
    good: rgb(0x6fd695),
    bad: rgb(0xff9490),
    light: rgb(0xffc14d),
    banner: rgb(0xffc14d),
    on_banner: rgb(0x241a00),
    rim: None,
    bevel: None,
};

const CLASSIC: Palette = Palette {
    window: rgb(0xc0c0c0),
    tray: rgb(0xc0c0c0),
    surface: rgb(0xc0c0c0),
    field: rgb(0xffffff),
    line: rgb(0x606060),
    control: [rgb(0xc8c8c8), rgb(0xd6d6d6), rgb(0xb4b4b4)],
    accent: [rgb(0x000080), rgb(0x1a1a9a), rgb(0x000060)],
    on_accent: rgb(0xffffff),
    text: rgb(0x000000),
    muted: rgb(0x383838),
    good: rgb(0x005200),
    bad: rgb(0x900000),
    light: rgb(0xa84400),
    banner: rgb(0xffee00),
    on_banner: rgb(0x000000),
    rim: None,
    bevel: Some(Bevel { light: rgb(0xffffff), shade: rgb(0x7b7b7b) }),
};

const HIGH_CONTRAST: Palette = Palette {
    window: rgb(0x000000),
    tray: rgb(0x4a4a4a),
    surface: rgb(0x000000),
    field: rgb(0x000000),
    line: rgb(0x909090),
    control: [rgb(0x000000), rgb(0x333333), rgb(0x4a4a4a)],
    accent: [rgb(0xffe600), rgb(0xfff27a), rgb(0xe6cf00)],
    on_accent: rgb(0x000000),
    text: rgb(0xffffff),
    muted: rgb(0xe0e0e0),
    good: rgb(0xffffff),
    bad: rgb(0xffe600),
    light: rgb(0xffe600),
    banner: rgb(0xffe600),
    on_banner: rgb(0x000000),
    rim: Some(rgb(0xffffff)),
    bevel: None,
};
