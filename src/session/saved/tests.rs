//! The format, and a store shared with other tabs or refused by the browser.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use super::*;
use crate::dice_core::Mode;
use crate::i18n::Language;
use crate::session::inputs::{Choice, Inputs};
use crate::session::link;

const VERSION_1: &str = include_str!("../../../tests/fixtures/saved-1.json");
const VERSION_2: &str = include_str!("../../../tests/fixtures/saved-2.json");
const VERSION_3: &str = include_str!("../../../tests/fixtures/saved-3.json");
const VERSION_4: &str = include_str!("../../../tests/fixtures/saved-4.json");
const VERSION_5: &str = include_str!("../../../tests/fixtures/saved-5.json");

#[derive(Default)]
struct Memory {
    text: RefCell<Option<String>>,
    is_full: Cell<bool>,
}

impl Shelf for Memory {
    fn read(&self) -> Result<Option<String>, Fault> {
        Ok(self.text.borrow().clone())
    }

    fn write(&self, text: Option<&str>) -> Result<(), Fault> {
        if self.is_full.get() {
            return Err(Fault::StorageFull);
        }
        self.text.replace(text.map(String::from));
        Ok(())
    }
}

fn holding(text: &str) -> Memory {
    Memory { text: Some(text.into()).into(), ..Memory::default() }
}

fn roll(name: &str, text: &str) -> SavedRoll {
    SavedRoll { name: name.into(), text: text.into(), ..SavedRoll::default() }
}

/// For the sheet with no name.
impl Store {
    fn edit(&mut self, edit: Edit, shelf: &Memory) -> Result<(), Fault> {
        self.change(Change::Edit(String::new(), edit), shelf)
    }

    fn rolls(&self) -> &[SavedRoll] {
        self.data.sheet("").map_or(&[], |sheet| &sheet.rolls)
    }
}

fn of_rolls(rolls: Vec<SavedRoll>) -> Data {
    Data { sheets: vec![Arc::new(Sheet { rolls, ..Sheet::default() })], ..Data::default() }
}

fn imported(text: &str) -> Vec<SavedRoll> {
    read_import(text).unwrap()[0].rolls.clone()
}

fn names(store: &Store) -> Vec<&str> {
    store.rolls().iter().map(|roll| &roll.name[..]).collect()
}

#[test]
fn version_1_opens_whole_and_survives_being_written_again() {
    let mut store = Store::default();
    assert!(store.refresh(&holding(VERSION_1)));
    let sword = SavedRoll { target: Some(15), mode: Mode::Advantage, ..roll("Longsword", "d20+7") };
    assert_eq!(store.rolls(), [sword, roll("كرة النار", "8d6[نار]")]);
    assert_eq!((store.data.language, store.data.keeps_awake), (Some(Language::Arabic), true));
    assert_eq!(super::format::read_stored(&write(&store.data)), Ok(store.data));
}

#[test]
fn version_2_opens_whole_with_its_game_as_the_recent_one() {
    let mut store = Store::default();
    assert!(store.refresh(&holding(VERSION_2)));
    let axe = store.rolls()[1].calculator().unwrap();
    assert_eq!(["damage", "power", "ac"].map(|key| axe.text(key)), ["d12+4", "1", "15"]);
    assert_eq!((&store.rolls()[0].link, store.data.game.unwrap().id), (&None, "attack"));
    assert_eq!(write(&store.data), VERSION_3.replace(",\n      \"risk\"", ""));
    for bad in ["game=chess", "game=attack&attacks=9", "game=attack&x=1", "e=d6"] {
        assert_eq!(read_import(&VERSION_2.replace("game=attack", bad)), Err(Fault::FileBadRoll(2)));
    }
}

#[test]
fn two_tabs_keep_each_others_changes() {
    let (shelf, mut one, mut other) = (Memory::default(), Store::default(), Store::default());
    one.edit(Edit::Save(roll("a", "d4")), &shelf).unwrap();
    other.edit(Edit::Save(roll(" b ", "d6")), &shelf).unwrap();
    one.edit(Edit::Move { name: "a".into(), by: 1 }, &shelf).unwrap();
    other.edit(Edit::Rename { from: "a".into(), to: "c".into() }, &shelf).unwrap();
    assert_eq!(names(&other), ["b", "c"]);
    assert_eq!(one.edit(Edit::Move { name: "a".into(), by: -1 }, &shelf), Err(Fault::Gone));
    assert_eq!(one.edit(Edit::Save(roll("b", "d8")), &shelf), Err(Fault::NameTaken));
    assert_eq!(one.edit(Edit::Save(roll(" ", "d8")), &shelf), Err(Fault::BadName));
}

#[test]
fn a_change_that_did_not_fit_lasts_and_is_stored_once_there_is_room() {
    let (shelf, mut store) =
        (Memory { is_full: true.into(), ..Memory::default() }, Store::default());
    store.edit(Edit::Save(roll("a", "d4")), &shelf).unwrap();
    store.refresh(&shelf);
    assert_eq!((names(&store), &store.fault), (vec!["a"], &Some(Fault::StorageFull)));
    shelf.is_full.set(false);
    store.edit(Edit::Save(roll("b", "d4")), &shelf).unwrap();
    let mut reopened = Store::default();
    reopened.refresh(&shelf);
    assert_eq!((names(&reopened), store.fault), (vec!["a", "b"], None));
}

#[test]
fn unreadable_or_newer_data_is_never_written_over() {
    let kept = [
        (r#"{"nard": 6, "shelves": []}"#, Fault::StorageNewer),
        (r#"{"nard": 1, "rolls": [], "extra": 1}"#, Fault::StorageUnreadable),
        ("{", Fault::StorageUnreadable),
    ];
    for (text, fault) in kept {
        let (shelf, mut store) = (holding(text), Store::default());
        store.edit(Edit::Save(roll("a", "d4")), &shelf).unwrap();
        assert_eq!((names(&store), &store.fault), (vec!["a"], &Some(fault)));
        assert_eq!(shelf.read(), Ok(Some(text.into())));
    }
}

#[test]
fn an_import_merges_and_a_second_one_adds_nothing() {
    let (shelf, mut store) = (Memory::default(), Store::default());
    store.edit(Edit::Save(roll("Longsword", "d8")), &shelf).unwrap();
    for _ in 0..2 {
        store.edit(Edit::Merge(usize::MAX, imported(VERSION_1)), &shelf).unwrap();
        assert_eq!(names(&store), ["Longsword", "Longsword (2)", "كرة النار"]);
    }
    let many = (0..198).map(|number| roll(&number.to_string(), "d4")).collect();
    assert_eq!(store.edit(Edit::Merge(0, many), &shelf), Err(Fault::TooManyRolls));
    assert_eq!(store.rolls().len(), 3);
}

#[test]
fn stored_rolls_with_one_name_are_all_kept_and_told_apart() {
    let rolls = [("a", "d4"), ("a ", "d6"), ("a (2)", "d8"), ("a", "d4")];
    let rolls = rolls.map(|(name, text)| roll(name, text)).into();
    let (shelf, mut store) = (holding(&write(&of_rolls(rolls))), Store::default());
    store.refresh(&shelf);
    assert_eq!(names(&store), ["a", "a (3)", "a (2)", "a (4)"]);
    store.edit(Edit::Rename { from: "a (3)".into(), to: "b".into() }, &shelf).unwrap();
    assert_eq!(store.rolls()[..2], [roll("a", "d4"), roll("b", "d6")]);
}

#[test]
fn undoing_a_replacement_spares_a_later_roll_of_that_name() {
    let (shelf, mut store) = (Memory::default(), Store::default());
    store.edit(Edit::Save(roll("a", "d8")), &shelf).unwrap();
    store
        .edit(Edit::Restore { old: roll("a", "d4").into(), new: roll("a", "d6").into() }, &shelf)
        .unwrap();
    assert_eq!(store.rolls(), [roll("a", "d8"), roll("a (2)", "d4")]);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let changed = |from: &str, to: &str| read_import(&VERSION_1.replace(from, to)).unwrap_err();
    assert_eq!(changed("\"nard\": 1", "\"nard\": 7"), Fault::FileNewer);
    assert_eq!(changed("15,", "15.5,"), Fault::FileUnreadable(7));
    assert_eq!(changed("8d6", "8d"), Fault::FileBadRoll(2));
    assert_eq!(changed("\"advantage", "\"best"), Fault::FileBadRoll(1));
    assert_eq!(changed("كرة", "\u{fffd}"), Fault::FileNotUnicode);
    assert_eq!(["", " \r\n"].map(read_import), [Err(Fault::FileEmpty), Err(Fault::FileEmpty)]);
    assert_eq!(read_import(r#"{"nard": 2, "rolls": []}"#), Err(Fault::FileWithoutRolls));
}

#[test]
fn unstored_changes_never_cost_another_tab_its_roll() {
    let (shelf, mut one, mut other) = (Memory::default(), Store::default(), Store::default());
    shelf.is_full.set(true);
    for change in
        [Edit::Save(roll("a", "d4")), Edit::Save(roll("b", "d4")), Edit::Delete(roll("b", "d4"))]
    {
        one.edit(change, &shelf).unwrap();
    }
    shelf.is_full.set(false);
    other.edit(Edit::Merge(0, vec![roll("a", "d6"), roll("b", "d6")]), &shelf).unwrap();
    one.refresh(&shelf);
    assert_eq!(one.rolls()[..3], [roll("a", "d6"), roll("b", "d6"), roll("a (2)", "d4")]);
}

#[test]
fn any_name_survives_an_export() {
    let rolls = vec![roll("\u{fffd}\"\\", "d4")];
    assert_eq!(imported(&write(&of_rolls(rolls.clone()))), rolls);
}

fn calculated(name: &str, link: &str) -> SavedRoll {
    let inputs = link::read(link, None).inputs;
    SavedRoll {
        mode: inputs.mode(),
        link: inputs.calculator.as_ref().map(link::write_calculator),
        ..roll(name, "d20")
    }
}

#[test]
fn a_calculator_is_deleted_however_its_defaults_were_spelled() {
    let (shelf, mut store) = (Memory::default(), Store::default());
    let sword = calculated("Sword", "game=attack&bonus=7");
    store.edit(Edit::Save(sword.clone()), &shelf).unwrap();
    store.edit(Edit::Delete(sword), &shelf).unwrap();
    assert_eq!(store.rolls(), []);
}

/// The link after each of `saved` is tapped in turn.
fn after_tapping(open: &str, saved: &[&str]) -> String {
    let tap = |open, link: &&str| calculated("a", link).opened(Some(&open));
    link::write(&saved.iter().fold(link::read(open, None).inputs, tap), None)
}

#[test]
fn a_saved_calculator_brings_the_players_side_and_leaves_the_situation() {
    // The game, its saved inputs, those that are open, and those that the tap leaves.
    let swaps = [
        (
            "attack",
            "bonus=5&ac=16&hp=9&bane=1",
            "ac=19&power=1&bless=1&resistance=1",
            "bonus=5&ac=19&hp=9&bless=1&resistance=1",
        ),
        ("attack", "bonus=5&ac=16", "bonus=6", "bonus=5&ac=16"),
        ("attack", "ac=16", "ac=99", "ac=99"),
        (
            "check",
            "modifier=1&dc=10&kind=save",
            "dc=22&kind=save&bane=1",
            "modifier=1&dc=22&kind=save&bane=1",
        ),
        ("save", "dc=17&bonus=1&hp=5", "dc=12&bonus=6&evasion=1", "dc=17&bonus=6&hp=5&evasion=1"),
        ("pf2e", "modifier=12&dc=18", "dc=25", "modifier=12&dc=25"),
        ("fate", "skill=4&difficulty=1", "difficulty=5", "skill=4&difficulty=5"),
        ("savage", "target=5&die=d4", "target=7", "target=7&die=d4"),
        ("coc", "skill=70&bonus=1", "difficulty=hard", "skill=70&bonus=1&difficulty=hard"),
        ("v5", "dice=8&hunger=1&difficulty=2", "hunger=4", "dice=8&hunger=4&difficulty=2"),
        ("shadowrun", "dice=9&threshold=1", "threshold=4", "dice=9&threshold=4"),
        (
            "daggerheart",
            "modifier=3&difficulty=9",
            "d6=advantage",
            "modifier=3&difficulty=9&d6=advantage",
        ),
    ];
    for (game, saved, open, expected) in swaps {
        let link = |inputs| format!("#game={game}&{inputs}");
        assert_eq!(after_tapping(&link(open), &[&link(saved)]), link(expected));
    }
    assert_eq!(after_tapping("game=save&hp=9", &["game=attack&ac=16"]), "#game=attack&ac=16");
}

#[test]
fn a_tapped_mode_outlasts_a_swap_and_a_saved_one_does_not() {
    let (sword, reckless) = ("game=attack", "game=attack&mode=advantage");
    let prone = "#game=attack&mode=disadvantage";
    assert_eq!(after_tapping(prone, &[reckless, sword]), prone);
    assert_eq!(after_tapping(sword, &[reckless, sword]), "#game=attack");
    assert_eq!(after_tapping("game=attack&mode=normal", &[reckless]), "#game=attack");
    assert_eq!(
        after_tapping("game=attack&mode=normal", &[sword, reckless]),
        "#game=attack&mode=advantage"
    );
}

#[test]
fn version_3_is_what_is_written_and_keeps_the_last_few_games() {
    let (shelf, mut store) = (holding(VERSION_3), Store::default());
    assert!(store.refresh(&shelf));
    assert_eq!(write(&store.data), VERSION_3);
    for id in ["fate", "risk", "cards", "v5", "the plain roller"] {
        store.remember(Change::Open(crate::games::find(id)), &shelf);
    }
    assert!(store.refresh(&shelf) && store.data.game.is_none());
    assert!(store.data.recent.iter().map(|game| game.id).eq(["v5", "cards", "risk", "fate"]));
}

#[test]
fn a_game_that_cannot_be_remembered_is_no_fault() {
    let (shelf, mut store) =
        (Memory { is_full: true.into(), ..Memory::default() }, Store::default());
    store.remember(Change::Open(crate::games::find("fate")), &shelf);
    assert_eq!((store.fault, shelf.read()), (None, Ok(None)));
}

#[test]
fn version_4_keeps_the_chosen_cell_and_result_and_is_written_only_for_those() {
    let mut store = Store::default();
    store.refresh(&holding(VERSION_4));
    assert_eq!(write(&store.data), VERSION_4);
    let pools = store.rolls()[0].clone();
    assert_eq!(pools.opened(None).choice(), Choice { cell: 5, result: 1 });
    store.edit(Edit::Delete(pools), &holding(VERSION_4)).unwrap();
    assert!(write(&store.data).contains("\"nard\": 3"));
    assert_eq!(read_import(&VERSION_4.replace("6,", "0,")), Err(Fault::FileBadRoll(1)));
}

#[test]
fn two_tabs_that_save_in_the_same_instant_keep_both_rolls() {
    // A browser may tell the first writer that its own text was replaced, or the one that both had read.
    for tells_of_own_text in [true, false] {
        let [(mut first, its), (mut second, theirs)] =
            [(); 2].map(|()| (Store::default(), holding(VERSION_3)));
        first.edit(Edit::Save(roll("a", "d4")), &its).unwrap();
        second.edit(Edit::Save(roll("b", "d6")), &theirs).unwrap();
        let (a, b) = (its.read().unwrap(), theirs.read().unwrap());
        let replaced = if tells_of_own_text { a.as_deref() } else { Some(VERSION_3) };
        first.hear(replaced, b.as_deref(), &theirs);
        second.hear(Some(VERSION_3), a.as_deref(), &theirs);
        first.refresh(&theirs);
        assert!(["a", "b"].iter().all(|name| first.data.shown(None).named(name).is_some()));
        assert_eq!(first.data, second.data);
    }
}

#[test]
fn a_roll_that_another_tab_has_seen_and_deleted_stays_deleted() {
    let (mut first, mut second, shelf) = (Store::default(), Store::default(), holding(VERSION_3));
    first.edit(Edit::Save(roll("a", "d4")), &shelf).unwrap();
    for change in [Edit::Delete(roll("a", "d4")), Edit::Save(roll("b", "d6"))] {
        let old = shelf.read().unwrap();
        second.edit(change, &shelf).unwrap();
        first.hear(old.as_deref(), shelf.read().unwrap().as_deref(), &shelf);
    }
    assert!(
        first.data.shown(None).named("a").is_none() && first.data.shown(None).named("b").is_some()
    );
}

#[test]
fn a_default_that_nobody_entered_is_no_situation() {
    let attack = |fragment| link::read(fragment, None).inputs;
    let saved = calculated("a", "#game=attack&ac=16");
    let armor = |open: Inputs| saved.opened(Some(&open)).calculator.unwrap().text("ac").to_owned();
    let open = ["#game=attack", "#game=attack&hp=9", "#game=attack&ac=15"].map(attack);
    assert_eq!(open.map(armor), ["16", "16", "15"]);
}

#[test]
fn changes_that_came_back_to_the_start_are_not_made_again() {
    let (mut first, mut second, shelf) = (Store::default(), Store::default(), holding(VERSION_4));
    let axe = || roll("Axe", "d12");
    [Edit::Save(axe()), Edit::Delete(axe())]
        .into_iter()
        .for_each(|it| first.edit(it, &shelf).unwrap());
    second.edit(Edit::Save(axe()), &shelf).unwrap();
    first.hear(Some(VERSION_4), shelf.read().unwrap().as_deref(), &shelf);
    assert!(first.data.shown(None).named("Axe").is_some());
}

fn sheet_names(store: &Store) -> Vec<&str> {
    store.data.sheets.iter().map(|sheet| &sheet.name[..]).collect()
}

#[test]
fn version_5_has_sheets_and_is_written_back_as_it_was() {
    let mut store = Store::default();
    assert!(store.refresh(&holding(VERSION_5)));
    assert_eq!(write(&store.data), VERSION_5);
    let paladin = store.data.shown(None);
    assert_eq!(
        (&paladin.name[..], paladin.values.0[1].1, paladin.bonuses[1].to),
        ("Aria", 2, Occasion::Hit)
    );
    assert_eq!(
        paladin.groups(),
        [(Some("Attacks".into()), vec![0]), (Some("Saves".into()), vec![1])]
    );
    assert!(store.data.keeps_list && names(&store) == ["Fireball"]);
    assert_eq!(read_import(&write_sheet(&paladin, true)), Ok(vec![paladin]));
}

#[test]
fn every_earlier_version_becomes_the_first_sheet_whole() {
    for text in [VERSION_1, VERSION_2, VERSION_3, VERSION_4] {
        let (shelf, mut store, mut again) = (holding(text), Store::default(), Store::default());
        store.refresh(&shelf);
        let before = store.data.clone();
        store.edit(Edit::SetValue("STR".into(), 3), &shelf).unwrap();
        assert!(again.refresh(&shelf) && shelf.read().unwrap().unwrap().contains("\"nard\": 5"));
        assert_eq!(Data { sheets: before.sheets.clone(), ..again.data.clone() }, before);
        assert!(again.rolls().len() > 1 && again.rolls() == before.sheets[0].rolls);
    }
}

#[test]
fn two_tabs_keep_each_others_sheets_and_values() {
    let (shelf, mut one, mut other) = (holding(VERSION_5), Store::default(), Store::default());
    let set = |name: &str, value| Change::Edit("Aria".into(), Edit::SetValue(name.into(), value));
    let goblin = Arc::new(Sheet { name: "Goblin".into(), ..Sheet::default() });
    one.change(set("prof", 3), &shelf).unwrap();
    other.change(set("LEVEL", 5), &shelf).unwrap();
    one.change(Change::AddSheets(usize::MAX, vec![goblin]), &shelf).unwrap();
    other.change(Change::RenameSheet { from: "Aria".into(), to: "Ara".into() }, &shelf).unwrap();
    assert_eq!(one.change(set("STR", 4), &shelf), Err(Fault::Gone));
    assert_eq!(sheet_names(&one), ["", "Ara", "Goblin"]);
    assert!(one.data.shown(Some("Aria")).values.0.iter().map(|it| it.1).eq([3, 3, 5]));
}

#[test]
fn importing_sheets_never_writes_over_one() {
    let (shelf, mut store) = (holding(VERSION_5), Store::default());
    let stronger = VERSION_5.replace("\"value\": 3", "\"value\": 4").replace("8d6", "9d6");
    for text in [VERSION_5, &stronger, &stronger] {
        let change = importing(read_import(text).unwrap(), "Aria", "Mine", &store.data);
        store.change(change, &shelf).unwrap();
    }
    assert_eq!(sheet_names(&store), ["", "Aria", "Mine", "Aria (2)"]);
    assert_eq!(store.data.sheets[..2], read_import(VERSION_5).unwrap());
}

#[test]
fn a_bad_sheet_is_refused_and_one_that_has_lost_a_value_is_not() {
    let changed = |from: &str, to: &str| read_import(&VERSION_5.replace(from, to)).map(drop);
    assert_eq!(changed("\"name\": \"PROF\"", "\"name\": \"x=1; y\""), Err(Fault::FileBadSheet(2)));
    assert_eq!(changed("\"name\": \"PROF\"", "\"name\": \"str\""), Err(Fault::FileBadSheet(2)));
    assert_eq!(changed("\"advantage", "\"best"), Err(Fault::FileBadRoll(3)));
    assert_eq!(changed("d8+STR", "(STR-4)d8"), Ok(()));
    let many = vec![r#"{"name": "a"}"#; MOST_SHEETS + 1].join(",");
    assert_eq!(
        read_import(&format!(r#"{{"nard": 5, "sheets": [{many}]}}"#)),
        Err(Fault::TooManySheets)
    );
    assert_eq!(changed("\"name\": \"PROF\"", "\"name\": \"WIS\""), Ok(()));
}

#[test]
fn whatever_is_deleted_comes_back() {
    let (shelf, mut store) = (holding(VERSION_5), Store::default());
    store.refresh(&shelf);
    let (before, aria) = (store.data.sheets.clone(), store.data.shown(None));
    let edits = [
        Edit::Delete(aria.rolls[0].clone()),
        Edit::DeleteValue("PROF".into()),
        Edit::DeleteBonus("Smite".into()),
    ];
    let edits = edits.map(|edit| Change::Edit("Aria".into(), edit));
    for change in edits.into_iter().chain(before.iter().cloned().map(Change::DeleteSheet)) {
        let loss = Loss::of(&change, &store.data).unwrap();
        store.change(change, &shelf).unwrap();
        assert_ne!(store.data.sheets, before);
        store.change(loss.reversal, &shelf).unwrap();
        assert_eq!(store.data.sheets, before);
    }
}
