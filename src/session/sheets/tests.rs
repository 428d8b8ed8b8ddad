//! Values, bonuses and creatures as they reach the inputs, and the sheets that are started quickly.

use serde_json::Value;

use super::character::{BONUSES, Character, SKILLS, Standing, WEAPONS};
use super::stat_block::{self, Unreadable};
use super::{Given, Offer, for_creatures, offer};
use crate::dice_core::{Cause, Mode, parse};
use crate::games::Calculator;
use crate::i18n::Language::{self, English};
use crate::session::acts::Addition;
use crate::session::acts::tests::typed;
use crate::session::inputs::Inputs;
use crate::session::link;
use crate::session::saved::{
    Bonus, Occasion, Sheet, Values, may_be_named, read_import, write_sheet,
};

const GOBLIN_2014: &str = include_str!("../../../tests/fixtures/stat-block-2014.txt");
const GOBLIN_2024: &str = include_str!("../../../tests/fixtures/stat-block-2024.txt");

fn values() -> Values {
    let values = [("STR", 3), ("DEX", -1), ("PROF", 2), ("CON", 1), ("LEVEL", 5), ("قوة", 4)];
    Values(values.map(|(name, value)| (name.to_owned(), value)).into())
}

fn bonus(adds: &str, to: Occasion) -> Bonus {
    Bonus { name: "B".into(), adds: adds.into(), to, groups: Vec::new() }
}

fn completed(fragment: &str, bonuses: &[Bonus], creatures: Option<usize>) -> Inputs {
    let mut inputs = match fragment.starts_with('#') {
        true => link::read(fragment, None).inputs,
        false => Inputs::new(fragment, "", None),
    };
    Given { values: values(), bonuses: bonuses.into(), creatures }.complete(&mut inputs);
    inputs
}

/// The mean and the variance of each result, in each mode.
#[track_caller]
fn figures(text: &str) -> Vec<String> {
    let line = parse(text).unwrap_or_else(|problem| panic!("{text}: {problem}"));
    let all = line.odds_in(&Mode::ALL, None).unwrap();
    all.iter()
        .flat_map(|it| [it.mean(), it.variance()])
        .map(|it| format!("{:.6}", it.unwrap().approximate()))
        .collect()
}

#[track_caller]
fn assert_means(inputs: &Inputs, plain: &str) {
    let text = inputs.subject(English).text;
    assert_eq!(figures(&text), figures(plain), "{text} should be {plain}");
    // Somebody with no sheet at all opens the link.
    assert_eq!(link::read(&link::write(inputs, None), None).inputs.subject(English).text, text);
}

#[test]
fn a_text_reads_the_values_that_it_names_and_its_link_carries_only_those() {
    for (text, plain) in [
        ("d20+STR+PROF", "d20+5"),
        ("To hit: d20 + dex + Prof adv, Damage: d8+DEX", "d20+1 adv, d8-1"),
        ("LEVELd6 count 5+ # constant", "5d6 count 5+"),
        ("d20+قوة ضد 8+PROF", "d20+4 vs 10"),
        ("STR=9; d6+STR+CON", "d6+10"),
        ("2d6[con] + 1", "2d6+1"),
    ] {
        assert_means(&completed(text, &[], None), plain);
    }
    assert_eq!(
        completed("d20+STR # second", &[], None).whole_text(),
        "ask STR=3;\nd20+STR # second"
    );
}

#[test]
fn a_problem_and_its_fixes_are_about_the_typed_text() {
    let text = "d20+STR+4d6 drop lowst";
    let problem = completed(text, &[], None).completed().unwrap().line.clone().unwrap_err();
    assert_eq!((problem.cause(), problem.span.of(text)), (Cause::UnknownWord, "lowst"));
    assert_eq!(problem.fixes().next(), Some("d20+STR+4d6 drop lowest"));
}

#[test]
fn a_saved_table_keeps_its_cell_and_target_while_it_waits_for_its_values() {
    let inputs = completed("#e=nd6%2BSTR%2C+d4+for+n+in+1..5&t=9&cell=4&result=2", &[], None);
    assert_eq!((inputs.choice().numbers(), inputs.target()), ([Some(4), Some(2)], Ok(Some(9))));
}

#[test]
fn a_bonus_joins_the_total_and_not_the_verdict() {
    let [bless, bane, rage] =
        [("d4", Occasion::Roll), ("-d4", Occasion::Roll), ("PROF", Occasion::Damage)]
            .map(|(adds, to)| bonus(adds, to));
    for (text, bonus, plain) in [
        ("d20+STR", &bless, "d20+3+d4"),
        ("d20 adv", &bless, "d20+d4 adv"),
        ("d20+5 adv vs 15", &bane, "d20+5-d4 adv vs 15"),
        ("Hit: d20+5[to hit], Damage: d8+3 # axe", &bless, "d20+5+d4, d8+3"),
        ("Hit: d20+5, Damage: (d8+3)[slashing]", &rage, "d20+5, d8+5"),
        ("d20+7, d20+2, 2d6", &bless, "d20+7+d4, d20+2+d4, 2d6"),
        ("d20+7, d20+2, 2d6, d4", &rage, "d20+7, d20+2, 2d6+2, d4"),
        ("2d6, d20+7 vs 15", &bless, "2d6, d20+7+d4 vs 15"),
        ("2d6, d20+7 vs 15", &rage, "2d6+2, d20+7 vs 15"),
        ("r=d20; r+7, r>=19", &bless, "r=d20; r+7+d4, r>=19"),
        ("2d6+1 bands 7 10", &bless, "2d6+1+d4"),
        ("r=d20; r+5>=12", &bless, "d20+5+d4>=12"),
        ("4d6kh3", &bless, "4d6kh3+d4"),
        ("2d6*2", &bless, "2d6*2+d4"),
        ("5d6 count 5+", &self::bonus("2d6", Occasion::Roll), "7d6 count 5+"),
        ("d6 count 5+", &self::bonus("d6", Occasion::Roll), "2d6 count 5+"),
        ("STRd6kh1", &self::bonus("-d6", Occasion::Roll), "2d6kh1"),
        ("d20", &self::bonus("d4+1", Occasion::Roll), "d20+d4+1"),
    ] {
        let inputs = completed(text, std::slice::from_ref(bonus), None);
        assert_means(&inputs, plain);
        assert_eq!(inputs.bonuses, ["B"], "{text}");
    }
}

#[test]
fn a_bonus_that_has_no_place_changes_nothing_and_is_not_counted_as_taken() {
    let for_saves = Bonus { groups: vec!["Saves".into()], ..bonus("d4", Occasion::Roll) };
    for (text, bonus) in [
        ("d20+5", for_saves),
        ("d20+5", bonus("2", Occasion::Damage)),
        ("d20+5, d20+5", bonus("2", Occasion::Damage)),
        ("3d6, 2d10", bonus("2", Occasion::Damage)),
        ("if d20>10 then d8", bonus("d4", Occasion::Roll)),
        ("1 Rain\n2 Sun", bonus("d4", Occasion::Roll)),
        ("d20", bonus("WIS", Occasion::Roll)),
    ] {
        let inputs = completed(text, &[bonus], None);
        assert_eq!((inputs.whole_text(), inputs.bonuses.len()), (text, 0));
    }
}

#[test]
fn several_creatures_each_make_every_result_that_has_dice() {
    let text = |text| completed(text, &[], Some(3)).whole_text().to_owned();
    assert_eq!(text("Hit: d20+5, Damage: d8, 1"), "Hit: 3#d20+5, Damage: 3#d8, 1");
    assert_eq!(text("d20+DEX vs 13"), "ask DEX=-1;\n3#d20+DEX vs 13");
    assert_eq!(text("r=d20; r+r"), "3#(r=d20; r+r)");
    assert_eq!(text("2#d20"), "2#d20");
}

#[test]
fn a_game_of_one_throw_is_rolled_for_several_creatures_with_the_same_odds() {
    let repeated = crate::games::all().filter_map(|game| {
        let text = Calculator::new(game).expression(&|id| English.text(id))?;
        let known = 2 * game.modes.map_or(1, |modes| modes.len());
        assert_eq!(
            figures(&for_creatures(game, &text, 3)?)[..known],
            figures(&text)[..known],
            "{text}"
        );
        Some(game.id)
    });
    let repeated: Vec<_> = repeated.collect();
    assert!(
        ["attack", "check", "save", "pf2e"].iter().all(|id| repeated.contains(id)),
        "{repeated:?}"
    );
}

#[test]
fn a_calculators_fields_take_values_and_bonuses_and_are_saved_without_either() {
    let fragment = "#game=attack&bonus=STR%2BPROF&damage=d8%2BSTR";
    let inputs = completed(
        fragment,
        &[bonus("d6", Occasion::Roll), bonus("2", Occasion::Damage), bonus("1", Occasion::Roll)],
        None,
    );
    assert_eq!(link::write(&inputs, None), "#game=attack&bonus=%2B6&damage=d8%2B3%2B2&extra=%2Bd6");
    assert_means(&inputs, "r=d20; if r=20 then 2d8+5 else if r>1 and r+6+d6>=15 then d8+5");
    assert_eq!(link::write_as_typed(&inputs), fragment);
    assert_eq!(link::write_calculator(&inputs.calculator.unwrap().without_sheet()), fragment[1..]);
    let pool = completed(
        "#game=v5&dice=STR%2BLEVEL",
        &[bonus("2", Occasion::Roll), bonus("d4", Occasion::Roll)],
        None,
    );
    assert_eq!((link::write(&pool, None), pool.bonuses.len()), ("#game=v5&dice=10".to_owned(), 1));
}

#[test]
fn a_die_joins_the_pool_of_a_calculator_as_it_does_a_typed_one() {
    let bonuses = [bonus("d6", Occasion::Roll), bonus("d10", Occasion::Roll)];
    assert_eq!(
        link::write(&completed("#game=blades&dice=PROF%2B2", &bonuses, None), None),
        "#game=blades&dice=5"
    );
}

#[test]
fn a_smite_is_offered_unless_the_attack_has_missed() {
    let smite = |text, faces| {
        let amount = bonus("((LEVEL+1)/2)d6+1", Occasion::Hit).amount(&values()).unwrap();
        Addition::after_hit(&typed(text, faces), amount).map(|it| (it.site.throw, it.text()))
    };
    assert_eq!(smite("d20+5, d8+3", &[10, 4]), Some((1, "3d6+1".to_owned())));
    assert_eq!([smite("d20+5 vs 20, d8+3", &[10, 4]), smite("2d6+3", &[1, 2])], [None, None]);
}

#[test]
fn a_name_that_the_sheet_lacks_is_offered_and_a_slip_is_not() {
    let offered = |text: &str| {
        let inputs = completed(text, &[], None);
        let problem = inputs.completed().and_then(|it| it.line.clone().err());
        match offer(&inputs, problem.as_ref(), &values()) {
            Some(Offer::Values(names)) => names.join(" "),
            other => format!("{other:?}"),
        }
    };
    let texts = [
        "d20+WIS+STR+luck_bonus",
        "POOLd6 count 5+",
        "2d6+رشاقة",
        "#game=check&modifier=WIS%2BPROF",
        GOBLIN_2024,
    ];
    assert_eq!(texts.map(offered), ["WIS luck_bonus", "POOL", "رشاقة", "WIS", "Some(Monster)"]);
    for text in ["4d6 drop lowst", "d20+STR", "hello", "d20+", "d20+5 Stealth"] {
        assert_eq!(offered(text), "None", "{text}");
    }
    assert_eq!(
        ["HP", "max", "d", "a b", "x=1"].map(may_be_named),
        [true, false, false, false, false]
    );
}

fn mean_of(sheet: &Sheet, name: &str) -> Vec<f64> {
    let text = &sheet.named(name).unwrap_or_else(|| panic!("{} has no {name}", sheet.name)).text;
    let line =
        sheet.values.declare(text).line.unwrap_or_else(|problem| panic!("{text}: {problem}"));
    line.odds(Mode::Normal, None)
        .unwrap()
        .iter()
        .map(|odds| odds.mean().unwrap().approximate())
        .collect()
}

#[test]
fn a_character_has_its_saves_skills_and_weapons_and_a_level_is_two_edits() {
    let scores = ["16", "9", "", "8", "12", "١٥"].map(String::from);
    let form = Character {
        scores,
        level: "4".into(),
        saves: vec![4, 5],
        skills: vec![3],
        weapons: vec![0, 3, 16],
        ..Character::default()
    };
    let mut sheet = form.sheet(English).unwrap();
    let names = [
        "Longsword",
        "Rapier",
        "Longbow",
        "Charisma save",
        "Dexterity save",
        "Athletics",
        "Arcana",
        "Initiative",
    ];
    let means =
        |sheet: &Sheet| names.iter().flat_map(|name| mean_of(sheet, name)).collect::<Vec<_>>();
    assert_eq!(means(&sheet), [15.5, 7.5, 15.5, 7.5, 11.5, 3.5, 14.5, 9.5, 15.5, 9.5, 9.5]);
    sheet.values.set("LEVEL", 5);
    assert_eq!(Standing::of(&sheet.values).unwrap().due, Some(("PROF".to_owned(), 3)));
    sheet.values.set("PROF", 3);
    assert!(
        Standing::of(&sheet.values).unwrap().due.is_none() && Standing::of(&values()).is_none()
    );
    assert_eq!(Character { level: "5".into(), ..form.clone() }.sheet(English), Some(sheet));
    assert_eq!(Character { level: "21".into(), ..form }.sheet(English), None);
}

#[test]
fn every_roll_and_bonus_of_a_character_is_the_same_in_arabic_and_can_be_shared() {
    let [skills, weapons, bonuses] =
        [SKILLS.len(), WEAPONS.len(), BONUSES.len()].map(|all| (0..all).collect());
    let scores = ["16", "9", "14", "8", "12", "20"].map(String::from);
    let form =
        Character { scores, level: "9".into(), skills, weapons, bonuses, ..Character::default() };
    let [english, arabic] = Language::ALL.map(|language| {
        let sheet = form.sheet(language).unwrap();
        assert!(sheet.values.0.iter().all(|(name, _)| may_be_named(name)));
        assert_eq!(*read_import(&write_sheet(&sheet, true)).unwrap()[0], sheet);
        let amounts: Vec<_> =
            sheet.bonuses.iter().map(|it| it.amount(&sheet.values).unwrap().added()).collect();
        (sheet.rolls.iter().map(|roll| mean_of(&sheet, &roll.name)).collect::<Vec<_>>(), amounts)
    });
    assert_eq!(english, arabic);
    assert_eq!(english.1, ["+d4", "+d4", "+3", "+d6", "+2d8", "+5d6"]);
}

fn monster(text: &str) -> Sheet {
    let monster = stat_block::read(text, English).unwrap();
    assert_eq!(monster.unread, [""; 0], "{}", monster.sheet.name);
    monster.sheet
}

#[test]
fn a_stat_block_of_either_layout_becomes_a_sheet() {
    for (text, initiative) in [(GOBLIN_2014, 12.5), (GOBLIN_2024, 14.5)] {
        let sheet = monster(text);
        let known: [(&str, &[f64]); 10] = [
            ("Hooked Spear", &[14.5, 5.5]),
            ("Sling", &[14.5, 4.5]),
            ("Marsh Breath (Recharge 5-6)", &[10.5]),
            ("Dexterity save", &[14.5]),
            ("Strength save", &[9.5]),
            ("Wisdom save", &[10.5]),
            ("Stealth", &[16.5]),
            ("Sleight of Hand", &[14.5]),
            ("Initiative", &[initiative]),
            ("Hit points", &[18.0]),
        ];
        assert_eq!(sheet.name, "Bog Goblin");
        let brief = |name| sheet.values.in_brief(&sheet.named(name).unwrap().text).unwrap();
        assert_eq!(
            [known[1].0, known[2].0].map(brief),
            ["d20+4, d4+2", "3d6 # DC 11 Constitution"]
        );
        known.iter().for_each(|(name, means)| assert_eq!(mean_of(&sheet, name), *means, "{name}"));
        assert_eq!(
            sheet.rolls.len(),
            20,
            "{:?}",
            sheet.rolls.iter().map(|it| &it.name).collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_stat_block_is_the_same_however_it_was_copied() {
    let scores = "STR\tDEX\tCON\tINT\tWIS\tCHA\n8 (-1)\t14 (+2)\t12 (+1)\t10 (+0)\t10 (+0)\t8 (-1)";
    let copies = [
        GOBLIN_2014.replace('\n', "\r\n\r\n").replace("(-1)", "(−1)").replace(' ', "\u{a0}"),
        GOBLIN_2014.replace(
            scores,
            "STR\n8 (-1)\nDEX\n14 (+2)\nCON\n12 (+1)\nINT\n10 (+0)\nWIS\n10 (+0)\nCHA\n8 (-1)",
        ),
        GOBLIN_2014
            .replace(scores, "|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|\n|8|14|12|10|10|8|")
            .replace("Bog Goblin", "> ## Bog Goblin"),
        GOBLIN_2014
            .replace("Sling.", "***Sling.***")
            .replace("Skills", "- **Skills**")
            .replace("Hit:", "*Hit:*"),
        GOBLIN_2014
            .replace(" Hit:", "\nHit:")
            .replace(", Stealth", ",\nStealth")
            .replace("DC 11 ", "DC 11\n"),
    ];
    copies.iter().for_each(|copy| assert_eq!(monster(copy), monster(GOBLIN_2014), "{copy}"));
    assert!(monster(&GOBLIN_2014.replace("Sling.", "Reed sling.")).named("Reed sling").is_some());
    assert_eq!(stat_block::read("Goblin\nAC 15", English).err(), Some(Unreadable::NoAbilities));
    assert_eq!(
        stat_block::read(&GOBLIN_2014.replace("1d4", "ld4"), English).unwrap().unread,
        ["Sling"]
    );
}

/// `make monsters` runs this on a file of them. `docs/typing.md` gives the format.
#[test]
#[ignore = "needs a file of monsters"]
fn every_stat_block_of_a_file_becomes_the_right_sheet() {
    let file = std::fs::read_to_string(std::env::var("MONSTERS").unwrap()).unwrap();
    let mut counts = [0; 4];
    for line in file.lines().filter(|line| !line.trim().is_empty()) {
        let known: Value = serde_json::from_str(line).unwrap();
        let (block, attacks) =
            (known["block"].as_str().unwrap(), known["attacks"].as_array().unwrap());
        let sheet = monster(block);
        assert!(sheet.name == known["name"] && read_import(&write_sheet(&sheet, true)).is_ok());
        for attack in attacks {
            let (name, _) = attack["text"].as_str().unwrap().split_once(". ").unwrap();
            let means = mean_of(&sheet, name);
            for (index, field) in ["to_hit", "damage"].into_iter().enumerate() {
                let Some(mean) = attack[field].as_str() else { continue };
                let (top, bottom) = mean.split_once('/').unwrap_or((mean, "1"));
                assert_eq!(
                    means[index],
                    top.parse::<f64>().unwrap() / bottom.parse::<f64>().unwrap(),
                    "{attack}"
                );
            }
        }
        // The file's blocks are laid out alike, so their other figures can be read by position.
        let after = |heading| block.lines().find_map(|line| line.strip_prefix(heading));
        let listed = |heading| {
            after(heading)
                .into_iter()
                .flat_map(|it| it.split(", "))
                .map(|it| it.rsplit_once(' ').unwrap())
        };
        let modifiers = block.split("CHA\n").nth(1).unwrap().split(['(', ')']).skip(1).step_by(2);
        let check = |name: &str, bonus: &str| {
            assert_eq!(
                mean_of(&sheet, name),
                [10.5 + bonus.parse::<f64>().unwrap()],
                "{name}: {block}"
            )
        };
        for (ability, modifier) in
            (0..6).map(|index| super::character::ability(index, English)).zip(modifiers)
        {
            let save = listed("Saving Throws ").find(|(name, _)| ability.starts_with(name));
            check(&format!("{ability} save"), save.map_or(modifier, |(_, bonus)| bonus));
            check(&ability, modifier);
        }
        listed("Skills ").for_each(|(name, bonus)| check(name, bonus));
        let hit_points = after("Hit Points ").unwrap().split(['(', ')']).nth(1).unwrap();
        assert_eq!(
            figures(&sheet.named("Hit points").unwrap().text),
            figures(hit_points),
            "{block}"
        );
        let found = [1, attacks.len(), 6, listed("Skills ").count()];
        counts.iter_mut().zip(found).for_each(|(count, more)| *count += more);
    }
    let [sheets, attacks, saves, skills] = counts;
    println!(
        "{sheets} stat blocks became sheets, with {attacks} attacks, {saves} saves and {skills} skills right"
    );
    assert!(sheets > 0);
}
