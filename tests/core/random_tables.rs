//! Random tables, as books print them and people paste them.

use nard::dice_core::{Cause, Mode, parse};

use crate::support::{MODES, Script, assert_alike, chances, problem, totals, totals_in};

#[track_caller]
fn entry(text: &str, faces: &[u32]) -> String {
    let line = parse(text).unwrap_or_else(|problem| panic!("{text}: {problem}"));
    let throws = line.roll(Mode::Normal, &mut Script(faces.iter())).unwrap();
    throws[0].entry().unwrap_or_else(|| panic!("{text} is no table")).to_owned()
}

#[test]
fn every_way_of_printing_a_row_gives_the_same_table() {
    let rows = [
        "1-2 Rain\n3 Fog\n4-6 Sun",
        "1–2\tRain\r\n3\tFog\r\n4—6\tSun\r\n",
        "\u{feff}\n 1 - 2.  Rain\n\n 3. Fog\n 4 - 6. Sun\n\n",
        "1-2) Rain\n3) Fog\n4-6) Sun",
        "(1-2) Rain\n(3) Fog\n(4-6) Sun",
        "[1-2] Rain\n[3] Fog\n[4-6] Sun",
        "1-2: Rain\n3:Fog\n4-6 : Sun",
        "1-2 - Rain\n3 - Fog\n4 - 6 - Sun",
        "1 to 2 Rain\n3 Fog\n4..6 Sun",
        "2 or less Rain\n3 Fog\n4-5 Sun\n6+ Sun",
        "d6\n≤2 Rain\n3 Fog\n4 or more Sun",
        "d6\n<3 Rain\n3 Fog\n>=4 Sun",
        "| d6 | Sky |\n|:-:|---|\n| 1-2 | Rain |\n| 3 | Fog |\n| 4+ | Sun |",
        "## The sky\n\n1d6 | Sky\n--|--\n**1-2** | Rain\n**3** | Fog\n**4-6** | **Sun**",
        "- 1-2: Rain\n- 3: Fog\n- 4-6: Sun",
        "\"Roll\",\"Sky\"\n\"1-2\",\"Rain\"\n\"3\",\"Fog\"\n\"4-6\",\"Sun\"",
        ",d6,Sky,\n,1-2,Rain,\n,3,\"Fog\",\n,4-6,Sun,\n,,,",
        "1-2;Rain\n3;Fog\n4-6;Sun",
        "The sky (D6)\n1-2\nRain\n3\nFog\n4-6\nSun",
        "6 kinds of sky\n1-2 Rain\n3 Fog\n4-6 Sun",
        "4-6 Sun\n3 Fog\n1-2 Rain",
        "د٦\n٢-١\u{a0}Rain\n٣ Fog\n٤ فأكثر Sun",
        "d{Rain, Fog, Sun:2, rain, SUN,}",
    ];
    for text in rows {
        assert_alike(text, "d6");
        assert_eq!(
            [1, 2, 3, 4, 6].map(|face| entry(text, &[face])),
            ["Rain", "Rain", "Fog", "Sun", "Sun"],
            "{text}"
        );
    }
}

#[test]
fn the_header_names_the_dice() {
    for (text, dice) in [
        ("Roll d12 + d8\n2-10 Near\n11-20 Far", "d12+d8"),
        ("2d6+1 Mood\n2-6 Sour\n7-9 Wary\n10+ Kind", "2d6+1"),
        ("d%\n01-50 Low\n51-00 High", "d100"),
        ("d100\n00-09 Low\n10-99 High", "d100-1"),
        ("1-9 Low\n0 High", "d10"),
        ("D66 Things\n11-36 Low\n41-66 High", "10*d6+d6"),
        ("4dF\n-4 to -1 Low\n0 Even\n+1 to +4 High", "4dF"),
        ("1-10 Low\n11-15 Even\n16+ High", "d16"),
    ] {
        assert_alike(text, dice);
    }
}

#[test]
fn no_mode_acts_on_a_table() {
    for text in ["d20\n1-10 Low\n11+ High", "2d6\n2-7 Low\n8+ High"] {
        assert!(
            MODES
                .iter()
                .all(|&it| chances(&totals_in(text, Some(it), None)) == chances(&totals(text)))
        );
    }
}

#[test]
fn an_entry_keeps_all_of_its_words_and_has_its_dice_rolled() {
    for (text, faces, words) in [
        ("1 2d4 goblins\n2 An orc", &[1, 2, 3][..], "5 goblins"),
        ("1 - A rat\n2 - 3 goblins", &[2], "3 goblins"),
        ("1\t-1 to hit\n2 -2 STR", &[2], "-2 STR"),
        ("d{1,000 gp, Meet at 10:30}", &[1], "1,000 gp"),
        ("d{1,000 gp, Meet at 10:30}", &[2], "Meet at 10:30"),
        (
            "1 A *healing* [scroll](https://a.b/c), 1d4*10 gp [x]\n2 Dust",
            &[1, 2],
            "A healing scroll, 20 gp [x]",
        ),
        ("1 A long\nentry, wrapped\n2 Short", &[1], "A long entry, wrapped"),
        ("| 1 | Orc | 1d4 gp |\n| 2 | Rat | |", &[1, 3], "Orc · 3 gp"),
        ("1 +1 sword\n2 Double output: [x] #1", &[2], "Double output: [x] #1"),
        ("1 Jet: 7 (2d6) fire damage to all\n2 Safe", &[1, 1, 1], "Jet: 2 fire damage to all"),
        ("Guard: d{1d4 rats (big, grey), a cat}", &[1, 2], "2 rats (big, grey)"),
        ("١ ذئبٌ\n٢ ضبعٌ", &[2], "ضبعٌ"),
    ] {
        assert_eq!(entry(text, faces), words);
    }
}

#[test]
fn a_gap_or_an_overlap_is_refused_with_its_number() {
    for (text, sentence) in [
        ("d8\n1-2 Rain\n3-6 Sun", "No row of this table has 7."),
        ("d66\n11-16 Low\n22-66 High", "No row of this table has 21."),
        ("1-60 Low\n55-00 High", "Two rows of this table have 55."),
        ("1 Rain\n2\n3 Sun", "This row of the table has no entry."),
    ] {
        assert_eq!(problem(text).to_string(), sentence);
    }
    let headed = |text: &str| problem(text).fixes().map(String::from).collect::<Vec<_>>();
    assert_eq!(headed("Sky\n2-4 a\n5-9 b\n10-12 c"), ["Sky\n2d6\n2-4 a\n5-9 b\n10-12 c"]);
    assert_eq!(headed("11-26 a\n31-46 b\n51-66 c"), ["d66\n11-26 a\n31-46 b\n51-66 c"]);
    assert_eq!(problem("1 99999d6 ants\n2 A bee").cause(), Cause::TooManyDice);
}

#[test]
fn what_is_not_a_table_stays_as_it_was() {
    assert_eq!(parse("1: d6\n2: d8").unwrap().odds(Mode::Normal, None).unwrap().len(), 2);
    for (text, cause) in [
        ("T: {\n1:3,\n2:4} output dT", Cause::AnyDiceProgram),
        ("d{1, 2, 3 plas 1}", Cause::UnknownWord),
        ("1 + d6\n2 + foo", Cause::UnknownWord),
    ] {
        assert_eq!(problem(text).cause(), cause, "{text}");
    }
}

#[test]
fn a_thousand_rows_work_and_the_limit_is_stated() {
    let table = |rows: u32| {
        (1..=rows).map(|row| format!("{row}. Thing {row} with 1d4 legs\n")).collect::<String>()
    };
    assert_eq!(entry(&table(1_000), &[777, 2]), "Thing 777 with 2 legs");
    assert_eq!(problem(&table(3_000)).cause(), Cause::TableTooLong);
}
