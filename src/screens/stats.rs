//! The records, and their export and import.

use baseball_rules::Rules;
use yew::{Html, html};

use super::View;
use crate::{
    components::markup::{
        aside, bar, element, figure, group, heading, list, named, paragraph, text, when, with,
    },
    i18n::{duration, hundredths},
    reducer::Msg,
    route::Route,
    store::{Kind, Record, Tally},
};

pub(super) fn view(view: &View) -> Html {
    let View { model, ui, t, .. } = view;
    let (kind, picked) = model.screen.records.unwrap_or((Kind::Solo, Some(view.current_rules())));
    let tallies = model.store.tallies(kind);
    let shown = tallies.iter().find(|(rules, _)| Some(*rules) == picked).or(tallies.first());

    let Tally { played, won, .. } = model.store.total(Kind::Solo);
    let totals = named("totals", aside(&t.fill(t.solo_totals, &[&played, &won])));
    let kinds = Kind::ALL
        .map(|other| (t.kinds[other as usize].into(), other == kind, Msg::ShowRecords(other, picked)));
    let mut body = vec![
        with(with(totals, "data-played", &played.to_string()), "data-won", &won.to_string()),
        ui.options(t.kind, kinds.into()),
    ];
    body.push(match shown {
        Some((shown, tally)) => {
            let sets = tallies.iter().map(|&(rules, _)| {
                (t.rules_label(rules), rules == *shown, Msg::ShowRecords(kind, Some(rules)))
            });
            let chooser = match tallies.len() {
                1 => heading(&t.rules_label(*shown)),
                _ => ui.options(t.rule_set, sets.collect()),
            };
            list(vec![chooser, summary(view, kind, *shown, tally), recent(view, kind, *shown)])
        }
        None => group("card", vec![paragraph(t.no_games)]),
    });
    body.push(backup(view));
    view.page(t.records, body)
}

fn summary(view: &View, kind: Kind, rules: Rules, tally: &Tally) -> Html {
    let View { model, t, .. } = view;
    let (streak, best_streak) = match kind {
        Kind::Daily => model.store.daily_streaks(rules, model.clock.today),
        _ => (tally.streak, tally.best_streak),
    };
    let count = |count: u32, caption| figure(&count.to_string(), caption);
    let maybe = |value: Option<String>, caption| figure(value.as_deref().unwrap_or("–"), caption);
    let figures = vec![
        count(tally.played, t.played),
        count(tally.won, t.verdicts[0]),
        count(tally.lost(), t.verdicts[1]),
        if kind == Kind::Person || tally.drawn > 0 {
            count(tally.drawn, t.verdicts[2])
        } else {
            count(tally.assisted, t.assisted)
        },
        count(streak, t.streak),
        count(best_streak, t.best_streak),
        maybe(tally.mean_guesses().map(|mean| hundredths(mean as i64)), t.mean_guesses),
        maybe(tally.best_millis.map(|millis| duration(millis / 1000)), t.best_time),
    ];
    let most = tally.wins_by_guesses.iter().copied().max().unwrap_or(0).max(1);
    let bars = (1..).zip(&tally.wins_by_guesses).map(|(guesses, &wins): (u8, _)| {
        let label = format!("{guesses}{}", if Rules::TRIES.contains(&guesses) { "" } else { "+" });
        bar(&label, 100 * u64::from(wins) / u64::from(most), &wins.to_string())
    });
    let chart = list(vec![heading(t.distribution), element("ol", "chart", list(bars.collect()))]);
    named(
        "summary",
        group("card", vec![group("figures", figures), when(!tally.wins_by_guesses.is_empty(), chart)]),
    )
}

fn recent(view: &View, kind: Kind, rules: Rules) -> Html {
    let View { model, ui, t, .. } = view;
    let line = |record: &Record| {
        let content = vec![
            text("b", "", t.verdicts[record.verdict() as usize]),
            text("span", "", &t.with(t.guess_count, &record.guesses())),
            when(record.assisted, text("span", "tag", t.assisted)),
            text("small", "", &record.date().to_string()),
        ];
        named(
            "game",
            ui.link_with("tile game", list(content), &Route::Review(record.id.clone(), record.seat)),
        )
    };
    group(
        "section",
        vec![heading(t.recent), list(model.store.recent(kind, rules).into_iter().map(line).collect())],
    )
}

fn backup(view: &View) -> Html {
    let View { model, ui, t, .. } = view;
    let file = html! { <input type="file" class="spoken-only" onchange={ui.read_file.clone()} /> };
    let import = element("label", "button", list(vec![t.import.into(), named("import", file)]));
    let parts = vec![
        heading(t.backup),
        aside(t.backup_about),
        when(model.store.set_aside_count() > 0, named("set-aside", paragraph(t.set_aside))),
        group("buttons", vec![named("export", ui.button(t.export, Msg::Export)), import]),
        view.messages(None),
    ];
    group("card", parts)
}
