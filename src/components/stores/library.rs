//! What is stored for good: sheets and settings, kept in step with storage and with other tabs.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::faults::explain;
use super::notices::Notices;
use super::words::{self, language};
use crate::browser::storage::{self, LocalStorage};
use crate::browser::{device, files};
use crate::games::Game;
use crate::i18n::{Marked, isolated};
use crate::session::saved::{self, Change, Fault, Loss, Store};

pub struct Library {
    pub notices: &'static Notices,
    store: RwSignal<Store>,
    /// What Undo can bring back, newest last.
    losses: RwSignal<Vec<Loss>>,
    /// Whether the browser has said that it may clear the storage.
    pub may_be_cleared: RwSignal<bool>,
    has_asked_to_last: StoredValue<bool>,
    /// How many times everything has been erased.
    pub(super) erasures: RwSignal<usize>,
}

impl Library {
    pub fn new(notices: &'static Notices) -> &'static Self {
        let (store, losses, may_be_cleared, has_asked_to_last, erasures) = Default::default();
        Box::leak(Box::new(Self {
            notices,
            store,
            losses,
            may_be_cleared,
            has_asked_to_last,
            erasures,
        }))
    }

    /// Takes in what is stored, now and whenever another tab changes it.
    pub(super) fn follow_storage(&'static self) {
        self.store.update(|store| _ = store.refresh(&LocalStorage));
        window_event_listener(ev::storage, move |event| {
            if let Some([old, new]) = storage::change(&event) {
                self.store
                    .update(|store| store.hear(old.as_deref(), new.as_deref(), &LocalStorage));
            }
        });
        if !untrack(|| self.is_empty()) {
            self.learn_if_lasting(false);
        }
    }

    pub fn read<T>(&self, read: impl FnOnce(&Store) -> T) -> T {
        read(&self.store.read())
    }

    fn is_empty(&self) -> bool {
        self.read(|store| store.data.sheets.is_empty())
    }

    /// Makes a change, and says so if it is refused or cannot be stored. Returns whether it was made.
    pub fn keep(&'static self, change: Change) -> bool {
        let (loss, was_empty) =
            untrack(|| (self.read(|it| Loss::of(&change, &it.data)), self.is_empty()));
        // Firefox puts the question to the player, so it waits for a visit's first save.
        let saves =
            matches!(change, Change::Edit(..) | Change::AddSheets(..) | Change::KeepList(true));
        if saves && !std::mem::replace(&mut self.has_asked_to_last.write_value(), true) {
            self.learn_if_lasting(true);
        }
        let refusal = self.store.write().change(change, &LocalStorage).err();
        let loss = loss.filter(|_| refusal.is_none());
        match (refusal.clone().or_else(|| self.fault()), &loss) {
            (Some(fault), _) => self.complain(&fault),
            (_, Some(loss)) if loss.is_replaced => {
                self.notices.offer(described(loss), "label-undo", || self.undo())
            }
            _ if was_empty && !self.is_empty() && device::is_tab_on_ios() => self.notices.offer(
                language().marked("say-home-screen", &[]),
                "label-export-saved",
                || self.export(),
            ),
            _ => self.notices.dismiss(),
        }
        self.losses.write().extend(loss);
        refusal.is_none()
    }

    /// Why changes are not being stored.
    pub fn fault(&self) -> Option<Fault> {
        self.read(|store| store.fault.clone())
    }

    pub fn complain(&self, fault: &Fault) {
        self.notices.show(explain(fault));
    }

    /// What Undo would bring back, unless a notice is offering the same.
    pub fn last_loss(&self) -> Option<Marked> {
        self.losses.read().last().filter(|_| !self.notices.offers("label-undo")).map(described)
    }

    pub fn undo(&'static self) {
        let Some(loss) = self.losses.read().last().cloned() else { return };
        // What another tab has taken away can never come back, and must not stand before the others.
        let is_gone = matches!(&loss.reversal, Change::Edit(name, _) if !name.is_empty() && self.read(|it| it.data.sheet(name).is_none()));
        if self.keep(loss.reversal) || is_gone {
            self.losses.write().pop();
        }
    }

    pub fn export(&self) {
        self.save_file("nard-rolls.json", &self.read(|store| saved::write(&store.data)));
    }

    pub(super) fn save_file(&self, name: &str, text: &str) {
        if files::save(name, "application/json", text).is_err() {
            self.notices.say("say-save-failed");
        }
    }

    pub(super) fn follow_rename(&self, from: &str, to: &str) {
        for loss in self.losses.write().iter_mut() {
            if let Change::Edit(sheet, _) = &mut loss.reversal
                && sheet == from
            {
                to.clone_into(sheet);
            }
        }
    }

    pub fn switch_language(&'static self) {
        let other = language().other();
        words::choose(other);
        self.keep(Change::Language(other));
    }

    pub fn remember(&self, change: Change) {
        self.store.write().remember(change, &LocalStorage);
    }

    pub(super) fn remember_game(&self, game: Option<&'static Game>) {
        if self.store.read_untracked().data.game != game {
            self.remember(Change::Open(game));
        }
    }

    pub fn erase(&self) {
        self.store.update(|store| store.erase(&LocalStorage));
        self.losses.set(Vec::new());
        *self.erasures.write() += 1;
        self.fault().map_or_else(|| self.notices.say("say-erased"), |fault| self.complain(&fault));
    }

    fn learn_if_lasting(&'static self, asks: bool) {
        spawn_local(async move { self.may_be_cleared.set(!storage::is_lasting(asks).await) });
    }
}

fn described(loss: &Loss) -> Marked {
    let id = if loss.is_replaced { "say-replaced" } else { "say-deleted" };
    let name = isolated(&language().sheet_title(&loss.name));
    language().marked(id, &[("name", name.into())])
}
