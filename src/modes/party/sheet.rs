//! A host's sheets of results, to print or to save for a spreadsheet. They stay on this device.

use baseball_room::party::{Standing, View};
use yew::Html;

use super::{exercises, names, screen};
use crate::i18n::{Texts, duration};
use crate::present;
use crate::reducer::{Context, Handled, Page, Scene};
use crate::store::{ClassSheet, PupilLine};

/// Writes a game's sheet as each inning ends, so that closing the party loses none of it.
pub fn keep_sheet(cx: &mut Context) {
    let party = cx.room.live.party.as_ref().filter(|party| party.is_host);
    if let Some(sheet) = party.and_then(|party| sheet_of(party, cx)) {
        cx.store.keep_sheet(sheet);
    }
}

fn sheet_of(party: &View, cx: &Context) -> Option<ClassSheet> {
    let innings = party.standings.first().map(|first| first.results.len()).filter(|&innings| innings > 0)?;
    let id = format!("{}-{}", party.code, party.game);
    let line = |player: &Standing| PupilLine {
        name: player.name.as_str().into(),
        jersey: Some(player.jersey),
        first_inning: 0,
        missed: player.missed.clone(),
        solves: player
            .results
            .iter()
            .map(|solve| solve.map(|solve| (solve.guesses, solve.millis / 1000)))
            .collect(),
        points: player.points,
    };
    let mut pupils: Vec<PupilLine> = party.standings.iter().map(line).collect();
    pupils.sort_by_key(|pupil| pupil.jersey);
    let (day, began) =
        cx.store.sheet(&id).map_or((cx.clock.today, cx.clock.now), |known| (known.day, known.began));
    Some(ClassSheet {
        id,
        day,
        began,
        needs: vec![exercises::technique(party.options?.kind).into(); innings],
        draws_names: party.options?.draws_names,
        pupils,
    })
}

fn distinct_name(t: &Texts, sheet: &ClassSheet, pupil: &PupilLine) -> String {
    let name = |pupil: &PupilLine| names::shown(t, sheet.draws_names, pupil.jersey.unwrap_or(0), &pupil.name);
    let jersey = pupil
        .jersey
        .and_then(|jersey| names::jersey_of_namesake(&name(pupil), jersey, sheet.pupils.iter().map(name)));
    jersey.map_or(name(pupil), |jersey| format!("{} {jersey}", name(pupil)))
}

/// As in a class register: 2 before 10, and amy before Zoe.
fn register_order(name: &str) -> Vec<(usize, String)> {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.iter().collect()))
        .collect()
}

/// The heading, and a line for each pupil.
fn cells(t: &Texts, sheet: &ClassSheet) -> Vec<Vec<String>> {
    let innings = (1..).zip(&sheet.needs).map(|(number, needs)| {
        format!("{} · {}", t.party_inning(number), exercises::technique_in_words(t, needs))
    });
    let heading =
        [t.class_pupil().into()].into_iter().chain(innings).chain([t.class_points().into()]).collect();
    let line = |pupil: &PupilLine| {
        let result = |(inning, solve): (usize, &Option<(u8, u32)>)| match *solve {
            Some((guesses, seconds)) => {
                format!("✓ {} · {}", t.records_guess_count(guesses), duration(seconds.into()))
            }
            None if inning < pupil.first_inning || pupil.missed.contains(&inning) => t.class_absent().into(),
            None => t.class_not_yet().into(),
        };
        let results = pupil.solves.iter().enumerate().map(result);
        [distinct_name(t, sheet, pupil)]
            .into_iter()
            .chain(results)
            .chain([pupil.points.to_string()])
            .collect()
    };
    let mut lines: Vec<Vec<String>> = sheet.pupils.iter().map(line).collect();
    lines.sort_by_cached_key(|line| register_order(&line[0]));
    [heading].into_iter().chain(lines).collect()
}

/// A spreadsheet would take some names for a formula, and others for a number or a date.
fn as_text(name: &str) -> String {
    /// It is not seen, where an apostrophe would be.
    const WORD_JOINER: char = '\u{2060}';
    if name.starts_with(|first| "=+-@＝＋－＠'".contains(first)) {
        format!("'{name}")
    } else if name.contains(char::is_numeric) {
        format!("{WORD_JOINER}{name}")
    } else {
        name.into()
    }
}

fn csv(t: &Texts, sheet: &ClassSheet) -> Option<String> {
    // Excel reads UTF-8 only after a byte order mark.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from("\u{feff}"));
    for mut line in cells(t, sheet) {
        line[0] = as_text(&line[0]);
        writer.write_record(line).ok()?;
    }
    String::from_utf8(writer.into_inner().ok()?).ok()
}

/// Shows the newest sheet, until another is picked.
#[derive(Default)]
pub struct SheetPage {
    picked: usize,
}

#[derive(Clone, PartialEq)]
pub enum SheetMsg {
    Pick(usize),
    Save,
}

impl Page for SheetPage {
    type Msg = SheetMsg;

    fn handle(&mut self, msg: SheetMsg, cx: &mut Context) -> Handled {
        match msg {
            SheetMsg::Pick(place) => self.picked = place,
            SheetMsg::Save => {
                if let Some(sheet) = cx.store.sheets().get(self.picked)
                    && let Some(text) = csv(cx.texts(), sheet)
                {
                    cx.save_file(format!("number-baseball-{}-{}.csv", sheet.day, sheet.id), text);
                }
            }
        }
        Ok(())
    }

    fn view(&self, scene: &Scene) -> Html {
        let (t, sheets) = (scene.t, scene.store.sheets());
        let title = |sheet: &&ClassSheet| {
            format!(
                "{} · {} · {}",
                t.month_and_day(sheet.day),
                t.party_players_here(sheet.pupils.len()),
                sheet.id
            )
        };
        let lines = sheets.get(self.picked).map(|sheet| cells(t, sheet)).unwrap_or_default();
        screen::sheet(
            t,
            &sheets.iter().map(title).collect::<Vec<_>>(),
            self.picked,
            &lines,
            &present::messages(scene, None),
        )
    }
}
