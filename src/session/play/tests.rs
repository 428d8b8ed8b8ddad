use super::*;
use crate::games::tests::calculator;
use crate::i18n::Language::English;
use crate::session::inputs::Inputs;
use crate::session::link::{self, write_calculator};
use crate::session::log::Log;

/// A tap of Roll, from a game's id and its inputs, as in `attack ac=16 power=1`.
pub fn played(inputs: &str, faces: &[u32]) -> Rolled {
    next(&calculator(inputs), faces)
}

fn next(calculator: &Calculator, faces: &[u32]) -> Rolled {
    let subject = Subject { target: calculator.target(), ..Subject::default() };
    throw(Played::next(calculator, English).unwrap(), subject, &mut faces.iter()).unwrap()
}

fn said(rolled: &Rolled) -> String {
    rolled.summary(English)
}

fn odds(rolled: &Rolled, act: &Act) -> String {
    let Act::Reroll(dice) = act else { panic!() };
    prospects(rolled, dice, English).unwrap()
}

fn carried(rolled: &Rolled) -> Calculator {
    rolled.carried().unwrap().clone()
}

fn faces(rolled: &Rolled) -> Vec<i64> {
    let groups = rolled.outcomes[0].groups.iter();
    groups.flat_map(|group| group.dice().map(|(_, die)| die.value)).collect()
}

#[test]
fn a_death_save_carries_the_tally_until_it_ends() {
    let saves: [(&str, &[u32], &str, &str); 7] = [
        ("", &[10], "10 · Success · Successes 1 of 3, failures 0 of 3", "&successes=1"),
        (
            "successes=2",
            &[9],
            "9 · Failure · Successes 2 of 3, failures 1 of 3",
            "&successes=2&failures=1",
        ),
        ("", &[1], "1 · Two failures · Successes 0 of 3, failures 2 of 3", "&failures=2"),
        ("failures=2", &[1], "1 · Dead · The tally starts afresh", ""),
        ("successes=2 bless=1", &[6, 4], "10 · Stable · The tally starts afresh", "&bless=1"),
        (
            "successes=2 failures=2",
            &[20],
            "20 · Back up with 1 hit point · Natural 20, the tally starts afresh",
            "",
        ),
        (
            "bless=1",
            &[16, 4],
            "20 · Success · Successes 1 of 3, failures 0 of 3",
            "&successes=1&bless=1",
        ),
    ];
    for (inputs, faces, words, link) in saves {
        let rolled = played(&format!("death {inputs}"), faces);
        assert_eq!(
            (said(&rolled), write_calculator(&carried(&rolled))),
            (words.into(), format!("game=death{link}"))
        );
        assert!(rolled.loose_dice().is_empty());
    }
}

#[test]
fn clashes_carry_the_armies_and_a_battle_starts_again_from_its_first() {
    let start = calculator("risk attackers=4 defenders=3");
    let first = next(&start, &[6, 3, 1, 5, 3]);
    assert_eq!(said(&first), "Attacker loses 1, defender loses 1 · Now 3 against 2");
    let second = next(&carried(&first), &[2, 6, 6, 5, 5]);
    assert_eq!(said(&second), "The attacker wins · Defender loses 2, now 3 against 0");
    let (middle, end) = (carried(&first), carried(&second));
    assert_eq!((restart(&middle), restart(&end)), (None, Some(start)));
    assert_eq!(restart(&calculator("risk defenders=0")), Some(calculator("risk")));
    assert_eq!(middle.with("defenders", "9").inputs(), calculator("risk attackers=4 defenders=9"));
}

#[test]
fn a_games_progress_stays_out_of_its_link_and_only_a_turns_is_lost_with_its_dice() {
    for (inputs, faces, lasts) in [
        ("risk attackers=4", &[6, 3, 1, 5, 3][..], true),
        ("death bless=1", &[12, 1], true),
        ("yahtzee", &[2, 5, 2, 3, 4], false),
    ] {
        let (start, now) = (calculator(inputs), carried(&played(inputs, faces)));
        let link = link::write(&Inputs::calculating(now.clone(), None).without_progress(), None);
        let reloaded = link::read(&link, None).inputs.calculator.unwrap();
        assert!(reloaded == start && now != start);
        assert_eq!(
            reloaded.resumed(&between_turns(&now).progress()),
            if lasts { now } else { start }
        );
    }
}

#[test]
fn a_battle_is_fought_to_the_end() {
    let whole = Played::whole(&calculator("risk attackers=2 defenders=2"), English).unwrap();
    let rolled = throw(whole, Subject::default(), &mut [6, 1, 2, 1, 4, 4].iter()).unwrap();
    assert_eq!(
        said(&rolled),
        "The defender holds · Attacker loses 2, defender loses 1, now 0 against 1"
    );
    assert_eq!(faces(&rolled), [6, 1, 2, 1, 4, 4]);
    assert_eq!(carried(&rolled), calculator("risk attackers=0 defenders=1"));
}

#[test]
fn a_push_keeps_sixes_and_the_ones_that_are_banes() {
    let first = played("yearzero gear=2 needed=2", &[1, 6, 3, 1, 5, 1, 2]);
    assert_eq!(said(&first), "1 · Failure");
    let act = push(&first).unwrap();
    assert_eq!(odds(&first, &act), "passes: 51.77% · a bane: 100%");
    let success = played("yearzero base=2 skill=1", &[6, 3, 1]);
    assert_eq!(odds(&success, &push(&success).unwrap()), "more sixes: 30.56% · a bane: 16.67%");
    let pushed = act.deed().carry_out(&first, &mut [1, 4, 6, 1].iter()).unwrap();
    assert_eq!(faces(&pushed), [1, 6, 1, 1, 4, 6, 1]);
    assert_eq!(said(&pushed), "2 · Success after a push · Pushed, with 3 banes");
    assert_eq!((push(&pushed), push(&played("yearzero", &[6, 1, 1, 6, 6]))), (None, None));
}

#[test]
fn a_turn_throws_what_is_not_held_until_its_rolls_run_out() {
    let inputs = calculator("yahtzee");
    let first = next(&inputs, &[2, 5, 2, 3, 4]);
    assert_eq!(said(&first), "Small straight · Total 16, 2 rolls left");
    let dice: Vec<_> = first.outcomes[0].dice().collect();
    let again = |last: &Rolled, held: &[MemberId], faces: &[u32]| {
        next_throw(last, &carried(last), held)
            .unwrap()
            .deed()
            .carry_out(last, &mut faces.iter())
            .unwrap()
    };
    let second = again(&first, &[dice[0], dice[2]], &[6, 2, 6]);
    assert_eq!(said(&second), "Full house · Total 18, 1 roll left");
    let third = again(&second, &[dice[0], dice[2], dice[3]], &[2, 2]);
    assert_eq!(said(&third), "Five of a kind · Total 10, the turn is over");
    let left = ["yahtzee held=2 rolls=2", "yahtzee held=3 rolls=1", "yahtzee"].map(calculator);
    assert_eq!([&first, &second, &third].map(carried), left);
    assert_eq!(between_turns(&carried(&second)), inputs);
    assert_eq!(next_throw(&third, &inputs, &[]), None);
    assert_eq!(next_throw(&first, &carried(&first), &dice), None);
    assert_eq!(next_throw(&first, &calculator("yahtzee rolls=2"), &[]), None);
}

#[test]
fn a_turn_begins_with_its_held_dice_which_are_no_sample_of_the_dice() {
    let rolled = played("yahtzee held=3 rolls=2", &[1, 2]);
    assert_eq!((faces(&rolled), rolled.stayed.len()), (vec![6, 6, 6, 1, 2], 3));
    let all = next_throw(&rolled, &carried(&rolled), &[]).unwrap();
    assert_eq!(
        faces(&all.deed().carry_out(&rolled, &mut [1, 2, 3, 4, 5].iter()).unwrap()),
        [1, 2, 3, 4, 5]
    );
    let (dice, mut log) = (rolled.outcomes[0].digest, Log::default());
    log.add(rolled, Default::default(), Default::default());
    assert_eq!(log.sample(dice).count(), 0);
}

#[test]
fn a_roll_speaks_the_games_language() {
    let rolls: [(&str, &[u32], &str); 5] = [
        ("backgammon distance=8 blocked=2,4", &[4, 4], "Miss"),
        ("backgammon distance=8 blocked=2,4", &[2, 6], "Hit"),
        (
            "cards deck=3 copies=2 draw=3 others=1",
            &[1, 1, 1],
            "2 · Enough · Copies drawn: 2 (wanted 1), of the second: 1 (wanted 1)",
        ),
        ("genesys", &[12, 4, 1, 2, 7], "Success with threat · 2 successes, 2 threat, 1 Triumph"),
        (
            "wh40k attacks=4 fnp=5",
            &[6, 3, 2, 4, 4, 5, 1, 2, 1, 3, 1, 5, 2, 1, 6],
            "1 · 1 model slain · Hits 3, wounds 2, unsaved 2, damage 2",
        ),
    ];
    for (inputs, faces, words) in rolls {
        assert_eq!(said(&played(inputs, faces)), words);
    }
}

#[test]
fn an_attack_without_an_armor_class_gives_each_total_and_its_damage() {
    assert_eq!(said(&played("attack ac=", &[16, 5])), "23 to hit, 9 damage");
    assert_eq!(
        said(&played("attack ac=? attacks=3 extra=d4", &[2, 1, 3, 1, 1, 20, 1, 8, 8])),
        "10 to hit, 7 damage, miss (natural 1), critical hit, 20 damage"
    );
}
