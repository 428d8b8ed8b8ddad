//! Problems, notes and fixes in words.

use super::{Language, Marked};
use crate::dice_core::Problem;
use crate::dice_core::problem::{Fix, Meaning, Remark};
use crate::report::figures::grouped;
use crate::report::summary::Caution;

impl Language {
    /// The cause of a problem in `text`.
    pub fn problem(self, problem: &Problem, text: &str) -> Marked {
        let (place, limit) = (problem.span.quoted(text), problem.cause().limit());
        let arguments = [
            ("place", place.into()),
            ("limit", grouped(&limit.to_string()).into()),
            ("number", problem.number.to_string().into()),
        ];
        self.marked(problem.cause().message_id(), &arguments)
    }

    pub fn remark(self, remark: Remark) -> Marked {
        let tool = if let Remark::ToolDiffers(name) = remark { name } else { "" };
        self.marked(remark_id(remark), &[("tool", tool.into())])
    }

    pub fn caution(self, caution: Caution) -> Marked {
        let id = match caution {
            Caution::PastBudget => "note-past-budget",
            Caution::Overflow => "note-overflow",
            Caution::TooManyStates => "choice-too-many-states",
            Caution::UnknownMoment => "note-no-mean",
            Caution::AdvantageHurts => "note-advantage-hurts",
            Caution::TargetOutOfReach => "note-target-out-of-reach",
            Caution::EmptyOutput => "note-empty-output",
        };
        self.marked(id, &[])
    }

    /// Whose reading a fix is, and what it makes the text mean.
    pub fn fix_title(self, fix: &Fix) -> Option<String> {
        let tools = (!fix.tools.is_empty()).then(|| fix.tools.join(", "));
        let meaning = fix.meaning.map(|meaning| self.text(meaning_id(meaning)));
        meaning.into_iter().chain(tools).reduce(|meaning, tools| format!("{meaning} · {tools}"))
    }
}

fn remark_id(remark: Remark) -> &'static str {
    match remark {
        Remark::KeepsAll => "note-keeps-all",
        Remark::ExplosionStaysWithDie => "note-explosion-stays-with-die",
        Remark::StrictComparison => "note-strict-comparison",
        Remark::ConditionOfExplosion => "note-condition-of-explosion",
        Remark::RepeatsRoll => "note-repeats-roll",
        Remark::SixtySixFaces => "note-sixty-six-faces",
        Remark::CountsNothing => "note-counts-nothing",
        Remark::DropsFromName => "note-drops-from-name",
        Remark::SymbolsAddNothing => "note-symbols-add-nothing",
        Remark::MarksCritical => "note-marks-critical",
        Remark::CountsTheD20 => "note-counts-the-d20",
        Remark::MultipliesDice => "note-multiplies-dice",
        Remark::TestsBraces => "note-tests-braces",
        Remark::JoinsTests => "note-joins-tests",
        Remark::KeepsFirst => "note-keeps-first",
        Remark::RoundsEachDivision => "note-rounds-each-division",
        Remark::TiedEnds => "note-tied-ends",
        Remark::ProseLeftOut => "note-prose-left-out",
        Remark::ToolDiffers(_) => "note-tool-differs",
        Remark::TargetInCaption => "note-target-in-caption",
        Remark::IdleChoice => "choice-idle",
        Remark::UnusedName => "note-unused-name",
    }
}

fn meaning_id(meaning: Meaning) -> &'static str {
    match meaning {
        Meaning::Total => "fix-total",
        Meaning::Count => "fix-count",
        Meaning::OneRoll => "fix-one-roll",
        Meaning::Once => "fix-once",
        Meaning::Always => "fix-always",
        Meaning::Multiply => "fix-multiply",
        Meaning::Explode => "fix-explode",
        Meaning::Repeat => "fix-repeat",
        Meaning::Add => "fix-add",
        Meaning::Drop => "fix-drop",
        Meaning::OneDie => "fix-one-die",
        Meaning::TwoTotals => "fix-two-totals",
        Meaning::OneNumber => "fix-one-number",
        Meaning::TwoRolls => "fix-two-rolls",
        Meaning::AsTabletops => "fix-as-tabletops",
        Meaning::BracketAlone => "fix-bracket-alone",
        Meaning::RollAndKeep => "fix-roll-and-keep",
        Meaning::Faces => "fix-faces",
        Meaning::Mark => "fix-mark",
        Meaning::RoundLast => "fix-round-last",
        Meaning::RoundFirst => "fix-round-first",
        Meaning::AllDice => "fix-all-dice",
        Meaning::EarlierDice => "fix-earlier-dice",
        Meaning::RepeatAll => "fix-repeat-all",
        Meaning::EachApart => "fix-each-apart",
        Meaning::ThatManyDice => "fix-that-many-dice",
        Meaning::Caption => "fix-caption",
        Meaning::PartOfRoll => "fix-part-of-roll",
        Meaning::AsWritten => "fix-as-written",
        Meaning::Usual => "fix-usual",
        Meaning::BonusAlone => "fix-bonus-alone",
        Meaning::Spelling => "fix-spelling",
        Meaning::Label => "fix-label",
        Meaning::SameDice => "fix-same-dice",
        Meaning::TwoResults => "fix-two-results",
        Meaning::ThatManyTimes => "fix-that-many-times",
    }
}
