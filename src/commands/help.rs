//! Help and usage errors in Chinese. clap itself words them only in English.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};
use qiyuan_game::typing::printable;
use qiyuan_game::{Language, Message, Phrasebook};

use crate::WORDS;

const SOURCE: &str = include_str!("../../messages/help.zh-CN.ftl");
static CHINESE: Phrasebook = Phrasebook::new(SOURCE, SOURCE);

/// The value of `--lang` among arguments that could not be parsed.
pub(super) fn language_code(arguments: &[OsString]) -> Option<&str> {
    let mut words = arguments.iter().filter_map(|argument| argument.to_str());
    words
        .find(|word| *word == "--lang" || word.starts_with("--lang="))?
        .strip_prefix("--lang=")
        .or_else(|| words.next())
}

/// Gives the help or the fault that `error` stands for, and ends the program.
pub(super) fn exit_in_chinese(command: Command, arguments: &[OsString], error: clap::Error) -> ! {
    if let Some(cause) = complaint(&error) {
        let _ = writeln!(io::stderr(), "{}", WORDS.say("error").with("cause", cause).text(Language::Chinese));
        std::process::exit(error.exit_code());
    }
    in_chinese(command).try_get_matches_from(arguments).err().unwrap_or(error).exit()
}

fn complaint(error: &clap::Error) -> Option<String> {
    let context = |kind| error.get(kind).map(|value| printable(&value.to_string())).filter(|text| !text.is_empty());
    let given = context(ContextKind::InvalidValue).or_else(|| context(ContextKind::InvalidSubcommand));
    let fault = match error.kind() {
        ErrorKind::InvalidSubcommand => CHINESE.say("wrong-command"),
        ErrorKind::UnknownArgument => CHINESE.say("wrong-argument"),
        ErrorKind::InvalidValue if given.is_none() => CHINESE.say("missing-value"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => CHINESE.say("wrong-value"),
        ErrorKind::MissingRequiredArgument => CHINESE.say("missing-argument"),
        ErrorKind::ArgumentConflict => {
            CHINESE.say("conflicting-arguments").with("other", context(ContextKind::PriorArg)?)
        }
        _ => return None,
    };
    let fault = fault.with("given", given.unwrap_or_default());
    let guess = context(ContextKind::SuggestedSubcommand).or_else(|| context(ContextKind::SuggestedArg));
    let sentences = [
        Some(fault.with("argument", context(ContextKind::InvalidArg).unwrap_or_default())),
        guess.map(|guess| CHINESE.say("guess").with("guess", guess)),
        context(ContextKind::ValidValue).map(|choices| CHINESE.say("choices").with("choices", choices)),
        Some(CHINESE.say("see-help")),
    ];
    Some(sentences.into_iter().flatten().map(text).collect())
}

fn in_chinese(mut command: Command) -> Command {
    // Building adds `--help` and the common options to every command, so that they are reworded too.
    command.build();
    let name = command.get_name().to_owned();
    reworded(command, &name).mut_subcommands(|own| {
        let name = own.get_name().to_owned();
        reworded(own, &name).mut_subcommands(|inner| {
            let key = format!("{name}-{}", inner.get_name());
            reworded(inner, &key)
        })
    })
}

fn reworded(command: Command, key: &str) -> Command {
    let about = if command.get_name() == "help" { CHINESE.say("any_help") } else { CHINESE.say(key.to_owned()) };
    let usage = text(CHINESE.say("heading-usage"));
    command
        .about(text(about))
        .long_about(None)
        .subcommand_help_heading(text(CHINESE.say("heading-commands")))
        .help_template(format!("{{about}}\n\n{usage}{{usage}}\n\n{{all-args}}"))
        .mut_args(|argument| reworded_argument(argument, key))
}

fn reworded_argument(argument: Arg, command: &str) -> Arg {
    let value_name = argument.get_value_names().and_then(<[_]>::first).map(|name| name.to_string());
    let name = argument.get_long().map(str::to_owned).or(value_name).unwrap_or_default();
    let Some(help) = [command, "any"].iter().find_map(|owner| CHINESE.find(&format!("{owner}_{name}"))) else {
        return argument;
    };
    let heading = argument.get_help_heading().unwrap_or(if argument.is_positional() { "arguments" } else { "options" });
    let heading = CHINESE.say(format!("heading-{}", heading.to_lowercase().replace(' ', "-")));
    let takes_value = matches!(argument.get_action(), ArgAction::Set | ArgAction::Append);
    let default = argument.get_default_values().first().filter(|_| takes_value);
    let default = default.map(|value| text(CHINESE.say("default").with("value", &*value.to_string_lossy())));
    let argument = if takes_value { argument.hide_default_value(true).hide_possible_values(true) } else { argument };
    argument.help(text(help) + &default.unwrap_or_default()).long_help(None).help_heading(text(heading))
}

fn text(message: Message) -> String {
    message.text(Language::Chinese)
}

#[cfg(test)]
mod tests {
    use clap::{Command, CommandFactory};

    use super::super::CommandLine;
    use super::{CHINESE, in_chinese};

    fn assert_chinese(command: &Command) {
        let is_chinese = |text: String| text.chars().any(|sign| ('一'..='龥').contains(&sign));
        assert!(is_chinese(command.get_about().unwrap().to_string()), "{command}");
        for argument in command.get_arguments().filter(|argument| !argument.is_hide_set()) {
            assert!(is_chinese(argument.get_help().unwrap().to_string()), "{command} {}", argument.get_id());
            assert!(is_chinese(argument.get_help_heading().unwrap().to_owned()), "{command} {}", argument.get_id());
        }
        command.get_subcommands().filter(|own| own.get_name() != "help").for_each(assert_chinese);
    }

    #[test]
    fn every_command_and_argument_has_its_help_in_chinese() {
        CHINESE.assert_complete();
        assert_chinese(&in_chinese(CommandLine::command()));
    }
}
