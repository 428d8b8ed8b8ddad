use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::dice_core::parse;
use crate::dice_core::properties::check;

const KINDS: [u32; 6] = [4, 6, 8, 10, 12, 20];

fn anything() -> Wanted {
    Wanted { most: 10, kinds: KINDS.into(), ..Wanted::default() }
}

fn figure(value: f64) -> Option<Figure> {
    Some(Figure { value, tolerance: 0.005 })
}

fn found(wanted: &Wanted) -> Vec<Found> {
    find(wanted, &|_| {}).unwrap()
}

/// The mean, the deviation and the ends, as the engine has them.
fn counted(text: &str) -> (f64, f64, Option<i64>, Option<i64>) {
    let line = parse(text).unwrap();
    let odds = line.odds(line.mode(), None).unwrap().remove(0);
    let totals = odds.totals().unwrap();
    let deviation = odds.variance().unwrap().approximate().sqrt();
    (odds.mean().unwrap().approximate(), deviation, totals.min(), totals.max())
}

#[test]
fn each_terms_formulas_give_what_the_engine_counts() {
    let terms = terms::all(&[2, 3, 6, 20], 7);
    for term in terms.iter().filter(|term| !term.is_subtracted) {
        let (mean, deviation, min, max) = counted(&term.to_string());
        let shape = term.shape;
        assert!((shape.mean - mean).abs() < 1e-9, "{term}");
        assert!((shape.variance.sqrt() - deviation).abs() < 1e-9, "{term}");
        let ends = [min, max].map(|end| end.map_or(f64::INFINITY, |end| end as f64));
        assert_eq!([shape.min, shape.max], ends, "{term}");
    }
}

#[test]
fn given_a_rolls_figures_the_first_suggestion_has_them() {
    let terms = terms::all(&KINDS, 10);
    let all: Vec<_> = rolls::all(&terms, 10).collect();
    let few: Vec<_> = all.iter().filter(|it| !it.text().contains(['+', '-'])).copied().collect();
    check(200, 1, (any::<Index>(), -20_i64..=20, any::<bool>()), |(index, bonus, is_single)| {
        let text = index.get(if is_single { &few } else { &all }).with_bonus(bonus).text();
        let (mean, deviation, min, max) = counted(&text);
        let shown = |value: f64| figure((value * 100.0).round() / 100.0);
        let wanted =
            Wanted { mean: shown(mean), deviation: shown(deviation), min, max, ..anything() };
        let first = found(&wanted).remove(0);
        let own = counted(&first.text);
        assert!(first.is_exact, "{text}: {}", first.text);
        assert!((own.0 - mean).abs() <= 0.01 && (own.1 - deviation).abs() <= 0.01, "{text}");
        assert_eq!((own.2.filter(|_| min.is_some()), own.3.filter(|_| max.is_some())), (min, max));
        true
    });
}

#[test]
fn exact_matches_come_first_and_the_simplest_first_of_them() {
    let texts = |wanted| found(&wanted).into_iter().map(|it| it.text).collect::<Vec<_>>();
    let scores = Wanted { mean: figure(12.24), min: Some(3), max: Some(18), ..anything() };
    assert_eq!(texts(scores)[0], "4d6dl1");
    assert_eq!(texts(Wanted { min: Some(2), max: Some(12), ..anything() })[..2], ["2d6", "d8+d4"]);
    assert_eq!(texts(Wanted { like: Some("d20 adv".into()), ..anything() })[0], "2d20kh1");
    let reaching = found(&Wanted { reach: Some((10, figure(65.0).unwrap())), ..anything() });
    assert_eq!(
        (&reaching[0].text[..], &reaching[0].chance),
        ("d20+2", &Some(("65%".into(), None)))
    );
    assert!(reaching.is_sorted_by_key(|it| !it.is_exact) && reaching.len() == BEST);
}

#[test]
fn the_nearest_say_how_far_off_they_are() {
    let wanted = Wanted { mean: figure(60.0), deviation: figure(15.0), most: 1, ..anything() };
    let plain = found(&wanted).into_iter().find(|it| it.text.starts_with("d20+")).unwrap();
    assert_eq!((plain.is_exact, plain.deviation), (false, ("5.77".into(), Some("−9.23".into()))));
    for each in found(&Wanted { most: 10, ..wanted }) {
        let (mean, deviation, ..) = counted(&each.text);
        assert!((mean - 60.0).abs() < 0.2 && (deviation - 15.0).abs() < 0.2, "{}", each.text);
    }
}

#[test]
fn a_few_dice_imitate_many_and_are_told_as_they_come() {
    let (wanted, told) =
        (Wanted { like: Some("40d6".into()), most: 6, ..anything() }, Cell::new(0));
    let best = find(&wanted, &|so_far| told.set(told.get() + so_far.len())).unwrap();
    let gap: f64 = best[0].gap.as_ref().unwrap().parse().unwrap();
    assert!(gap < 1.0 && told.get() > 0, "{:?}", best[0]);
    assert_eq!(best[0].curve.len(), best[0].wanted_curve.len());
}

#[test]
fn only_the_kinds_that_are_owned_are_used_and_a_roll_with_no_odds_is_refused() {
    let owned = found(&Wanted { mean: figure(20.0), kinds: vec![6], most: 3, ..anything() });
    assert!(
        owned.iter().all(|it| it.text.matches('d').count() <= 2 * it.text.matches("d6").count())
    );
    assert!(owned.iter().all(|it| !it.text.contains("4d")) && owned[0].text == "2d6+13");
    assert!(find(&Wanted { like: Some("6/(d2-1)".into()), ..anything() }, &|_| {}).is_err());
}
