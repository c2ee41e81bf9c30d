use baseball_rules::Seat;
use yew::{Html, Properties, component};

use super::{
    Ui, lamp,
    markup::{group, list, named, seen_only, spoken_only, text, with},
};
use crate::reducer::{Table, Task};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ui: Ui,
    pub table: Table,
    pub names: [String; 2],
    /// A word for each seat: away, assisted, or a level.
    pub tags: [Option<&'static str>; 2],
}

/// More tries than this are shown as a number alone.
const MOST_PIPS: u8 = 12;

#[component]
pub fn StatusBar(props: &Props) -> Html {
    let Props { table, .. } = props;
    let state = match (table.verdict(), table.task) {
        (Some(verdict), _) => ["won", "lost", "draw"][verdict as usize],
        (None, Task::Wait | Task::Choose { .. } | Task::Over) => "waiting",
        _ => "playing",
    };
    let [first, second] = Seat::BOTH.map(|seat| table.card.tries(seat));
    if table.has_two_seats() {
        let wins = table.series.wins;
        let series = list(vec![spoken_only(props.ui.t.series), format!("{} : {}", wins[0], wins[1]).into()]);
        let parts = vec![side(props, Seat::First), group("series", vec![series]), side(props, Seat::Second)];
        status_state(group("status versus", parts), state, &format!("{first},{second}"))
    } else {
        status_state(group("status", alone(props)), state, &first.to_string())
    }
}

/// Gives an element the attributes that the page contract reads.
pub fn status_state(element: Html, state: &str, tries: &str) -> Html {
    with(with(named("status", element), "data-state", state), "data-tries", tries)
}

fn alone(Props { ui, table, tags, .. }: &Props) -> Vec<Html> {
    let (t, card) = (ui.t, &table.card);
    let (label, count) =
        card.tries_left(Seat::First).map_or((t.tries_used, card.rows.len()), |left| (t.tries_left, left));
    let pips = 0..usize::from(card.rules.tries().filter(|&tries| tries <= MOST_PIPS).unwrap_or(0));
    vec![
        text("span", "", label),
        text("b", "count", &count.to_string()),
        tags[Seat::First].map(|tag| text("span", "tag", tag)).unwrap_or_default(),
        seen_only(
            "pips",
            list(pips.map(|pip| lamp(if pip < count { "lamp lit" } else { "lamp" })).collect()),
        ),
    ]
}

fn side(Props { table, names, tags, .. }: &Props, seat: Seat) -> Html {
    let used = table.card.tries(seat);
    let count = table.card.rules.tries().map_or(used.to_string(), |limit| format!("{used}/{limit}"));
    let is_up = match table.task {
        Task::Choose { .. } => table.seat == seat,
        task => task == Task::Guess && table.card.turn() == Some(seat),
    };
    let who = vec![
        text("span", "name", &names[seat]),
        tags[seat].map(|tag| text("small", "", tag)).unwrap_or_default(),
    ];
    let side =
        group(if is_up { "side up" } else { "side" }, vec![group("who", who), text("b", "count", &count)]);
    with(side, "data-side", &u8::from(seat).to_string())
}
