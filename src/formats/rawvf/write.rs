//! Writes RAWVF, within what the flop-player of ranking sites takes.

use super::CODES;
use crate::{
    formats::{
        FileError, MOST_BYTES,
        buttons::Buttons,
        evf,
        recording::{CLASSIC_PIXELS, Input},
    },
    record::{Point, Record, Source, Tally},
    rules::{Button, Level, Size, Status},
};

/// The most that flop-player opens. A longer game is written without the pointer's path.
const PLAYABLE_BYTES: usize = 5 << 20;

pub fn write(record: &Record) -> Result<Vec<u8>, FileError> {
    let layout = record.layout.as_ref().ok_or(FileError::NotDealt)?;
    let (tally, board) = (Tally::of_whole(record), record.options.board);
    let status = match tally.game().status() {
        Status::Ready => return Err(FileError::NotPlayed("RAWVF")),
        Status::Playing => "Abandoned",
        Status::Won => "Won",
        Status::Lost(_) => "Lost",
    };
    let level = match board.level() {
        Some(Level::Beginner8x8) => "Beginner",
        Some(Level::Intermediate) => "Intermediate",
        Some(Level::Expert) => "Expert",
        _ => "Custom",
    };
    // flop-player refuses `Cheat`, so any help is marked as unfair prior knowledge.
    let is_unfair = matches!(evf::mode(record), Source::KNOWN_BOARD | Source::CHEAT);
    let (Size { width, height }, mines) = (board.size(), board.mines());
    let mut head = format!(
        "RawVF_Version: Rev6\nProgram: Minesweeper\nLevel: {level}\nWidth: {width}\nHeight: {height}\n\
         Mines: {mines}\nMarks: Off\nTime: {:.3}\nStatus: {status}\nMode: {}\n",
        tally.stats().seconds(),
        if is_unfair { "UPK" } else { "Classic" },
    );
    if record.started > 0 {
        head += &format!("Timestamp: {}\n", record.started);
    }
    head += "Board:\n";
    for cell in board.size().cells() {
        head.push(if layout.is_mine(cell) { '*' } else { '0' });
        head.extend((cell.x + 1 == width).then_some('\n'));
    }
    head += "Events:\n";

    let inputs = Buttons::of(record, &tally, layout).inputs;
    let mut text = head.clone() + &inputs.iter().map(event).collect::<String>();
    if text.len() > PLAYABLE_BYTES {
        let clicks = inputs.iter().filter(|(_, input, _)| *input != Input::Motion);
        text = head + &clicks.map(event).collect::<String>();
    }
    if text.len() > MOST_BYTES {
        Err(FileError::TooLarge(MOST_BYTES))
    } else {
        Ok(text.into_bytes())
    }
}

fn event(&(ms, input, at): &(u32, Input, Point)) -> String {
    // The second button of a chord is always the right one here.
    let input = if input == Input::SecondDown { Input::Down(Button::Right) } else { input };
    let code = CODES.into_iter().find(|&(_, known)| known == input).map_or("mv", |(code, _)| code);
    let [x, y] = [at.x, at.y].map(|fractions| fractions / (Point::PER_CELL / CLASSIC_PIXELS));
    let (column, row) = (at.cell().x + 1, at.cell().y + 1);
    format!("{}.{:03} {code} {column} {row} ({x} {y})\n", ms / 1000, ms % 1000)
}
