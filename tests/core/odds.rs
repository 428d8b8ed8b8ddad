//! Exactness where explosions never end, and names.

use crate::support::{assert_alike, fraction, totals, totals_in};

#[test]
fn a_chance_is_exact_when_the_remainder_cannot_change_it() {
    let passes = |text: &str| fraction(&totals(text).exactly(1));
    assert_eq!(passes("d6! >= 61"), "1/60466176");
    assert_eq!(
        passes("d2! > d100"),
        totals("r=d100; d2! > r").exactly(1).exact().unwrap().to_string()
    );
    assert_eq!(passes("(3d6!kl1) > 6"), "1/216");
    assert!(totals("d2! max 200").variance().exact().is_some());
    assert_eq!(fraction(totals("r=d6!; if r>=4 then d4").mean()), "5/4");
    assert_eq!(fraction(totals("d6! count 1").mean()), "1/5");
    assert_eq!(fraction(&totals("p=2d6!; (p count 1)*(p count 2)").exactly(1)), "2/25");
    assert_eq!(fraction(&totals("(d2!)d2").exactly(3)), "1/32");
}

#[test]
fn a_figure_that_the_remainder_can_change_is_not_called_exact() {
    assert!(totals("d6!-d6!").exactly(0).exact().is_none());
    assert!(totals("6d10!kh3").mean().exact().is_none());
    assert!(
        totals_in("d2!", None, Some(1_000_000_000_000_000))
            .at_least(1_000_000_000_000_000)
            .exact()
            .is_none()
    );
}

#[test]
fn exploding_sums_and_counts_have_their_moments_by_formula() {
    let moments = |text: &str| [fraction(totals(text).mean()), fraction(totals(text).variance())];
    assert_eq!(moments("d6!"), ["21/5", "266/25"]);
    assert_eq!(moments("3d6!-2*d6!"), ["21/5", "1862/25"]);
    assert_eq!(moments("d10! count 8+"), ["1/3", "8/27"]);
    assert_eq!(moments("d6ro1!")[0], "71/15");
    assert_eq!(moments("r=2d6!; r+1")[0], "47/5");
    assert_eq!(moments("r=d6!; r+r"), ["42/5", "1064/25"]);
    assert_eq!(moments("p=d10!; (p count 8+)-(p count 1)"), ["2/9", "4/9"]);
}

#[test]
fn many_names_do_not_multiply_their_cases() {
    let names: Vec<String> = (0..30).map(|index| "n".repeat(index + 1)).collect();
    let bindings: String = names.iter().map(|name| format!("{name}=d20;")).collect();
    let hits: Vec<String> = names.iter().map(|name| format!("({name}>15)+({name}>19)")).collect();
    assert_eq!(fraction(totals(&format!("{bindings}{}", hits.join("+"))).mean()), "9");
}

#[test]
fn a_name_lasts_to_the_end_of_its_brackets() {
    assert_alike("r=d4; (r=d2; r*r)+r", "d{1,4}+d4");
    assert_alike("max(r=d4; r, 5-r)", "d{3,4}");
    assert_alike("p={r=d4; r, 5-r}; p kl1", "d2");
    assert_alike("r=d4; 2x(r)", "2*d4");
    assert_alike("dex=d4; dex+dex", "2*d4");
}

#[test]
fn approximate_figures_are_followed_far_enough_to_be_close() {
    let mean = totals("(d6!-d6! > 90)*1000000000000000").mean().approximate();
    assert!((mean - 911.50).abs() < 0.01, "{mean}");
    assert!(totals_in("d6!-d6!", None, Some(150)).at_least(150).approximate() < 1e-19);
}
