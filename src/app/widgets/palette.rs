//! Each theme's colours.

use bevy::prelude::*;

use crate::settings::Theme;

pub struct Palette {
    /// Equal to `.ground` in the theme's stylesheet, which shows between the tiles.
    pub window: Color,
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
    /// Marks the numbers that a hint rests on.
    pub light: Color,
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
    window: rgb(0xeef2f7),
    field: rgb(0xffffff),
    line: rgb(0x7d8a9e),
    control: [rgb(0xe0e8f3), rgb(0xd2ddee), rgb(0xc2d1e7)],
    accent: [rgb(0x2563d0), rgb(0x1d55b8), rgb(0x18489c)],
    on_accent: rgb(0xffffff),
    text: rgb(0x1c2b44),
    muted: rgb(0x4a586e),
    good: rgb(0x146c35),
    bad: rgb(0xb71f2b),
    light: rgb(0xd96a00),
    bevel: None,
};

const DARK: Palette = Palette {
    window: rgb(0x12161d),
    field: rgb(0x12161d),
    line: rgb(0x6d7b92),
    control: [rgb(0x283141), rgb(0x323e52), rgb(0x3a4860)],
    accent: [rgb(0x7db3ff), rgb(0x96c2ff), rgb(0x66a2f5)],
    on_accent: rgb(0x0d1726),
    text: rgb(0xecf0f6),
    muted: rgb(0xb0bbcb),
    good: rgb(0x6fd695),
    bad: rgb(0xff9490),
    light: rgb(0xffc14d),
    bevel: None,
};

const CLASSIC: Palette = Palette {
    window: rgb(0xc0c0c0),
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
    bevel: Some(Bevel { light: rgb(0xffffff), shade: rgb(0x7b7b7b) }),
};
