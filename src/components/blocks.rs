//! Draws the blocks from which modes and pages make up their content.

use yew::prelude::*;

use super::{
    Button, HistoryList, Options, Shortcuts, Ui, buttons, charts,
    choice::toggle,
    icon,
    lesson::ExampleCard,
    picture::picture,
    qr_code::QrCode,
    readout,
    standings::{Standings, podium},
    teaching,
    text_field::TextField,
};
use crate::view::{
    Action, Block, Column, Control, Field, Figure, Icon, LinkTile, Look, Messages, Stepper, Text, Tone,
};

pub fn blocks(ui: &Ui, blocks: &[Block]) -> Html {
    blocks.iter().map(|one| block(ui, one)).collect()
}

fn block(ui: &Ui, block: &Block) -> Html {
    match block {
        Block::Heading(words) => html! { <h2>{ words }</h2> },
        Block::Text(words) => text(words),
        Block::Control(control) => html! { <Button ..control.clone() /> },
        Block::Choice(choice) => html! { <Options ..choice.clone() /> },
        Block::Stepper(steps) => stepper(ui, steps),
        Block::Field(field) => html! { <TextField ..field.clone() /> },
        Block::Form(field, submit) => form(ui, field, submit),
        Block::Links(tiles) => html! { <div class="list">{ for tiles.iter().map(link_tile) }</div> },
        Block::Buttons(controls) => html! { <div class="buttons">{ buttons(controls) }</div> },
        Block::Steps(steps) => teaching::steps(ui, steps),
        Block::Candidates(found) => teaching::candidates(found),
        Block::Split(split) => teaching::split(split),
        Block::Sheet(puzzles, answers) => html! {
            <>
                <div class="sheet">{ for puzzles.iter().map(column) }</div>
                <div class="card answers" data-testid="answers">
                    <h2>{ ui.t.answers }</h2>
                    <ol>for answer in answers { <li>{ answer }</li> }</ol>
                </div>
            </>
        },
        Block::Shortcuts => html! { <Shortcuts /> },
        Block::Advice(words, control) => html! {
            <div class="warning"><p class="aside">{ words }</p><Button ..control.clone() /></div>
        },
        Block::Example(example) => html! { <ExampleCard ..example.clone() /> },
        Block::Secret(secret) => readout::secret(secret),
        Block::Figures(figures) => html! { <div class="figures">{ for figures.iter().map(figure) }</div> },
        Block::Chart(bars) => charts::bars(ui, bars),
        Block::Trend(points) => charts::trend(points),
        Block::Pairs(rows) => charts::pairs(rows),
        Block::Feats(feats) => charts::feats(ui, feats),
        Block::Portrait(face, name, about) => html! {
            <div class="portrait">{ icon(Icon::Face(face)) }<div><h2>{ *name }</h2><p>{ *about }</p></div></div>
        },
        Block::History(history) => html! { <HistoryList ..history.clone() /> },
        Block::Comparison(columns) => html! {
            <div class="comparison" data-testid="comparison">{ for columns.iter().map(column) }</div>
        },
        Block::Messages(line) => messages(line),
        Block::Standings(table) => html! { <Standings ..table.clone() /> },
        Block::Qr(link) => html! { <QrCode link={link.clone()} /> },
        Block::Picture(card) => picture(card),
        Block::Section(inside) => html! { <div class="section">{ blocks(ui, inside) }</div> },
        Block::Podium(places) => podium(places),
        Block::Versus([one, other]) => html! {
            <p class="versus-intro" data-testid="versus-intro"><span class="name">{ one }</span><i>{ "VS" }</i><span class="name">{ other }</span></p>
        },
        Block::Stage(cards) => html! { <div class="stage">{ blocks(ui, cards) }</div> },
        Block::Invite(link, beside) => html! {
            <div class="invite"><QrCode link={link.clone()} /><div class="section stacked">{ blocks(ui, beside) }</div></div>
        },
        Block::Folded(summary, inside) => html! {
            <details><summary>{ summary }</summary>{ blocks(ui, inside) }</details>
        },
        Block::Card(inside) => html! { <div class="card">{ blocks(ui, inside) }</div> },
        Block::Scoreboard(inside) => html! { <div class="scoreboard intro">{ blocks(ui, inside) }</div> },
        Block::Gate(inside) => html! {
            <div class="card gate" data-testid="status" data-state="waiting" data-tries="0,0">{ blocks(ui, inside) }</div>
        },
    }
}

fn text(Text { words, tone, id, state }: &Text) -> Html {
    let (class, role) = match tone {
        Tone::Plain => (None, None),
        Tone::Aside => (Some("aside"), None),
        Tone::Alarm => (Some("notice"), None),
        Tone::Live => (Some("live"), Some("status")),
        Tone::Display => (Some("display"), None),
        Tone::Problem => (Some("problem"), Some("alert")),
    };
    html! { <p {class} {role} data-testid={*id} data-state={*state}>{ words }</p> }
}

pub fn messages(Messages { notice, call, prompt }: &Messages) -> Html {
    html! {
        <div class="messages">
            <p class="notice" role="alert" data-testid="notice">{ notice.clone() }</p>
            <p class="call" role="status" data-testid="call">{ *call }</p>
            <p role="status" data-testid="prompt">{ prompt.clone() }</p>
        </div>
    }
}

pub fn link_tile(tile: &LinkTile) -> Html {
    html! {
        <a class="tile" href={tile.href.clone()} data-testid={tile.id}>
            { icon(tile.icon) }
            <span class="tile-words">
                <b>{ &tile.title }</b>
                if let Some(tag) = &tile.tag { <span class="tag">{ tag }</span> }
                if !tile.detail.is_empty() { <small>{ &tile.detail }</small> }
            </span>
            if let Some(aside) = &tile.aside { <small class="tile-aside">{ aside }</small> }
        </a>
    }
}

fn stepper(ui: &Ui, stepper: &Stepper) -> Html {
    html! {
        <div class="field">
            <span>{ stepper.label }</span>
            <div class="stepper">
                <Button ..stepper.down.clone() />
                <output>{ &stepper.value }</output>
                <Button ..stepper.up.clone() />
                { toggle(ui, "option", None, &stepper.unlimited) }
            </div>
        </div>
    }
}

fn form(ui: &Ui, field: &Field, submit: &Control) -> Html {
    let (send, action) = (ui.send.clone(), submit.action.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Action::Send(msg) = &action {
            send.emit(msg.clone());
        }
    };
    html! {
        <form class="section stacked" {onsubmit}>
            <TextField ..field.clone() />
            <button class={classes!("button", (submit.look == Look::Main).then_some("main"))} data-value={submit.value.clone()} data-testid={submit.id}>{ &submit.label }</button>
        </form>
    }
}

fn figure(Figure { value, caption, id }: &Figure) -> Html {
    html! { <div class="figure" data-testid={*id}><b>{ value }</b><span>{ *caption }</span></div> }
}

fn column(Column { title, tag, history }: &Column) -> Html {
    html! {
        <div class="column">
            <div class="column-title">
                <h2>{ title }</h2>
                if let Some(tag) = *tag { <span class="tag">{ tag }</span> }
            </div>
            <HistoryList ..history.clone() />
        </div>
    }
}
