//! Setting up a position stone by stone.

use qiyuan_game::{Arrangement, Editable, Game, Message};

use super::Nim;

impl Editable for Nim {
    fn write_arrangement(&self, arrangement: &Arrangement) -> Result<String, Message> {
        let Arrangement { board, turn, .. } = arrangement;
        // The board may be laid out for other heaps than the options', so only a point's name tells its heap.
        let heap_of = |point: usize| board.points.get(point)?.name.split_once('@')?.0.parse::<usize>().ok();
        let heaps = (0..board.points.len()).filter_map(heap_of).max().unwrap_or(1);
        let size = |heap| board.pieces.iter().filter(|stone| heap_of(stone.point) == Some(heap)).count().to_string();
        let sizes: Vec<String> = (1..=heaps).map(size).collect();
        Ok(format!("{} {}", sizes.join(","), Nim::ABOUT.sides[turn.index()]))
    }
}
