use crate::dice_core::{Mode, at_once, parse};
use crate::i18n::Language::English;
use crate::session::acts::tests::{add, criticals, made, reroll, typed};
use crate::session::acts::{Act, Addition, Critical};
use crate::session::play::tests::played;
use crate::session::rolled::Rolled;

const BRANCHING: &str = "r=d20; if r=20 then 2d8+4 else if r>1 and r+7>=15 then d8+4";
const BITE: &str = "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage \
    plus 3 (1d6) fire damage, and the target must make a DC 11 Constitution saving throw, taking 9 (2d8) poison \
    damage on a failed save.";

/// It must use every one of `faces`.
fn after(rolled: &Rolled, act: Act, faces: &[u32]) -> Rolled {
    let mut faces = faces.iter();
    let changed = act.deed().carry_out(rolled, &mut faces).unwrap();
    assert_eq!(faces.next(), None);
    changed
}

fn critical(rolled: &Rolled) -> Act {
    Act::Critical(Critical::choices(rolled).remove(0))
}

fn said(rolled: &Rolled) -> String {
    rolled.summary(English).replace(['\u{2068}', '\u{2069}'], "")
}

/// One hit with a d20 of 12 and `d8+4` of 9, in each way that it can be written.
fn hits() -> Vec<Rolled> {
    let texts = [
        BRANCHING,
        "d20+7 vs 15, d8+4",
        "d20+7, d8+4",
        "if d20+7>=15 then d8+4",
        "r=d20; if r=1 or r+7<15 then 0 else d8+4",
        "(d20+7>=15)*(d8+4)",
        "r=d20; r+7 vs 15, if r=20 then 2d8+4 else d8+4",
        "Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 8 (1d8 + 4) slashing damage.",
    ];
    texts
        .map(|text| typed(text, &[12, 5]))
        .into_iter()
        .chain([played("attack", &[12, 5])])
        .collect()
}

fn damage(rolled: &Rolled) -> i64 {
    rolled.outcomes.last().unwrap().throw.total()
}

#[test]
fn however_it_is_written_a_hit_takes_a_smite_and_one_critical() {
    for hit in hits() {
        let smitten = after(&hit, add(&hit, &["d6"], 1), &[6]);
        assert_eq!(critical(&smitten).prospects(&smitten, English), "mean total 24");
        let doubled = after(&smitten, critical(&smitten), &[2, 3]);
        assert_eq!([&smitten, &doubled].map(damage), [16, 21], "{}", hit.subject.text);
        assert!(said(&doubled).contains("Critical hit") && criticals(&doubled).is_empty());
        assert_eq!(add(&doubled, &["d8"], 1).text(), "2d8+1");
    }
}

#[test]
fn what_was_added_to_a_hit_goes_with_it_and_does_not_come_back() {
    for hit in hits().into_iter().filter(|hit| hit.attacks[0].hits.is_some()) {
        let doubled = after(&hit, critical(&hit), &[2]);
        let still = after(&doubled, reroll(&doubled, &[0]), &[13]);
        let missed = after(&still, reroll(&still, &[0]), &[2]);
        assert_eq!(damage(&still), 11);
        assert!(missed.attacks[0].has_missed() && criticals(&missed).is_empty());
        assert!(!said(&missed).to_lowercase().contains("critical"), "{}", said(&missed));
        let again = reroll(&missed, &[0]).deed().carry_out(&missed, &mut [12, 5].iter()).unwrap();
        assert_eq!((damage(&again), criticals(&again).len()), (9, 1));
    }
}

#[test]
fn a_miss_takes_no_damage_and_its_reroll_gives_the_chance_to_hit() {
    for miss in [typed(BRANCHING, &[3]), played("attack", &[3]), typed("(d20+7>=15)*d8", &[3, 5])] {
        assert_eq!((Addition::choices(&miss), criticals(&miss)), (vec![], vec![]));
        assert_eq!(reroll(&miss, &[0]).prospects(&miss, English), "hits: 65%");
    }
    let round = played("attack attacks=2 bless=1", &[12, 1, 5, 3, 2]);
    assert_eq!(reroll(&round, &[3]).prospects(&round, English), "hits: 75%");
    // Bardic Inspiration may still make a hit of it.
    let miss = typed("d20+7 vs 15, d8+4", &[6, 5]);
    assert_eq!(said(&miss), "13 · Fail | 9 · Not dealt");
    assert_eq!(criticals(&after(&miss, add(&miss, &["d6"], 0), &[2])), ["d8"]);
}

#[test]
fn a_hit_that_is_critical_already_cannot_be_made_so_again() {
    let all = [
        typed(BRANCHING, &[20, 1, 1]),
        typed("r=d20; if r+7<15 then 0 else if r<19 then d8+4 else 2d8+4", &[19, 1, 1]),
        typed("r=d20; if r+7>=15 then (1+(r=20))d8+4", &[20, 1, 1]),
        typed("if d20+7>=15 then d8+4 crit", &[12, 1, 1]),
        typed("d20+7 vs 15, d8+4 crit", &[12, 1, 1]),
        typed("d8+4 crit", &[1, 1]),
        played("attack crit=19 damage=5", &[19]),
    ];
    for rolled in all {
        assert_eq!((criticals(&rolled).len(), add(&rolled, &["d8"], 0).text()), (0, "2d8".into()));
    }
    assert_eq!(criticals(&typed("d20+7 vs 15, d8+4", &[20, 1])), ["d8"]);
}

#[test]
fn a_critical_rolls_what_the_typed_word_does() {
    for damage in ["2d6+4", "d8+2d6[fire]-d4+1", "2d6ro1..2+3", "3d6kh2+2d20", "d6 min 3+d12"] {
        let hit = typed(&format!("d20 vs 1, {damage}"), &[3; 9]);
        let odds = |text: String| {
            let output = parse(&text).unwrap().outputs(0, &[Mode::Normal]).unwrap().remove(0);
            at_once(output, 0).unwrap().outcomes().collect::<Vec<_>>()
        };
        assert_eq!(
            odds(format!("{damage}+{}", criticals(&hit)[0])),
            odds(format!("{damage} crit"))
        );
    }
}

#[test]
fn a_critical_doubles_all_of_a_hits_damage_and_nothing_else() {
    let flaming = typed("d20+7 vs 15, d8+4, 2d6[fire]", &[12, 5, 1, 2]);
    let doubled = after(&flaming, critical(&flaming), &[1, 6, 6]);
    assert_eq!(doubled.charted(), [(0, 19), (1, 10), (2, 15)]);
    assert_eq!(
        criticals(&typed("d20+7 vs 15, d8, d20+5 vs 15, d6, d4", &[2, 5, 12, 1, 2])),
        ["d6, d4"]
    );
    assert_eq!(criticals(&typed("2#d20+7 vs 15, 2#d8", &[2, 12, 5, 6])), ["d8"]);
    assert_eq!(criticals(&typed("d8+4, d20+7 vs 15", &[5, 2])), [""; 0]);
    assert_eq!(criticals(&typed(BITE, &[12, 5, 1, 2, 3])), ["d8[piercing damage]+d6[fire damage]"]);
}

#[test]
fn each_hit_of_a_round_can_be_picked() {
    let rounds = [
        played("attack attacks=2 crit=15", &[12, 5, 15, 1, 2]),
        played("attack attacks=3 crit=15 savage=1", &[2, 12, 5, 4, 15, 1, 2]),
        typed("2x(r=d20; if r>=15 then 2d8+4 else if r+7>=15 then d8+4)", &[12, 5, 15, 1, 2]),
    ];
    for round in rounds {
        let mut choices = Addition::choices(&round);
        choices.iter_mut().for_each(|choice| choice.add_die("d8"));
        assert_eq!(choices.iter().map(Addition::text).collect::<Vec<_>>(), ["d8", "2d8"]);
        let smitten = after(&round, Act::Add(choices.remove(1)), &[8, 8]);
        let doubled = after(&smitten, critical(&smitten), &[3]);
        assert_eq!([&round, &smitten, &doubled].map(damage), [16, 32, 35]);
        assert!(said(&doubled).to_lowercase().contains("critical hit, critical hit"));
        assert_eq!(doubled.dice().count(), round.dice().count() + 3);
    }
}

#[test]
fn what_is_added_is_resisted_with_the_rest() {
    for hit in [played("attack resistance=1", &[12, 5]), typed("d20 vs 5, d8+4 half", &[12, 5])] {
        let smite = add(&hit, &["d8"], 0);
        assert_eq!(smite.prospects(&hit, English), "mean total 6.5");
        let smitten = after(&hit, smite, &[7]);
        let doubled = after(&smitten, critical(&smitten), &[1, 1]);
        assert_eq!([&hit, &smitten, &doubled].map(damage), [4, 8, 9]);
    }
    let weak = played("attack vulnerability=1 damage=d4-3", &[12, 1]);
    assert_eq!(damage(&after(&weak, add(&weak, &[], 3), &[])), 2);
}

#[test]
fn holding_damage_rerolls_only_the_rest_of_that_damage() {
    let round = played("attack attacks=2 damage=2d6", &[12, 1, 6, 13, 2, 3]);
    let holding = |places| {
        let Act::Reroll(held) = reroll(&round, places) else { panic!() };
        Act::holding(&held, &round)
    };
    assert_eq!([holding(&[2]), holding(&[3])], [reroll(&round, &[1]), reroll(&round, &[4, 5])]);
    assert!(holding(&[1, 2]).is_empty());
    let missed = after(&round, reroll(&round, &[0, 1]), &[2]);
    assert_eq!(missed.changes(English).unwrap(), "Changed: rerolled 1 die");
}

#[test]
fn gathered_dice_move_with_the_choice() {
    let hit = typed("d20+7, 2d6+4", &[12, 1, 2]);
    let gathered = add(&hit, &["d8", "d8"], 1);
    let moved = gathered.moved_to(gathered.alternatives(&hit).remove(0));
    assert_eq!(
        [&gathered, &moved].map(|act| (act.site().unwrap().throw, act.text())),
        [(1, "2d8+1".into()), (0, "2d8+1".into())]
    );
}

#[test]
fn the_target_of_an_attack_does_not_judge_its_damage() {
    assert_eq!(said(&made("d20+7, 2d6+4", Some(15), &[12, 1, 2])), "19 · Passes 15 by 4 | 7");
    let late = typed("d20+7, 2d6+4", &[2, 1, 2]).against(Some(15));
    assert_eq!(said(&late), "9 · Misses 15 by 6 | 7 · Not dealt");
    assert_eq!(reroll(&late, &[0]).prospects(&late, English), "reaches 15: 65%");
}

#[test]
fn a_saving_throw_or_a_plain_choice_is_no_attack() {
    for text in [
        "if d20+2>=15 then 0 else 2d6",
        "if d20>=15 then 2d6/2 else 2d6",
        "if d20>9 then 1",
        "if d6>1 then d6",
        "if d20+7>=5 then d8+4 else 4",
        "if d20+3>=15 then d6 else 2d6",
    ] {
        assert!(typed(text, &[3; 3]).outcomes[0].blows.is_empty(), "{text}");
    }
}

#[test]
fn a_better_branch_is_no_critical_and_a_bare_d20_no_roll_to_hit() {
    assert_eq!(
        said(&typed("r=d20; if r>=15 then d8+4 else if r>=10 then d8", &[15, 1])),
        "5 · Hit"
    );
    assert_eq!(
        said(&typed("r=d20; if r=20 then d8+12 else if r>=10 then d8", &[20, 1])),
        "13 · Natural 20! · Critical hit"
    );
    assert_eq!(
        said(&made("d20, 2d10", Some(10), &[3, 9, 9])),
        "3 · Misses 10 by 7 | 18 · Passes 10 by 8"
    );
}

#[test]
fn each_part_of_the_damage_follows_its_own_hit_and_its_own_doubling() {
    for miss in [
        typed("(d8+4)*(d20+7>=15)", &[5, 2]),
        typed("if d20+7>=15 then d8+4, 2d6[fire]", &[2, 1, 1]),
    ] {
        assert_eq!((Addition::choices(&miss), criticals(&miss)), (vec![], vec![]));
    }
    let partly = typed("d20+7 vs 15, d8+4 crit, 2d6[fire]", &[12, 1, 1, 1, 1]);
    assert!(Addition::choices(&partly).iter().map(|it| it.is_doubled).eq([false, true, false]));
    assert_eq!(
        (said(&partly), criticals(&partly)),
        ("19 · Pass | 6 · Critical hit | 2 · fire 2".into(), vec!["2d6[fire]".into()])
    );
}

#[test]
fn a_shared_attack_has_its_bonuses() {
    let message = played("attack bless=1", &[12, 2, 5]).message(English);
    assert!(message.contains("\n[12, 2] +7 [5] +4\n= Hit (21), 9 damage"), "{message}");
}
