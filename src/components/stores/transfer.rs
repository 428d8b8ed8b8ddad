//! Exporting sheets to a file or a link, and importing them from one.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::sharing;
use super::sheets::{Page, Sheets};
use super::words::language;
use crate::browser::files;
use crate::session::link;
use crate::session::saved::{self, Change, Fault, LARGEST_FILE, Sheet};

impl Sheets {
    pub fn export(&self) {
        self.library.save_file("nard-sheet.json", &saved::write_sheet(&self.shown.read(), false));
    }

    pub fn share(&self) {
        let fragment = link::write_sheet(&saved::write_sheet(&self.shown.read(), true), language());
        sharing::share_address(self.library.notices, &fragment);
    }

    pub fn import(&'static self, file: web_sys::File) {
        spawn_local(async move {
            let text = match file.size() > LARGEST_FILE as f64 {
                true => Err(Fault::FileTooLarge),
                false => files::read(&file).await.ok_or(Fault::FileUnreadable(1)),
            };
            untrack(|| match text.and_then(|text| saved::read_import(&text)) {
                Ok(sheets) => self.take_in(sheets),
                Err(fault) => self.library.complain(&fault),
            });
        });
    }

    pub fn take_in(&self, sheets: Vec<Arc<Sheet>>) {
        let (library, untitled) = (self.library, language().text("label-imported-sheet"));
        let change =
            library.read(|store| saved::importing(sheets, &self.name(), &untitled, &store.data));
        let is_list = matches!(change, Change::Edit(..));
        let count = || match is_list {
            true => self.shown.read().rolls.len(),
            false => library.read(|store| store.data.sheets.len()),
        };
        let before = count();
        let is_made = if is_list { library.keep(change) } else { self.follow(change) };
        if is_made && library.notices.current.read().is_none() {
            let id = if is_list { "say-imported" } else { "say-imported-sheets" };
            library.notices.tell(id, &[("count", count().saturating_sub(before).into())]);
        }
        self.page.set(Page::Rolls);
    }
}
