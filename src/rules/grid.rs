//! Cells, and the rectangle that they lie in.

use std::ops::{Index, IndexMut};

/// A column and a row, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub x: u16,
    pub y: u16,
}

impl Cell {
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Whether `other` is this cell or one of the eight around it.
    pub fn touches(self, other: Self) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }

    pub fn distance_squared(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)).pow(2) + u32::from(self.y.abs_diff(other.y)).pow(2)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: u16,
    pub height: u16,
}

impl Size {
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    pub const fn area(self) -> u32 {
        self.width as u32 * self.height as u32
    }

    pub fn center(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The cell's place in reading order.
    pub fn index(self, cell: Cell) -> u32 {
        u32::from(cell.y) * u32::from(self.width) + u32::from(cell.x)
    }

    /// The inverse of [`Self::index`].
    pub fn cell(self, index: u32) -> Cell {
        let width = u32::from(self.width);
        Cell::new((index % width) as u16, (index / width) as u16)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// The 3x3 around a cell, cut to the board, in reading order.
    pub fn block(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let span = |at: u16, end: u16| at.saturating_sub(1)..end.min(at + 2);
        span(cell.y, self.height)
            .flat_map(move |y| span(cell.x, self.width).map(move |x| Cell::new(x, y)))
    }

    pub fn neighbors(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.block(cell).filter(move |&other| other != cell)
    }
}

/// One value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self::from_rows(Size::default(), Vec::new())
    }
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_rows(size, vec![value; size.area() as usize])
    }

    /// # Panics
    /// Unless there is one value for each cell.
    pub fn from_rows(size: Size, values: Vec<T>) -> Self {
        assert_eq!(values.len(), size.area() as usize);
        Self { size, values }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.width.max(1).into())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell) as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell) as usize]
    }
}
