//! What the fields of Find dice ask the search for.

use crate::games::Calculator;
use crate::games::find::{CHANCE, DEVIATION, GAME, KINDS, LIKE, MAX, MEAN, MIN, MOST, TARGET};
use crate::report::find::{Figure, Wanted};

/// `None` while a field has a fault, or nothing is wanted.
pub fn wanted(calculator: &Calculator) -> Option<Wanted> {
    let values = calculator.values().filter(|_| *calculator.game == GAME)?;
    let figure =
        |field| values.decimal(field).map(|number| Figure::new(number.value, number.places));
    let whole = |field| Some(values.decimal(field)?.value as i64);
    let anything = Wanted {
        most: values.number(MOST) as u32,
        kinds: values.list(KINDS).iter().map(|&sides| sides as u32).collect(),
        ..Wanted::default()
    };
    let wanted = Wanted {
        mean: figure(MEAN),
        deviation: figure(DEVIATION),
        min: whole(MIN),
        max: whole(MAX),
        reach: whole(TARGET).zip(figure(CHANCE)),
        like: values.roll(LIKE).map(str::to_owned),
        ..anything.clone()
    };
    (wanted != anything).then_some(wanted)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Fault;
    use crate::session::link;

    fn opened(parameters: &str) -> Calculator {
        link::read(&format!("#game=find&{parameters}"), None).inputs.calculator.unwrap()
    }

    #[test]
    fn a_link_gives_each_figure_to_the_digits_that_it_has() {
        let asked = wanted(&opened("mean=60&sd=2.415&target=10&chance=65%25&kinds=d6+d20&most=6"));
        let Wanted { mean, deviation, reach, kinds, most, .. } = asked.unwrap();
        assert_eq!([mean, deviation].map(|it| it.unwrap().tolerance), [0.005, 0.0005]);
        assert_eq!(
            (reach.unwrap().0, reach.unwrap().1.value, kinds, most),
            (10, 65.0, vec![6, 20], 6)
        );
        assert_eq!(wanted(&opened("most=6")), None);
    }

    #[test]
    fn figures_that_no_roll_could_have_are_faults() {
        let cases = [
            ("min=5&max=4", "max"),
            ("mean=3&min=5", "mean"),
            ("chance=65", "target"),
            ("target=10", "chance"),
            ("chance=101&target=3", "chance"),
            ("sd=-1", "sd"),
            ("min=1.5", "min"),
            ("like=d6,d8", "like"),
            ("like=d6>3", "like"),
            ("kinds=7", "kinds"),
        ];
        for (parameters, key) in cases {
            let calculator = opened(parameters);
            let faults: Vec<(_, Fault)> = calculator.faults().collect();
            assert_eq!((faults.len(), faults[0].0.key), (1, key), "{parameters}");
            assert_eq!(wanted(&calculator), None);
        }
    }
}
