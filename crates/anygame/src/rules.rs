//! The [`Rules`] of a typed game: it hands out boards, engines, solvers and editors.

use std::sync::Arc;

use qiyuan_game::{About, Game, Handicap, Message, Options, read_position};
use qiyuan_nnue::{Layout, Network};
use qiyuan_records::Record;
use qiyuan_search::tapered::Weights;

use crate::board::TypedBoard;
use crate::editor::TypedEditor;
use crate::motifs::MotifInfo;
use crate::prover::TypedProver;
use crate::record_rules::RecordRules;
use crate::typed::TypedRules;
use crate::{Board, Editor, Engine, Evaluation, Player, Prover, Rules, StudyData, computer};
use crate::{Geometry, Opening, Visit};

impl<G: Game> Rules for TypedRules<G> {
    fn about(&self) -> &'static About {
        G::ABOUT
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn start(self: Arc<Self>) -> Box<dyn Board> {
        Box::new(TypedBoard::new(self.game.start(), self))
    }

    fn set_up(self: Arc<Self>, position: &str) -> Result<Box<dyn Board>, Message> {
        Ok(Box::new(TypedBoard::new(read_position(&self.game, position)?, self)))
    }

    fn handicaps(&self) -> Vec<Handicap> {
        self.game.handicaps()
    }

    fn editor(&self) -> Option<Box<dyn Editor>> {
        self.equipment.editor.clone().map(|editing| Box::new(TypedEditor { game: self.game.clone(), editing }) as _)
    }

    fn engine(&self, player: &Player) -> Result<Box<dyn Engine>, Message> {
        computer::hire(self, player)
    }

    fn study_data(&self) -> StudyData {
        self.equipment.coach.study_data
    }

    fn motifs(&self) -> Vec<MotifInfo> {
        let coach = &self.equipment.coach;
        coach.motifs.iter().map(|motif| coach.info(motif)).collect()
    }

    fn measure_words(&self, key: &str) -> Message {
        self.equipment.coach.say(format!("has-{key}"))
    }

    fn lessons(&self) -> qiyuan_game::Bundled {
        self.equipment.lessons
    }

    fn picture(&self) -> Option<&'static [&'static str]> {
        self.equipment.picture
    }

    fn sharp_lead(&self) -> Option<u32> {
        self.equipment.sharp_lead
    }

    fn record_rules(&self) -> &dyn RecordRules {
        self
    }

    fn geometry(&self) -> &Geometry {
        self.typed_geometry()
    }

    fn walk(&self, record: &Record, visit: &mut dyn FnMut(&Visit<'_>)) -> Result<Option<Opening>, Message> {
        let is_usual = record.start == self.usual_start();
        let start = if is_usual { self.game.start() } else { read_position(&self.game, &record.start)? };
        self.walk_from(start, &record.tree, visit)
    }

    fn named_lines(&self) -> Result<Vec<Vec<String>>, Message> {
        let lines = self.equipment.theory.as_ref().map_or(Ok(Vec::new()), |theory| (theory.named_lines)(&self.game))?;
        Ok(lines.iter().map(|line| line.iter().map(|&played| self.game.write_move(played)).collect()).collect())
    }

    fn solver(&self) -> Box<dyn Prover> {
        Box::new(TypedProver { game: self.game.clone(), solver: (self.equipment.solver)(&self.game) })
    }

    fn weights(&self) -> Option<Weights> {
        self.equipment.tuning.as_ref().map(|tuning| (tuning.weights)())
    }

    fn layout(&self) -> Result<Arc<Layout>, Message> {
        match &self.equipment.learning {
            Some(learning) => Ok((learning.layout)()),
            None => self.generic_features().map(|generic_features| generic_features.layout.clone()),
        }
    }

    fn network(&self) -> Option<Arc<Network>> {
        match &self.evaluation {
            Evaluation::HandWritten => None,
            _ => self.given_network().or_else(|| self.equipment.shipped_network()),
        }
    }
}
