//! Reads RAWVF. Its writers differ, so any line that is not needed is passed over.

use std::{collections::HashMap, iter::Peekable};

use super::CODES;
use crate::{
    formats::{
        FileError,
        bytes::layout,
        position::lines,
        recording::{CLASSIC_PIXELS, Recording, written_date},
        rows::{Rows, field},
    },
    record::{Record, Source},
    rules::{Board, Cell, parse_number},
};

/// Converters add about a hundred lines of their own figures.
const MOST_HEADER_LINES: usize = 1000;

pub fn is_in(text: &str) -> bool {
    let header = Header::read(&mut (1..).zip(lines(text)).peekable());
    let has = |key| header.0.contains_key(key);
    has("rawvf_version") || (has("width") && has("board"))
}

pub fn read(text: &str) -> Result<Record, FileError> {
    let mut lines = (1..).zip(lines(text)).filter(|(_, line)| !line.trim().is_empty()).peekable();
    let header = Header::read(&mut lines);
    let (width, height) = (header.needed("Width")?, header.needed("Height")?);
    let mut rows = Rows::new(width, height)?;
    // An event or a heading in place of a row means that rows are missing.
    while !rows.is_full()
        && let Some((number, line)) = lines.next_if(|(_, line)| !line.contains([':', '(']))
    {
        rows.push(number, line.trim().chars(), |&symbol| is_mine(symbol))?;
    }
    let board = rows.finish()?;
    if let Some((line, _)) = lines.next_if(|(_, line)| is_row(line)) {
        return Err(FileError::ExtraRow { line });
    }
    let mines: Vec<Cell> = board.iter().filter(|&(_, &mine)| mine).map(|(cell, _)| cell).collect();
    let count = header.number("Mines")?.unwrap_or(mines.len() as u32);
    let layout = layout(Board::new(width, height, count)?, mines)?;

    let cell_pixels = header.number("SquareSize")?.map_or(Ok(CLASSIC_PIXELS), u16::try_from);
    let cell_pixels =
        cell_pixels.ok().filter(|&side| side > 0).ok_or(FileError::BadField("SquareSize"))?;
    let has_marks = header.is_on("marks") || header.is_on("questionmarks");
    let mut recording = Recording::new(layout, cell_pixels, has_marks)?;
    recording.click_chords = header.is_on("superclick");
    recording.describe(header.source(), header.started());
    for (_, line) in lines {
        read_event(line, &mut recording)?;
    }
    Ok(recording.finish())
}

fn is_mine(symbol: char) -> Option<bool> {
    matches!(symbol, '*' | '0').then_some(symbol == '*')
}

fn is_row(line: &str) -> bool {
    !line.trim().is_empty() && line.trim().chars().all(|symbol| is_mine(symbol).is_some())
}

/// A mouse line is `seconds code [column row] (x y) [(held buttons)]`.
fn read_event(line: &str, recording: &mut Recording) -> Result<(), FileError> {
    let number = |text: &str| text.replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite());
    let mut words =
        line.split(|c: char| c.is_whitespace() || c == '(').filter(|word| !word.is_empty());
    let (Some(seconds), Some(code)) = (words.next().and_then(number), words.next()) else {
        return Ok(());
    };
    if code.eq_ignore_ascii_case("mt") {
        recording.question_marks = !recording.question_marks;
    }
    let input = CODES.into_iter().find(|(known, _)| code.eq_ignore_ascii_case(known));
    let place = || {
        let mut pixels = line.split_once('(')?.1.split_once(')')?.0.split_whitespace().map(number);
        Some([pixels.next()??, pixels.next()??].map(|pixel| pixel.floor() as i32))
    };
    let (Some((_, input)), Some([x, y])) = (input, place()) else { return Ok(()) };
    recording.push((seconds * 1000.0).round() as i64, input, x, y)
}

/// Its keys are in lower case.
struct Header<'a>(HashMap<String, &'a str>);

impl<'a> Header<'a> {
    /// Takes the lines before the board's first row. Not every writer has a `Board:` line.
    fn read(lines: &mut Peekable<impl Iterator<Item = (usize, &'a str)>>) -> Self {
        let mut fields = HashMap::new();
        while !fields.contains_key("board")
            && let Some((_, line)) =
                lines.next_if(|&(number, line)| number <= MOST_HEADER_LINES && !is_row(line))
        {
            fields.extend(field(line));
        }
        Self(fields)
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).copied().filter(|value| !value.is_empty())
    }

    fn is_on(&self, key: &str) -> bool {
        self.get(key).is_some_and(|value| value.eq_ignore_ascii_case("on"))
    }

    fn number(&self, name: &'static str) -> Result<Option<u32>, FileError> {
        let value = self.get(&name.to_ascii_lowercase());
        value.map(|value| parse_number(value).ok_or(FileError::BadField(name))).transpose()
    }

    fn needed(&self, name: &'static str) -> Result<u32, FileError> {
        self.number(name)?.ok_or(FileError::BadField(name))
    }

    fn started(&self) -> Option<i64> {
        let text = self.get("timestamp")?;
        text.parse().ok().or_else(|| written_date(text))
    }

    fn source(&self) -> Source {
        let lower = |key| self.get(key).unwrap_or_default().to_ascii_lowercase();
        Source {
            program: self.get("program").unwrap_or_default().into(),
            mode: match &*lower("mode") {
                "upk" => Source::KNOWN_BOARD,
                "cheat" => Source::CHEAT,
                "density" => Source::DENSITY,
                _ => 0,
            },
            won: match &*lower("status") {
                "won" => Some(true),
                "lost" | "abandoned" => Some(false),
                _ => None,
            },
        }
    }
}
