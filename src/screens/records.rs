use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::{Button, blocks, messages, use_ui},
    view::{Messages, RecordsView},
};

#[component]
pub fn Records(records: &RecordsView) -> Html {
    let ui = use_ui();
    let (t, import) = (ui.t, ui.import.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            import.emit(file);
        }
        // Or picking the same file again would not count as a change.
        input.set_value("");
    };
    html! {
        <>
            { blocks(&ui, &records.progress) }
            <p class="aside" data-testid="totals" data-played={records.played.to_string()} data-won={records.won.to_string()}>
                { t.fill(t.solo_totals, &[&records.played, &records.won]) }
            </p>
            { blocks(&ui, &records.choices) }
            <div class="card" data-testid="summary">{ blocks(&ui, &records.summary) }</div>
            { blocks(&ui, &records.recent) }
            { blocks(&ui, &records.honours) }
            <div class="card">
                { blocks(&ui, &records.backup) }
                <div class="buttons">
                    <Button ..records.export.clone() />
                    <label class="button">
                        { t.import }<input type="file" class="spoken-only" data-testid="import" {onchange} />
                    </label>
                </div>
                { blocks(&ui, &records.as_text) }
                // The records above it grow with an import, and would push the answer out of sight.
                <div data-follow={(records.messages != Messages::default()).then_some("")}>{ messages(&records.messages) }</div>
            </div>
        </>
    }
}
