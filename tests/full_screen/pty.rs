//! A program in a pseudo-terminal, and what a terminal would show of it.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use unicode_width::UnicodeWidthStr;

pub const QIYUAN: &str = env!("CARGO_BIN_EXE_qiyuan");
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
const PATIENCE: Duration = Duration::from_secs(30);
const FRAME_BEGINS: &[u8] = b"\x1b[?2026h";
const FRAME_ENDS: &[u8] = b"\x1b[?2026l";
const WHERE_IS_THE_CURSOR: &[u8] = b"\x1b[6n";

/// How a terminal is set up.
pub struct Setup<'a> {
    pub home: &'a Path,
    pub size: (u16, u16),
    pub variables: &'a [(&'a str, &'a str)],
    /// The columns that it gives to `●` and `─`.
    pub ambiguous_width: u16,
}

/// All that has been written to a terminal.
pub struct Seen {
    parser: vt100::Parser,
    pub bytes: Vec<u8>,
    /// When the last frame had arrived whole.
    pub drawn: Instant,
    is_in_a_frame: bool,
    is_closed: bool,
}

impl Seen {
    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }
}

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Arc<Mutex<Box<dyn Write + Send>>>,
    child: Box<dyn Child + Send + Sync>,
    seen: Arc<(Mutex<Seen>, Condvar)>,
}

fn positive(number: u16) -> NonZeroU16 {
    NonZeroU16::new(number).unwrap()
}

impl<'a> Setup<'a> {
    /// 80 by 24, in English and 256 colours.
    pub fn at(home: &'a Path) -> Setup<'a> {
        Setup { home, size: (80, 24), variables: &[], ambiguous_width: 1 }
    }

    pub fn qiyuan(&self, arguments: &[&str]) -> Terminal {
        self.run(QIYUAN, arguments)
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> Terminal {
        let (cols, rows) = self.size;
        let pair = native_pty_system().openpty(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.env_clear();
        command.env("QIYUAN_HOME", self.home);
        for (name, value) in [("TERM", "xterm-256color"), ("PATH", "/usr/bin:/bin")].iter().chain(self.variables) {
            command.env(name, value);
        }
        let parser = vt100::Parser::new(positive(rows), positive(cols), 0);
        let seen = Seen { parser, bytes: Vec::new(), drawn: Instant::now(), is_in_a_frame: false, is_closed: false };
        let terminal = Terminal {
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: Arc::new(Mutex::new(pair.master.take_writer().unwrap())),
            seen: Arc::new((Mutex::new(seen), Condvar::new())),
            master: pair.master,
        };
        terminal.listen(self.ambiguous_width);
        terminal
    }
}

impl Terminal {
    fn listen(&self, ambiguous_width: u16) {
        let (mut output, keyboard, shared) =
            (self.master.try_clone_reader().unwrap(), self.keyboard.clone(), self.seen.clone());
        // One thread only reads, so that the time taken to parse never holds the program up.
        let (sender, chunks) = std::sync::mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                sender.send((Instant::now(), buffer[..length].to_vec())).ok();
            }
        });
        thread::spawn(move || {
            for (arrived, chunk) in chunks {
                let mut seen = shared.0.lock().unwrap();
                seen.parser.process(&chunk);
                for part in chunk.split_inclusive(|byte| b"hln".contains(byte)) {
                    seen.bytes.extend(part);
                    if seen.bytes.ends_with(WHERE_IS_THE_CURSOR) {
                        let (row, column) = seen.screen().cursor_position();
                        let report = format!("\x1b[{};{}R", row + 1, column * ambiguous_width + 1);
                        keyboard.lock().unwrap().write_all(report.as_bytes()).ok();
                    }
                    let has_ended = seen.bytes.ends_with(FRAME_ENDS);
                    seen.is_in_a_frame = !has_ended && (seen.is_in_a_frame || seen.bytes.ends_with(FRAME_BEGINS));
                    seen.drawn = if has_ended { arrived } else { seen.drawn };
                }
                shared.1.notify_all();
            }
            shared.0.lock().unwrap().is_closed = true;
            shared.1.notify_all();
        });
    }

    pub fn press(&self, keys: &str) -> &Terminal {
        self.keyboard.lock().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks on the first column of `text`, or `right` columns from there.
    pub fn click(&self, text: &str, right: usize) -> &Terminal {
        let shown = self.sees(text).text();
        let (row, column) =
            shown.lines().zip(1..).find_map(|(line, row)| Some((row, line.split_once(text)?.0.width()))).unwrap();
        self.press(&format!("\x1b[<0;{0};{row}M\x1b[<0;{0};{row}m", column + 1 + right))
    }

    pub fn resize(&self, cols: u16, rows: u16) -> &Terminal {
        self.seen.0.lock().unwrap().parser.set_size(positive(rows), positive(cols));
        self.master.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        self
    }

    /// Waits until `is_there` holds between two frames.
    #[track_caller]
    pub fn until(&self, is_there: impl Fn(&Seen) -> bool) -> MutexGuard<'_, Seen> {
        let is_awaited = |seen: &mut Seen| !seen.is_closed && (seen.is_in_a_frame || !is_there(seen));
        let (seen, _) = self.seen.1.wait_timeout_while(self.seen.0.lock().unwrap(), PATIENCE, is_awaited).unwrap();
        if !is_there(&seen) {
            let shown = seen.text();
            drop(seen);
            panic!("what was awaited never showed on\n{shown}");
        }
        seen
    }

    #[track_caller]
    pub fn sees(&self, text: &str) -> &Terminal {
        drop(self.until(|seen| seen.text().contains(text)));
        self
    }

    pub fn text(&self) -> String {
        self.until(|_| true).text()
    }

    pub fn process(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// The process that a shell has put in the foreground.
    pub fn foreground(&self) -> u32 {
        self.master.process_group_leader().unwrap().cast_unsigned()
    }

    /// Waits for the program to end, and gives its status.
    #[track_caller]
    pub fn ends(&mut self) -> u32 {
        drop(self.until(|seen| seen.is_closed));
        self.child.wait().unwrap().exit_code()
    }

    /// Whether lines are edited and echoed, and the screen, the cursor, the mouse and pasting are the shell's.
    pub fn is_restored(&self) -> bool {
        let (seen, modes) = (self.until(|_| true), format!("{:?}", self.master.get_termios().unwrap().local_flags));
        let screen = seen.screen();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        let is_cooked = ["ICANON", "ISIG"].iter().all(|mode| modes.contains(mode));
        is_cooked && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let process = rustix::process::Pid::from_raw(self.process().cast_signed()).unwrap();
            rustix::process::kill_process(process, rustix::process::Signal::KILL).ok();
            self.child.wait().ok();
        }
    }
}
