//! What a worker that searches calls.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use qiyuan_anygame::{Catalogue, Limits, Player, Request, Signal};
use qiyuan_api::json;
use qiyuan_app::{Findings, Job, Searcher};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;
use web_time::Instant;

use crate::clock::BrowserClock;
use crate::tablebases::BrowserCache;

/// Asking takes about two milliseconds, so this costs a few parts in a hundred.
const ASK_EVERY: Duration = Duration::from_millis(60);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = isCalledOff)]
    fn ask_if_called_off() -> bool;

    #[wasm_bindgen(js_name = tellFinding)]
    fn tell_finding(text: &str);
}

thread_local! {
    static ASKED: Cell<Instant> = Cell::new(Instant::now());
}

fn is_called_off() -> bool {
    let is_due = ASKED.get().elapsed() >= ASK_EVERY;
    if is_due {
        ASKED.set(Instant::now());
    }
    is_due && ask_if_called_off()
}

/// Runs searches, and keeps their engines for the next.
#[wasm_bindgen]
pub struct Searching {
    catalogue: Catalogue,
    searcher: Searcher,
}

#[wasm_bindgen]
impl Searching {
    /// One with no engine yet.
    pub fn start() -> Searching {
        qiyuan_tablebase::set_host(BrowserCache);
        let searcher = Searcher::new(|rules, player| rules.engine(player), Arc::new(BrowserClock(Instant::now())));
        Searching { catalogue: qiyuan_catalogue::catalogue(), searcher }
    }

    /// Runs a job that has waited so long for this worker.
    pub fn run(&self, job: &str, waited_ms: u32) {
        let findings = Findings::Relayed(tell_finding);
        match Job::from_text(&self.catalogue, job) {
            Ok(mut job) => {
                job.has_waited(Duration::from_millis(waited_ms.into()));
                self.searcher.run(&mut job, &Signal::polling(is_called_off), &findings);
            }
            Err(refusal) => findings.refuse(refusal),
        }
    }

    /// The move, nodes and seconds of `qiyuan analyze GAME --moves MOVES --nodes NODES`, to compare the two builds by.
    ///
    /// # Errors
    /// An unknown game, or an illegal move.
    pub fn measure(&self, game: &str, moves: &str, nodes: u32) -> Result<String, JsError> {
        let mut board = self.catalogue.open(game)?.start();
        board.play_list(moves)?;
        let mut request = Request::new(Limits::nodes(nodes.into()));
        request.signal = Signal::polling(is_called_off);
        let analysis = board.rules().engine(&Player::Best)?.search(&*board, &request, &mut |_| ())?;
        Ok(json(&(analysis.best(), analysis.nodes, analysis.elapsed.as_secs_f64())))
    }
}
