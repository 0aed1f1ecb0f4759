//! What a seed means must never change. If these fail after an upgrade, mend the code and not the snapshots.

use std::fmt::Write;

use super::*;

const FIRST_TWO: [Opponent; 2] = [Opponent::Aggressive, Opponent::Tactical];

fn transcript(rules: Rules, opponent: Opponent, specials: u16) -> String {
    let mut game = Game::new(Setup::new(rules, 8, 8, 8, specials).unwrap(), opponent, 4711);
    let opening = [Action::scatter(), Action::linear(cell("A8"), cell("H1")), Action::precision(cell("F6"))];
    for action in opening.into_iter().chain(game.view().setup().size().cells().map(Action::shot)) {
        let _ = game.play(&action);
    }
    let mut text = String::new();
    for side in Side::BOTH {
        let names: Vec<_> = game.secret()[side].cells().iter().map(Coord::to_string).collect();
        writeln!(text, "{side:?} forts: {}", names.join(" ")).unwrap();
    }
    for Report { by, made, clue, counts_after: counts, .. } in game.history() {
        let clue = clue.map(|steps| format!(" ({steps})")).unwrap_or_default();
        writeln!(text, "{}:{} after {by:?} {made}{clue}", counts[Side::You], counts[Side::Cpu]).unwrap();
    }
    text
}

#[test]
fn classic() {
    insta::assert_snapshot!(FIRST_TWO.map(|opponent| transcript(Rules::Classic, opponent, 3)).join("\n"));
}

#[test]
fn scout() {
    insta::assert_snapshot!(FIRST_TWO.map(|opponent| transcript(Rules::Scout, opponent, 3)).join("\n"));
}

#[test]
fn cunning() {
    // Without specials it has to shoot, which is where its logarithms decide.
    insta::assert_snapshot!([3, 0].map(|specials| transcript(Rules::Scout, Opponent::Cunning, specials)).join("\n"));
}
