//! Shows the [`StatusBar`]'s two lines of text, on a banner if they must not be missed.

use bevy::prelude::*;

use crate::app::{
    core::{AppSystems, Pacing, Shape, WindowLayout},
    widgets::{
        Arrangement, Fill, Icon, Ink, Phrase, Picture, Rounded, SpokenName, StatusBar, TextStyle,
        Tone, column, icon, row, set_shown, space, spawn_spans, split_at_swatch, text,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_lines, show_banner).in_set(AppSystems::UpdateUi));
}

#[derive(Component, Clone, Copy)]
enum Line {
    Headline,
    Detail,
}

/// The whole of a line, which its text node shares with spans if it has swatches.
#[derive(Component, Default)]
struct Sentence(String);

#[derive(Component)]
struct Banner;

#[derive(Component)]
struct Emblem;

pub(super) fn status_text() -> impl Bundle {
    // A file's name can be longer than a line.
    let wrap = TextLayout::linebreak(LineBreak::WordOrCharacter);
    let line =
        |line| (line, Sentence::default(), text(Phrase::EMPTY, TextStyle::Small, Ink::MUTED), wrap);
    let lines = children![line(Line::Headline), line(Line::Detail)];
    (
        (Banner, Node { min_width: px(0), ..row(space::S) }, Rounded(10.0), Fill::NONE),
        children![
            (Emblem, icon(Icon::Warning, Ink::ON_BANNER)),
            (Node { min_width: px(0), ..column(space::NONE) }, lines),
        ],
    )
}

/// Whether the bar is high enough for a large line over another, and wide enough not to wrap them.
fn fits_large_text(layout: &WindowLayout) -> bool {
    let is_tall_and_narrow = layout.shape == Shape::Narrow && layout.footer.height() > 100.0;
    layout.shape == Shape::Wide || (is_tall_and_narrow && layout.size.x >= 360.0)
}

fn show_lines(
    bar: Res<StatusBar>,
    layout: Res<WindowLayout>,
    mut lines: Query<(Entity, &Line, &mut Sentence, &mut TextStyle, &mut Ink, &mut TextLayout)>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let status = bar.shown();
    let is_roomy = layout.shape == Shape::Wide && layout.size.x >= 800.0;
    let is_large = fits_large_text(&layout);
    let (headline_style, detail_style) = match (status.arrangement, status.tone) {
        (Arrangement::Result, Tone::Good | Tone::Triumph) if is_large => {
            (TextStyle::Title, TextStyle::Bold)
        }
        (Arrangement::Result, Tone::Good | Tone::Triumph) if layout.shape == Shape::Low => {
            (TextStyle::Bold, TextStyle::SmallBold)
        }
        (Arrangement::Result, _) if is_large => (TextStyle::Bold, TextStyle::Small),
        (Arrangement::Prose, _) if is_roomy => (TextStyle::Body, TextStyle::Small),
        (Arrangement::Prose, _) => (TextStyle::Small, TextStyle::Small),
        _ if is_roomy => (TextStyle::Bold, TextStyle::Small),
        _ => (TextStyle::SmallBold, TextStyle::Small),
    };
    let (headline_ink, detail_ink) = match status.tone {
        Tone::Quiet => (Ink::MUTED, Ink::MUTED),
        Tone::Plain => (Ink::TEXT, Ink::MUTED),
        Tone::Correcting => (Ink::TEXT, Ink::BAD),
        Tone::Good => (Ink::GOOD, Ink::MUTED),
        Tone::Bad => (Ink::BAD, Ink::MUTED),
        Tone::Warning | Tone::Triumph => (Ink::ON_BANNER, Ink::ON_BANNER),
    };
    let justify = if status.is_read_on() { Justify::Left } else { Justify::Center };
    // A result never grows over the board. In the smallest windows that leaves only its headline.
    let is_cramped = match layout.shape {
        Shape::Narrow => layout.footer.height() < 100.0,
        Shape::Compact => layout.size.x < 600.0 && status.tone == Tone::Bad,
        Shape::Wide | Shape::Low => false,
    };
    let has_detail = !(is_cramped && status.arrangement == Arrangement::Result);

    for (entity, line, mut sentence, mut style, mut ink, text_layout) in &mut lines {
        let (words, wanted_style, wanted_ink) = match line {
            Line::Headline => (&*status.headline, headline_style, headline_ink),
            Line::Detail => {
                (if has_detail { &*status.detail } else { "" }, detail_style, detail_ink)
            }
        };
        if style.set_if_neq(wanted_style) || sentence.0 != words {
            sentence.0 = words.into();
            let (start, rest) = split_at_swatch(words);
            let name = if rest.is_empty() { words.into() } else { status.for_speech() };
            commands
                .entity(entity)
                .insert((Phrase::from(start.to_owned()), SpokenName(name.into())))
                .despawn_children()
                .with_children(|text| spawn_spans(text, rest, wanted_style, wanted_ink));
            // The header makes way for the bar by the height that this frame's layout gives it.
            pacing.draw_again();
        }
        *ink = wanted_ink;
        text_layout.map_unchanged(|layout| &mut layout.justify).set_if_neq(justify);
    }
}

fn show_banner(
    bar: Res<StatusBar>,
    layout: Res<WindowLayout>,
    banner: Single<(&mut Node, &mut Fill), With<Banner>>,
    emblem: Single<(&mut Node, &mut Picture), (With<Emblem>, Without<Banner>)>,
) {
    let glyph = match bar.shown().tone {
        Tone::Warning => Some(Icon::Warning),
        Tone::Triumph => Some(Icon::Star),
        _ => None,
    };
    let ((node, mut fill), (emblem, mut picture)) = (banner.into_inner(), emblem.into_inner());
    *fill = if glyph.is_some() { Fill::BANNER } else { Fill::NONE };
    let is_large = fits_large_text(&layout);
    let padding = match glyph {
        Some(_) => UiRect::axes(space::M, px(if bar.shown().detail.is_empty() { 6 } else { 2 })),
        None => space::XS.horizontal(),
    };
    node.map_unchanged(|node| &mut node.padding).set_if_neq(padding);
    set_shown(emblem, glyph.is_some() && is_large && layout.size.x >= 400.0);
    picture.set_if_neq(Picture::Icon(glyph.unwrap_or(Icon::Warning)));
}
