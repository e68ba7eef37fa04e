//! `mindcade players`

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use mindcade_core::records::Name;
use mindcade_core::text::Text;

use super::data::{self, Data, count, say};
use crate::class_list::{self, Choices, ClassListEntry, ClassListPlan, Status, duplicate_ids};
use crate::config::Paths;
use crate::names::{parse_name, parse_stored_name};
use crate::platform::text_file;
use crate::progress;
use crate::store::{Check, PlayerEdit, Pupil, Store, StoreError};

const NO_PIN_ADVICE: &str = "There is no PIN. While groups or ids are stored, other devices' browsers cannot export, \
                             delete players or set the PIN until `mindcade pin set` sets one.";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add players, all or none; put quotes round a name that has spaces
    Add {
        #[arg(required = true, value_name = "NAME")]
        names: Vec<String>,
    },
    /// Add and update the pupils on a class list, after showing what will happen to each row
    Import {
        /// CSV, plain text, .xlsx or .ods, with a player on each row
        file: PathBuf,
        #[command(flatten)]
        choices: Choices,
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
    },
    /// List the players
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
        /// Show each player's group, id and number of results
        #[arg(long, short, conflicts_with = "json")]
        long: bool,
    },
    /// Change a player's group or their id at school
    #[command(group = clap::ArgGroup::new("change").required(true).multiple(true))]
    Set {
        name: String,
        /// The player's class or group, or "" for none
        #[arg(long, group = "change")]
        group: Option<String>,
        /// The school's id for the player, or "" for none
        #[arg(long, group = "change")]
        id: Option<String>,
    },
    /// Give all of one player's scores, EEG models and recordings to another, and remove the first
    Merge {
        /// The player who is removed
        name: String,
        /// The player who stays
        into: String,
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
    },
    /// Rename a player, who keeps their scores
    Rename { name: String, new_name: String },
    /// Remove players, all or none, with their scores, replays, EEG models and recordings
    Remove {
        #[arg(required = true, value_name = "NAME")]
        names: Vec<String>,
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
    },
}

pub fn run(command: Command, paths: &Paths) -> Result<()> {
    let mut data = match command {
        Command::List { long: true, .. } => Data::open_to_read(paths, Check::Pages)?,
        Command::List { .. } => Data::open_to_read(paths, Check::Players)?,
        _ => Data::open(paths)?,
    };
    let done = match command {
        Command::List { json: true, .. } => return data::print_json(&progress::players_json(&data.store)?),
        Command::List { long, .. } => return list(&data.store, long),
        Command::Add { names } => {
            let names = names.iter().map(|name| parse_name(name)).collect::<Result<Vec<_>>>()?;
            data.store.add_players(&names)?;
            data.finish();
            format!("Added {}.", names.iter().map(Name::as_str).collect::<Vec<_>>().join(", "))
        }
        Command::Import { file, choices, yes } => import(data, &file, &choices, yes)?,
        Command::Set { name, group, id } => {
            set(data, &name, &PlayerEdit { name: None, group, school_id: id })?
        }
        Command::Merge { name, into, yes } => merge(data, &name, &into, yes)?,
        Command::Rename { name, new_name } => {
            let name = data.store.player(&parse_stored_name(&name)?)?;
            let new_name = parse_name(&new_name)?;
            data.store.rename_player(&name.clone().into(), &new_name)?;
            data.finish();
            format!("{name} is now {new_name}.")
        }
        Command::Remove { names, yes } => remove(data, &names, yes)?,
    };
    say(done);
    Ok(())
}

fn import(mut data: Data, file: &Path, choices: &Choices, yes: bool) -> Result<String> {
    let of_file = |error: Text| anyhow!("{}: {error}", file.display());
    let bytes = text_file::read_bytes(file, class_list::MAX_BYTES).map_err(|error| of_file(error.text()))?;
    let pupils = data.store.pupils()?;
    let plan = ClassListPlan::read(&bytes, choices, &pupils).map_err(of_file)?;
    let (rows, expected) = plan.rows().map_err(of_file)?;
    for line in plan.entries.iter().filter_map(preview) {
        say(line);
    }
    // The notes follow the names, so that in a long list they are what stays in view.
    for note in plan.notes().into_iter().chain(duplicate_notes(&pupils)) {
        say(note);
    }
    let added = plan.count(Status::New) + plan.count(Status::Doubtful);
    let changes = [
        (Status::Moved, "move", "Moved", " to another group"),
        (Status::Renamed, "rename", "Renamed", ""),
        (Status::Updated, "give", "Gave", " a group or an id"),
    ];
    let mut question = format!("Add {}", count(added, "player"));
    let mut done = format!("Added {}.", count(added, "player"));
    let mut changed = added;
    for (status, verb, past, rest) in changes.into_iter().filter(|&(status, ..)| plan.count(status) > 0) {
        let players = count(plan.count(status), "player");
        question += &format!(", {verb} {players}{rest}");
        done += &format!(" {past} {players}{rest}.");
        changed += plan.count(status);
    }
    if changed == 0 {
        return Ok(format!("There is nobody new.{}", other_rows(&plan)));
    }
    data::confirm(yes, &format!("{question}?"))?;
    data.store.import(&rows, &expected)?;
    let advice = pin_advice(&data.store)?;
    data.finish();
    Ok(format!("{done}{}{advice}", other_rows(&plan)))
}

/// A row with its group, its id and what will happen to it. A title or a total has only a note.
fn preview(entry: &ClassListEntry) -> Option<String> {
    let was = entry.was.clone().unwrap_or_default();
    let (sign, fate) = match entry.status {
        Status::New => ('+', "new".into()),
        Status::Doubtful => ('+', "new, but doubtful".into()),
        Status::Known => ('=', "already here".into()),
        Status::Moved => ('~', format!("moved from {}", was.group)),
        Status::Renamed => ('~', format!("renamed from {}", describe(&was.name, &was.group, ""))),
        Status::Updated => ('~', "given a group or an id".into()),
        Status::LeftOut => ('!', "left out".into()),
        Status::NotAName => return None,
    };
    let name = class_list::excerpt(&entry.text);
    Some(format!("  {sign} {}: {fate}", describe(&name, &entry.group, &entry.school_id)))
}

/// A name with whichever labels it has, as in "Ida Moss (7A, id 1002)".
fn describe(name: &str, group: &str, school_id: &str) -> String {
    match (group, school_id) {
        ("", "") => name.into(),
        (group, "") => format!("{name} ({group})"),
        ("", school_id) => format!("{name} (id {school_id})"),
        (group, school_id) => format!("{name} ({group}, id {school_id})"),
    }
}

/// Counts the rows that were not simply added or changed.
fn other_rows(plan: &ClassListPlan) -> String {
    let counts = [
        (Status::Doubtful, "added but doubtful"),
        (Status::Known, "already here"),
        (Status::LeftOut, "left out that may be a pupil's"),
        (Status::NotAName, "left out with no name"),
    ];
    let counts = counts.into_iter().filter(|&(status, _)| plan.count(status) > 0);
    counts.map(|(status, what)| format!(" {} {what}.", count(plan.count(status), "row"))).collect()
}

/// A sentence for each id that several players have.
fn duplicate_notes(pupils: &[Pupil]) -> Vec<String> {
    let note = |holders: Vec<&Pupil>| {
        let names: Vec<_> = holders.iter().map(|pupil| pupil.name.as_str()).collect();
        format!(
            "{} have the same id, {}. If they are one pupil, run `mindcade players merge NAME INTO`; \
             otherwise, `mindcade players set NAME --id ID`.",
            names.join(" and "),
            holders[0].school_id
        )
    };
    duplicate_ids(pupils).into_iter().map(note).collect()
}

/// A further line for a console that has a class list and no PIN, and otherwise nothing.
fn pin_advice(store: &Store) -> Result<String> {
    let needs_pin = store.has_class_list()? && !store.pin_lock()?.has_pin();
    Ok(if needs_pin { format!("\n{NO_PIN_ADVICE}") } else { String::new() })
}

fn set(mut data: Data, name: &str, edit: &PlayerEdit) -> Result<String> {
    let player = data.store.player_ref(&parse_stored_name(name)?)?;
    data.store.edit_player(&player, edit)?;
    let changes =
        [("group", &edit.group), ("id", &edit.school_id)].into_iter().filter_map(|(what, typed)| {
            let label = class_list::tidy_label(typed.as_ref()?);
            Some(if label.is_empty() { format!("no {what}") } else { format!("the {what} {label}") })
        });
    let changes = changes.collect::<Vec<_>>().join(" and ");
    let advice = pin_advice(&data.store)?;
    data.finish();
    Ok(format!("{} now has {changes}.{advice}", player.name))
}

fn merge(mut data: Data, name: &str, into: &str, yes: bool) -> Result<String> {
    let from = data.store.player_ref(&parse_stored_name(name)?)?;
    let into = data.store.player_ref(&parse_stored_name(into)?)?;
    ensure!(from != into, StoreError::SamePlayer);
    let results = count(data.store.result_ids(&from.name)?.values().map(Vec::len).sum::<usize>(), "result");
    let question =
        format!("Give {} the {results} and any EEG files of {1}, and remove {1}?", into.name, from.name);
    data::confirm(yes, &question)?;
    data.folder.merge_players(&mut data.store, &from, &into)?;
    data::tell_daemon(&data.folder);
    Ok(format!("Merged {} into {}.", from.name, into.name))
}

fn remove(mut data: Data, names: &[String], yes: bool) -> Result<String> {
    // Players are held by id, so that a rename while the question is open cannot remove somebody else.
    let mut players = BTreeMap::new();
    let mut results = 0;
    for name in names {
        let player = data.store.player_ref(&parse_stored_name(name)?)?;
        if players.insert(player.name.clone(), player.clone()).is_none() {
            results += data.store.result_ids(&player.name)?.values().map(Vec::len).sum::<usize>();
        }
    }
    let name = players.keys().map(Name::as_str).collect::<Vec<_>>().join(", ");
    data::confirm(yes, &format!("Remove {name} and their results ({results})?"))?;
    let holding = data.folder.remove_players(&mut data.store, &players.into_values().collect::<Vec<_>>())?;
    data::tell_daemon(&data.folder);
    let files: String = holding.iter().map(|file| format!("\n  {}", file.display())).collect();
    Ok(match holding.len() {
        0 => format!("Removed {name}. No backup that this console knows of holds them."),
        _ => format!("Removed {name}. These backups still hold them, as does any copy that you made:{files}"),
    })
}

fn list(store: &Store, is_long: bool) -> Result<()> {
    let pupils = store.pupils()?;
    let mut out = io::stdout().lock();
    if pupils.is_empty() {
        writeln!(out, "No players yet. Add one with: mindcade players add NAME")?;
    } else if is_long {
        write_table(&pupils, &store.plays()?, &mut out)?;
    } else {
        for pupil in &pupils {
            writeln!(out, "{}", pupil.name)?;
        }
    }
    // The notes go to standard error, since scripts read the list as one name on each line.
    for note in duplicate_notes(&pupils) {
        writeln!(io::stderr(), "{note}")?;
    }
    Ok(())
}

/// The name comes last, since wide scripts would push any column after it out of line.
fn write_table(pupils: &[Pupil], plays: &BTreeMap<i64, i64>, out: &mut impl Write) -> io::Result<()> {
    let width = |heading: &str, cell: fn(&Pupil) -> &str| {
        pupils.iter().map(|pupil| cell(pupil).chars().count()).fold(heading.len(), usize::max)
    };
    let group_width = width("Group", |pupil| &pupil.group);
    let id_width = width("Id", |pupil| &pupil.school_id);
    writeln!(out, "{:group_width$}  {:id_width$}  Results  Player", "Group", "Id")?;
    for Pupil { id, name, group, school_id } in pupils {
        let results = plays.get(id).unwrap_or(&0);
        writeln!(out, "{group:group_width$}  {school_id:id_width$}  {results:>7}  {name}")?;
    }
    Ok(())
}
