//! A roll's record as plain text, with dropped dice in brackets.

use crate::dice_core::roll::record::{Entry, Event, MemberRecord};

pub fn transcript(entries: &[Entry]) -> String {
    let entry = |entry: &Entry| match entry {
        Entry::Symbol(symbol) => (*symbol).to_owned(),
        Entry::Number(number) => number.to_string(),
        Entry::Label(label) => format!("[{label}]"),
        Entry::Binding(name) => format!("{name} ="),
        Entry::Name(name, value) => format!("{name}:{value}"),
        Entry::Verdict(holds) => if *holds { "✓" } else { "✗" }.to_owned(),
        Entry::Pool(pool) => {
            let members =
                pool.members.iter().map(member).chain((pool.unlisted > 0).then(|| "…".to_owned()));
            format!("{} [{}]", pool.notation, members.collect::<Vec<_>>().join(", "))
                .trim_start()
                .to_owned()
        }
    };
    entries.iter().map(entry).collect::<Vec<_>>().join(" ")
}

fn member(MemberRecord { history, dropped, .. }: &MemberRecord) -> String {
    let event = |event: &Event| match event {
        Event::Rolled(face) => face.to_string(),
        Event::Rerolled(value) | Event::Clamped(value) => format!("→{value}"),
        Event::Exploded(worth) => format!("{worth:+}"),
    };
    let origin =
        if history.is_worked_out() { transcript(&history.origin) + " = " } else { String::new() };
    let more = if history.unlisted > 0 { "…" } else { "" };
    let text = format!("{origin}{}{more}", history.events.iter().map(event).collect::<String>());
    if *dropped { format!("({text})") } else { text }
}
