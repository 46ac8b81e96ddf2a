//! The list of one mode's games. Each opens its replay.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    page,
    statistics::{Browse, Browsing, GAMES_ON_A_PAGE, seconds, stepper},
};
use crate::{
    app::old::ui::{
        Action,
        controls::Emphasis,
        daily,
        pictures::Icon,
        style::{Type, space},
        widgets::{Kit, column, described, growing, icon, row},
    },
    record::{Origin, history::GameSummary},
    support::calendar,
};

pub fn spawn(root: &mut EntityCommands, kit: &Kit, browsing: &Browsing) {
    let pages = kit.history.in_mode(browsing.mode).count().div_ceil(GAMES_ON_A_PAGE).max(1);
    let newest_first = kit.history.in_mode(browsing.mode).rev();
    let games: Vec<_> =
        newest_first.skip(browsing.page * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE).collect();
    let (upper, lower) = games.split_at(games.len().min(GAMES_ON_A_PAGE / 2));
    let place = kit
        .words
        .with("games-page", [("page", (browsing.page + 1).into()), ("pages", pages.into())]);
    page(
        root,
        kit,
        "games",
        |half| upper.iter().for_each(|game| _ = half.spawn(entry(kit, game))),
        |half| {
            lower.iter().for_each(|game| _ = half.spawn(entry(kit, game)));
            half.spawn(stepper(
                kit,
                [(Browse::Newer, "games-newer"), (Browse::Older, "games-older")],
                &place,
                "",
            ));
        },
    );
}

fn entry(kit: &Kit, game: &GameSummary) -> impl Bundle {
    let (palette, words) = (kit.palette(), &kit.words);
    let time = ("seconds", seconds(game.stats.ms).into());
    let result = words.with(if game.won { "games-won" } else { "games-lost" }, [time]);
    let mark = |is_so: bool, key| is_so.then(|| words.get(key));
    let marks = match game.origin {
        Origin::Daily(day) => [Some(daily::name(day, words)), None],
        _ if kit.history.counts(game) => [None, mark(game.assisted, "games-assisted")],
        origin => {
            [Some(words.get("games-practice")), mark(origin == Origin::Imported, "games-imported")]
        }
    };
    let date = calendar::written(game.ended_ms() / 1000);
    let detail =
        [date].into_iter().chain(marks.into_iter().flatten()).collect::<Vec<_>>().join(" · ");
    (
        kit.control(
            Action::WatchStored(game.id),
            Emphasis::Raised,
            Node { padding: space::M.left().with_right(space::XS), ..row(space::XS) },
        ),
        described(Role::Button, format!("{result}, {detail}")),
        children![
            (
                growing(column(px(0))),
                children![
                    kit.text(&result, Type::SmallBold, palette.text),
                    kit.text(&detail, Type::Small, palette.muted)
                ],
            ),
            icon(Icon::Play, palette.muted),
        ],
    )
}
