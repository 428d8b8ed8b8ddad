//! A line drawing for each game, as the path of an SVG that is 24 units square.

use super::Game;

const DIE: &str = "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1";

impl Game {
    /// Without a game, it is that of the plain roller.
    pub fn icon(game: Option<&Self>) -> &'static str {
        match game.map_or("", |game| game.id) {
            "tawla" => "M2 11h10v10H2zM12 13h10V3H12v8M7 16h.1M15 6h.1M19 10h.1",
            "ludo" => "M12 3a3.5 3.5 0 0 0-2 6.4L6 21h12L14 9.4A3.5 3.5 0 0 0 12 3M9 11h6",
            "barjis" => {
                "M12 2C7 2 5 9 5 14s3 8 7 8 7-3 7-8S17 2 12 2M12 6v12M10 9h4M10 12h4M10 15h4"
            }
            "coin" => {
                "M12 3a9 9 0 1 0 .1 0zM12 7.5l1.3 3.2 3.2 1.3-3.2 1.3-1.3 3.2-1.3-3.2L7.5 12l3.2-1.3z"
            }
            "attack" => "M21 3v4L10 17l-3-3L17 3zM4 12l8 8M8 16l-5 5",
            "check" => "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 8.5H7z",
            "save" => "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM8.5 12l2.5 2.5 4.5-5",
            "death" => "M2 12h5l2.5-7 5 14 2.5-7h5",
            "abilities" => "M4 20v-8M9.3 20V4M14.7 20V9M20 20v-5",
            "backgammon" => "M3 4h18v16H3zM3 20l3-10 3 10 3-10 3 10 3-10 3 10",
            "risk" => "M5 22V3h14l-3 4.5 3 4.5H5",
            "yahtzee" => "M5 2h14v20H5zM5 8h14M5 12.7h14M5 17.3h14M14 8v14",
            "farkle" => "M5 3h14l-2.5 18h-9zM5.7 8h12.6M12 14h.1",
            "cards" => "M9 2h12v16H9zM4 7v15h12M15 7l2 3-2 3-2-3z",
            "wh40k" => "M12 5a7 7 0 1 0 .1 0zM12 2v6M12 16v6M2 12h6M16 12h6",
            "pf2e" => "M12 3a9 9 0 1 0 .1 0zM16 8l-2.3 5.7L8 16l2.3-5.7z",
            "pbta" => "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 2-5l2.5 2C9 8 10 5 12 2z",
            "blades" => "M12 2l3 5v8H9V7zM6 15h12M12 15v7",
            "fate" => "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M12 7.5v5M9.5 10h5M9.5 16h5",
            "savage" => "M12 2l2 6 6-3-3 6 5 3-6 1 1 7-5-5-5 5 1-7-6-1 5-3-3-6 6 3z",
            "coc" => "M2 12q10-14 20 0-10 14-20 0M12 9v6",
            "cofd" => "M21 14A9 9 0 1 1 10 3a8 8 0 0 0 11 11z",
            "v5" => "M12 2s7 8 7 13a7 7 0 0 1-14 0c0-5 7-13 7-13z",
            "shadowrun" => {
                "M6 6h12v12H6zM10 2v4M14 2v4M10 18v4M14 18v4M2 10h4M2 14h4M18 10h4M18 14h4"
            }
            "daggerheart" => "M12 21l-8-8.5A5 5 0 0 1 12 6a5 5 0 0 1 8 6.5z",
            "ironsworn" => "M2 20L9 5l4.5 9L16 10l6 10z",
            "genesys" => "M12 6a6 6 0 1 0 .1 0zM6 12c-6 5-4 8 7 3s11-11 3-7.5",
            "yearzero" => "M12 3C4 3 4 21 12 21S20 3 12 3M19 3L5 21",
            "lesson" => "M2 9l10-5 10 5-10 5zM6 11.5V17q6 5 12 0v-5.5M22 9v6",
            "find" => "M10 3a7 7 0 1 0 .1 0zM15 15l6 6",
            _ => DIE,
        }
    }
}

#[test]
fn each_game_has_an_icon_of_its_own() {
    let games = || super::all().map(Some).chain([None]);
    let icons: std::collections::BTreeSet<_> = games().map(Game::icon).collect();
    assert_eq!(icons.len(), games().count());
}
