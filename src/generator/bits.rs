//! A set of cells, one bit each, that is read and written 64 cells of a row at a time.

use crate::rules::{Cell, Size};

/// Empty rows above and below the board, and empty columns to its left, spare all bounds checks.
const MARGIN: usize = 2;
/// A word of each row makes a strip. Strips start 7 bytes apart, so they overlap by 8 columns, and
/// all that two numbers touch lies within one of them.
const STRIP_BYTES: usize = 7;

/// Where a word lies: in this strip, and in the row with this index, which counts the margin.
#[derive(Clone, Copy)]
pub struct Word {
    pub strip: usize,
    row: usize,
}

impl Word {
    /// The word so many rows further down, up to two either way.
    pub fn down(self, rows: isize) -> Self {
        Self { row: self.row.wrapping_add_signed(rows), ..self }
    }

    /// The cells of a word's bits.
    pub fn cells(self, mut bits: u64) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            let x = 8 * STRIP_BYTES * self.strip + bit - MARGIN;
            Some(Cell::new(x as u16, (self.row - MARGIN) as u16))
        })
    }
}

#[derive(Clone)]
pub struct Bits {
    bytes: Vec<u8>,
    strips: usize,
    height: usize,
}

impl Bits {
    /// The bits of a word that no other strip has as its own.
    pub const OWN: u64 = ((1 << (8 * STRIP_BYTES)) - 1) << MARGIN;

    /// Every cell of a board.
    pub fn full(size: Size) -> Self {
        let (width, height) = (usize::from(size.width), usize::from(size.height));
        let mut bits = Self { bytes: Vec::new(), strips: width.div_ceil(8 * STRIP_BYTES), height };
        let mut row = vec![0; bits.stride()];
        for column in MARGIN..MARGIN + width {
            row[column / 8] |= 1 << (column % 8);
        }
        let margin = vec![0; MARGIN * row.len()];
        bits.bytes = [&margin[..], &row.repeat(height), &margin].concat();
        bits
    }

    pub fn strips(&self) -> usize {
        self.strips
    }

    pub fn word_count(&self) -> usize {
        self.strips * self.height
    }

    /// The words of a strip, from the top.
    pub fn strip(&self, strip: usize) -> impl DoubleEndedIterator<Item = Word> + use<> {
        (MARGIN..MARGIN + self.height).map(move |row| Word { strip, row })
    }

    /// All words, in reading order.
    pub fn words(&self) -> impl Iterator<Item = Word> + use<> {
        let strips = self.strips;
        (MARGIN..MARGIN + self.height)
            .flat_map(move |row| (0..strips).map(move |strip| Word { strip, row }))
    }

    pub fn get(&self, word: Word) -> u64 {
        let bytes = self.bytes[self.start(word)..].first_chunk();
        u64::from_le_bytes(*bytes.expect("a word lies within its row"))
    }

    /// Takes these cells out of a word, and says whether any was there.
    pub fn clear(&mut self, word: Word, cells: u64) -> bool {
        let (start, before) = (self.start(word), self.get(word));
        self.bytes[start..start + 8].copy_from_slice(&(before & !cells).to_le_bytes());
        before & cells != 0
    }

    /// Takes a cell out, and says whether it was there.
    pub fn remove(&mut self, cell: Cell) -> bool {
        let (word, bit) = Self::place(cell);
        self.clear(word, 1 << bit)
    }

    /// Which of a cell's neighbours are in the set, as the `ways` of a patch.
    pub fn around(&self, cell: Cell) -> u8 {
        let (word, bit) = Self::place(cell);
        let [above, beside, below] =
            [-1, 0, 1].map(|rows| (self.get(word.down(rows)) >> (bit - 1)) as u8 & 0b111);
        above | (beside & 0b1) << 3 | (beside & 0b100) << 2 | below << 5
    }

    /// The word that has a cell as its own, and the cell's bit.
    pub fn place(cell: Cell) -> (Word, usize) {
        let (x, columns) = (usize::from(cell.x), 8 * STRIP_BYTES);
        (Word { strip: x / columns, row: usize::from(cell.y) + MARGIN }, x % columns + MARGIN)
    }

    fn start(&self, word: Word) -> usize {
        word.row * self.stride() + word.strip * STRIP_BYTES
    }

    fn stride(&self) -> usize {
        self.strips * STRIP_BYTES + 1
    }
}

/// These cells of a row, and those to their left and right.
pub fn widened(cells: u64) -> u64 {
    cells << 1 | cells | cells >> 1
}
