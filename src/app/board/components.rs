//! A cell's components, and how the cell looks to the player.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    rules::{Cell, Grid, Size},
    solver::Fact,
    support::i18n::Translator,
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(pub Cell);

#[derive(Component, Clone, Copy)]
pub struct Mine;

/// How many of the cell's neighbours are mines.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NeighborCount(pub u8);

/// A flood may add it to a million cells, and in a sparse set that moves no table rows.
#[derive(Component, Clone, Copy)]
#[component(storage = "SparseSet")]
pub struct Revealed;

#[derive(Component, Clone, Copy)]
pub struct Flagged;

#[derive(Component, Clone, Copy)]
pub struct Questioned;

/// What the player has pencilled on it. A flag or a number hides that, and undo brings it back.
#[derive(Component, Clone, Copy)]
#[component(storage = "SparseSet")]
pub struct Pencilled(pub Fact);

/// A covered cell whose truth an ending shows: a loss's mines and flags, or a win's safe cells.
#[derive(Component, Clone, Copy)]
#[component(storage = "SparseSet")]
pub struct Exposed;

/// The entity of each cell. It counts as changed whenever any cell does, which spares readers a
/// `Changed` filter over a million entities.
#[derive(Resource, Default, Deref)]
pub struct CellIndex(pub(super) Grid<Entity>);

/// What the player sees in a cell. Pictures and speech both start here, so neither can leak a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    Covered,
    Flag,
    Question,
    Number(u8),
    Mine,
    HitMine,
    WrongFlag,
}

/// What a feature has drawn over the cells, in words for a screen reader.
#[derive(Resource, Default)]
pub struct CellNotes(
    pub Option<Box<dyn Fn(Cell, Look, &Translator) -> Option<String> + Send + Sync>>,
);

type CellParts =
    (&'static NeighborCount, Has<Mine>, Has<Revealed>, Has<Flagged>, Has<Questioned>, Has<Exposed>);

/// Reads the board from its components.
#[derive(SystemParam)]
pub struct Cells<'w, 's> {
    index: Res<'w, CellIndex>,
    parts: Query<'w, 's, CellParts>,
    pencilled: Query<'w, 's, (&'static Position, &'static Pencilled)>,
}

impl Cells<'_, '_> {
    pub fn size(&self) -> Size {
        self.index.size()
    }

    pub fn is_changed(&self) -> bool {
        self.index.is_changed()
    }

    /// Whether it shows a number, and has just that many flags around it.
    pub fn has_all_flags(&self, cell: Cell) -> bool {
        let Some(Look::Number(number @ 1..)) = self.look(cell) else { return false };
        let around = self.size().neighbors(cell);
        around.filter(|&other| self.look(other) == Some(Look::Flag)).count() == usize::from(number)
    }

    /// The pencil mark that the cell shows.
    pub fn pencil(&self, cell: Cell) -> Option<Fact> {
        let (_, mark) = self.pencilled.get(*self.index.get(cell)?).ok()?;
        matches!(self.look(cell)?, Look::Covered | Look::Question).then_some(mark.0)
    }

    pub fn has_pencil_marks(&self) -> bool {
        self.pencilled.iter().any(|(position, _)| self.pencil(position.0).is_some())
    }

    /// Whether it shows a number that the pencil marks around it, with the flags, do not allow.
    pub fn is_contradicted(&self, cell: Cell) -> bool {
        let Some(Look::Number(number)) = self.look(cell) else { return false };
        let (mut fewest, mut most, mut is_pencilled) = (0, 0, false);
        for other in self.size().neighbors(cell) {
            let (look, pencil) = (self.look(other), self.pencil(other));
            is_pencilled |= pencil.is_some();
            fewest += u8::from(look == Some(Look::Flag) || pencil == Some(Fact::Mine));
            most += u8::from(!matches!(look, Some(Look::Number(_))) && pencil != Some(Fact::Safe));
        }
        is_pencilled && !(fewest..=most).contains(&number)
    }

    /// `None` off the board.
    pub fn look(&self, cell: Cell) -> Option<Look> {
        let (count, mine, revealed, flagged, questioned, exposed) =
            self.parts.get(*self.index.get(cell)?).ok()?;
        Some(if revealed {
            if mine { Look::HitMine } else { Look::Number(count.0) }
        } else if flagged {
            if exposed && !mine { Look::WrongFlag } else { Look::Flag }
        } else if exposed {
            if mine { Look::Mine } else { Look::Number(count.0) }
        } else if questioned {
            Look::Question
        } else {
            Look::Covered
        })
    }
}
