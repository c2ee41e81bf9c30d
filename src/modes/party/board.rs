//! What a party adds to a player's own board.

use baseball_room::party::{Action, Attendance, Inning, Phase, Reaction, Stage, View};

use super::{act, scores, usual};
use crate::{
    i18n::Texts,
    modes::doorway,
    present::{BoardScene, Scene},
    view::{Block, BoardView, Confirmation, Control, EndingView, Icon, Look, Text, Tone},
};

pub fn dress(party: &View, inning: &Inning, scene: &BoardScene, view: &mut BoardView) {
    let t = scene.t;
    view.title.detail = t.rules_name(scene.table.card.rules).into();
    view.title.link = None;
    view.tools.pop();
    view.tools.extend((party.stage == Stage::Inside).then(|| leave(t, party).icon(Icon::Door)));
    view.status.clock = Some(scores::progress(t, party));
    view.alert = doorway::line_trouble(scene).map(|_| t.party_offline.into()).or(view.alert.take());
    if let Phase::Countdown { seconds } = inning.phase {
        view.cover = vec![Block::Heading(t.with(t.inning, &inning.number)), countdown(seconds)];
        view.prompt = Some(t.get_ready.into());
    }
    let Some(ending) = &mut view.ending else {
        view.strip = Some(scores::standings(party, scene, scores::Layout::Strip));
        return;
    };
    end(party, inning, scene, ending);
    view.caption = None;
    if party.is_over() {
        view.cover = scores::finale(party, scene);
        view.cover.insert(2, Block::History(view.history.clone()));
        view.cover.insert(2, Block::Heading(t.your_board.into()));
    } else {
        view.below = vec![scores::table(party, scene)];
    }
}

fn end(party: &View, inning: &Inning, scene: &BoardScene, ending: &mut EndingView) {
    let t = scene.t;
    ending.cheers.clear();
    if party.is_over() {
        ending.headline = scores::champion(party, t);
        ending.is_win = party.standings.first().is_some_and(|best| best.is_me && best.points > 0);
        ending.hit = None;
        ending.figures = None;
    } else if inning.was_cut_short {
        ending.headline = t.time_is_up.into();
    } else if let Some(hit) = ending.hit {
        ending.headline = t.hit(hit).into();
    } else {
        ending.headline =
            (if scene.table.card.resigned.is_some() { t.gave_up } else { t.out_of_tries }).into();
    }
    ending.details.push(reactions(t));
    ending.next = match next_step(party, scene) {
        Some(next) => next,
        None => {
            ending
                .details
                .push(Text { tone: Tone::Live, ..Text::plain(wait(party, t)) }.id("room-news").into());
            ending.more.pop().unwrap_or_else(|| doorway::home(scene))
        }
    }
    .main();
}

/// What this player can do to move the party on.
pub fn next_step(party: &View, Scene { t, .. }: &Scene) -> Option<Control> {
    let start = |label: String, number| Control::new(label, act(Action::Start(number))).id("start");
    Some(match &party.inning {
        _ if party.stage == Stage::Closed && party.is_host => doorway::reopen(t.host_a_party).id("new-room"),
        _ if party.stage == Stage::Closed => Control::new(t.party_closed_host_one, usual()),
        _ if party.is_over() => {
            let again = if party.is_host { Action::Again } else { Action::React(Reaction::Again) };
            Control::new(if party.is_host { t.party_again } else { t.ask_for_another }, act(again))
                .id("new-game")
        }
        _ if !party.is_host => return None,
        // On a phone the list of players is below the host's choices.
        None => start(format!("{} · {}", t.play_ball, scores::progress(t, party)), 1),
        Some(inning) if inning.phase == Phase::Settled => {
            start(t.with(t.start_inning, &(inning.number + 1)), inning.number + 1)
        }
        Some(_) => {
            let question = Confirmation::new(t.ask_end_inning, t.end_inning, act(Action::EndInning));
            Control::new(t.end_inning, question).id("end-inning")
        }
    })
}

/// What a player who can do nothing is waiting for.
pub fn wait(party: &View, t: &Texts) -> String {
    let is_late = party.standings.iter().any(|player| player.is_me && player.attendance == Attendance::Late);
    match party.inning.as_ref().map(|inning| inning.phase) {
        Some(Phase::Countdown { .. } | Phase::Live { .. }) if is_late => t.you_play_next.into(),
        Some(Phase::Countdown { .. } | Phase::Live { .. }) => t.others_are_playing.into(),
        _ if party.host_is_here => t.host_starts.into(),
        _ => t.host_must_return.into(),
    }
}

pub fn countdown(seconds: u64) -> Block {
    Text { tone: Tone::Display, ..Text::plain(seconds.to_string()) }.id("countdown").into()
}

pub fn reactions(t: &Texts) -> Block {
    let button = |reaction| {
        let (sign, name) = scores::reaction(t, reaction);
        Control { look: Look::Sign(sign), ..Control::new(name, act(Action::React(reaction))).id("react") }
    };
    Block::Buttons([Reaction::Applause, Reaction::Fire, Reaction::Shock].map(button).into())
}

pub fn leave(t: &Texts, party: &View) -> Control {
    let (question, label) =
        if party.is_host { (t.ask_close_party, t.close_party) } else { (t.ask_leave_party, t.leave) };
    Control::new(label, Confirmation::new(question, label, act(Action::Leave))).id("leave")
}
