//! The command line: its grammar, and what becomes of a command's result.

mod analyze;
mod arguments;
mod backup;
mod bench;
mod book;
mod context;
mod convert;
mod curve;
mod destination;
mod engine;
mod engines;
mod explain;
mod files;
mod help;
mod hosting;
mod installing;
mod interruption;
mod join;
mod kinds;
mod lessons;
mod library;
mod matches;
mod open;
mod page;
mod people;
mod perft;
mod play;
mod puzzles;
mod read_ahead;
mod reading;
mod review;
mod roster;
mod rules;
mod running;
mod screen;
mod selfplay;
mod serve;
mod shards;
mod show;
mod solve;
mod spsa;
mod tablebases;
mod think;
mod trace;
mod train;
mod tune;
mod weights;
mod window;
mod writing;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use context::{Context, Failure};
use qiyuan_anygame::{Catalogue, SEARCH_STACK_BYTES};
use qiyuan_game::Language;
use qiyuan_plain::{Console, Look};
use qiyuan_tui::Opening;

use crate::WORDS;

/// Play and study board games. With no command, a menu of the games.
#[derive(Parser)]
#[command(version)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    /// Show the menu in line mode, which suits screen readers
    #[arg(long)]
    plain: bool,
    /// The language, in place of the system's
    #[arg(long, global = true, value_name = "zh|en", value_parser = language, help_heading = "Common options")]
    lang: Option<Language>,
    /// Give the result as JSON
    #[arg(long, global = true, help_heading = "Common options")]
    json: bool,
    /// Make whatever is drawn at random repeat
    #[arg(long, global = true, value_name = "N", help_heading = "Common options")]
    seed: Option<u64>,
    /// A network that `train` wrote, in place of its game's own; `none` for the hand-written evaluations
    #[arg(long, global = true, value_name = "FILE", help_heading = "Common options")]
    weights: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a browser, alone or across a home network
    Serve(serve::Serve),
    /// Show the page, or records, in a browser; serve them unless a server is running
    Open(open::Open),
    /// Play a game in the terminal
    Play(play::Play),
    /// Take a seat in a served game, or watch one, from the terminal
    Join(join::Join),
    /// Take a game's lessons in the terminal
    Learn(lessons::Learn),
    /// List, copy, check and add lessons, and make sets of problems
    #[command(subcommand)]
    Lessons(lessons::Lessons),
    /// List the people who share this computer, or say who is playing
    People(people::People),
    /// Judge each move of a game, and explain its mistakes
    Review(review::Review),
    /// Name the motifs of a line: its forks, pins, mates and the like
    Explain(explain::Explain),
    /// Explain a game's rules, options and notation
    Rules(rules::Rules),
    /// Show a position
    Show(show::Show),
    /// Count the move paths of a given length
    Perft(perft::Perft),
    /// Search a position for the best moves
    #[command(alias = "analyse")]
    Analyze(analyze::Analyze),
    /// Prove a position's result
    Solve(solve::Solve),
    /// Show how the computer thinks: what each idea saves, an evaluation's terms, every move's result
    #[command(subcommand)]
    Think(think::Think),
    /// Read game records of any format, and write them in another
    Convert(convert::Convert),
    /// Import, search, explore and export your games
    #[command(subcommand)]
    Library(Box<library::Library>),
    /// Write your games, reviews, puzzles and settings to one file
    Backup(backup::BackUp),
    /// Merge a backup into what is stored, removing nothing
    Restore(backup::Restore),
    /// Keep your own openings, drill them, and see where your games left them
    #[command(subcommand)]
    Repertoire(Box<library::Repertoire>),
    /// Act as an engine for a GUI, over UCI, UCCI, Gomocup or GTP
    Engine(engine::Engine),
    /// Add outside engines to analyse, review and play, and set their options
    #[command(subcommand)]
    Engines(roster::Roster),
    /// Play pairs of games between two computer players, and rate them
    Match(Box<matches::Match>),
    /// Merge the shards of a match, and rate the player
    Tally(matches::Tally),
    /// Print the search's signature and speed
    Bench(bench::Bench),
    /// Play the engine against itself, for `train`
    Selfplay(selfplay::Selfplay),
    /// Teach a network from self-play
    Train(train::Train),
    /// Fit a hand-written evaluation's weights to self-play
    Tune(tune::Tune),
    /// Tune the parameters of a game's search by self-play
    Spsa(spsa::Spsa),
    /// Fit a game's winning chances to self-play
    Curve(curve::Curve),
    /// Make an opening book by deep search
    Book(book::Book),
    /// List a game's puzzles, or mine and verify more
    Puzzles(puzzles::Puzzles),
    /// Print the script that completes commands in a shell
    Completions(installing::Completions),
    /// Write the man pages
    Manual(installing::Manual),
}

/// Runs the whole command line of `qiyuan` over the games of `catalogue`, on the process's own arguments.
///
/// The status is 0 for success, 1 for input that was refused and 2 for a wrong call.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     qiyuan::run(qiyuan::catalogue())
/// }
/// ```
pub fn run(catalogue: Catalogue) -> ExitCode {
    let typed = parse();
    let CommandLine { command, plain, lang, json, seed, weights } =
        CommandLine::from_arg_matches(&typed).unwrap_or_else(|error| error.exit());
    let language = lang.unwrap_or_else(system_language);
    let is_clicked = !plain && matches!(command, None | Some(Command::Open(_))) && window::is_its_own();
    let coloured = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let look = Look { language, coloured, ..Look::default() };
    let mut context = Context { catalogue, look, is_language_given: lang.is_some(), plain, json, seed, weights };
    let worker = thread::Builder::new().stack_size(SEARCH_STACK_BYTES).spawn(move || {
        if let Some(path) = &context.weights {
            let mut commands = std::iter::successors(Some(&typed), |command| Some(command.subcommand()?.1));
            let game = commands.find_map(|command| command.try_get_one::<String>("game").ok()?);
            context.catalogue = weights::load(&context.catalogue, path, game.map(String::as_str))?;
        }
        tablebases::keep(matches!(command, Some(Command::Solve(_))).then_some(language));
        let command = command.or_else(|| engine::Engine::implied(&context).map(Command::Engine));
        carry_out(command.or_else(|| is_clicked.then(|| Command::Open(open::Open::default()))), &context)
    });
    let result = worker
        .map_err(Failure::from)
        .and_then(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
    let cause = match result {
        Ok(()) => return ExitCode::SUCCESS,
        // Whoever was reading has seen all they wanted.
        Err(Failure::System(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        // A failure to write a file has named it, so this is of standard output.
        Err(Failure::System(error)) if files::is_lack_of_room(&error) => {
            WORDS.say("stdout-cut").with("cause", files::cause(&error)).into()
        }
        Err(Failure::System(error)) => files::cause(&error),
        Err(Failure::Refused(cause) | Failure::Storage(cause)) => cause.into(),
    };
    let _ = writeln!(io::stderr(), "{}", WORDS.say("error").with("cause", cause).text(language));
    if is_clicked {
        let _ = writeln!(io::stderr(), "{}", WORDS.say("press-enter").text(language));
        window::hold();
    }
    ExitCode::FAILURE
}

/// The process's arguments. If they ask for help or are wrong, it says so and ends the program.
fn parse() -> ArgMatches {
    // Windows's shells leave `*.pgn` to the program.
    let mut arguments: Vec<_> = wild::args_os().collect();
    let given = arguments.get(1..).unwrap_or_default();
    if open::Open::is_implied_by(given) && CommandLine::command().find_subcommand(&given[0]).is_none() {
        arguments.insert(1, "open".into());
    }
    CommandLine::command().try_get_matches_from(&arguments).unwrap_or_else(|error| {
        match help::language_code(&arguments).and_then(|code| language(code).ok()).unwrap_or_else(system_language) {
            Language::Chinese => help::exit_in_chinese(CommandLine::command(), &arguments, error),
            Language::English => error.exit(),
        }
    })
}

fn carry_out(command: Option<Command>, context: &Context) -> Result<(), Failure> {
    match command {
        None if context.has_full_screen() => screen::run(context, context.app(true)?, Opening::Menu).map(drop),
        None => Ok(qiyuan_plain::menu(&*context.app(false)?, &mut Console::open(context.look))?),
        Some(Command::Serve(serve)) => serve.run(context),
        Some(Command::Open(open)) => open.run(context),
        Some(Command::Play(play)) => play.run(context),
        Some(Command::Join(join)) => join.run(context),
        Some(Command::Learn(learn)) => learn.run(context),
        Some(Command::Lessons(lessons)) => lessons.run(context),
        Some(Command::People(people)) => people.run(context),
        Some(Command::Review(review)) => review.run(context),
        Some(Command::Explain(explain)) => explain.run(context),
        Some(Command::Rules(rules)) => rules.run(context),
        Some(Command::Show(show)) => show.run(context),
        Some(Command::Perft(perft)) => perft.run(context),
        Some(Command::Analyze(analyze)) => analyze.run(context),
        Some(Command::Solve(solve)) => solve.run(context),
        Some(Command::Think(think)) => think.run(context),
        Some(Command::Library(library)) => library.run(context),
        Some(Command::Backup(backup)) => backup.run(context),
        Some(Command::Restore(restore)) => restore.run(context),
        Some(Command::Repertoire(repertoire)) => repertoire.run(context),
        Some(Command::Convert(convert)) => convert.run(context),
        Some(Command::Engine(engine)) => engine.run(context),
        Some(Command::Engines(roster)) => roster.run(context),
        Some(Command::Match(contest)) => contest.run(context),
        Some(Command::Tally(tally)) => tally.run(context),
        Some(Command::Bench(bench)) => bench.run(context),
        Some(Command::Selfplay(selfplay)) => selfplay.run(context),
        Some(Command::Train(train)) => train.run(context),
        Some(Command::Tune(tune)) => tune.run(context),
        Some(Command::Spsa(spsa)) => spsa.run(context),
        Some(Command::Curve(curve)) => curve.run(context),
        Some(Command::Book(book)) => book.run(context),
        Some(Command::Puzzles(puzzles)) => puzzles.run(context),
        Some(Command::Completions(completions)) => completions.run(CommandLine::command()),
        Some(Command::Manual(manual)) => manual.run(CommandLine::command(), context),
    }
}

fn language(code: &str) -> Result<Language, &'static str> {
    match code.split(['-', '_']).next().unwrap_or(code).to_lowercase().as_str() {
        "zh" | "中文" => Ok(Language::Chinese),
        "en" => Ok(Language::English),
        _ => Err("the languages are zh and en"),
    }
}

fn system_language() -> Language {
    Language::of_locale(&sys_locale::get_locale().unwrap_or_default())
}
