//! A bot that plays Scout by its clues, on the public interface alone: `cargo run --release --example bot`.

use std::error::Error;

use csc_forts::engine::{Action, Coord, Game, Mark, Opponent, Rules, Setup, Side, View};

const GAMES: u32 = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    println!("The bot won {:.1}% of {GAMES} games against Tactical.", 100.0 * win_rate(GAMES)?);
    Ok(())
}

fn win_rate(games: u32) -> Result<f64, Box<dyn Error>> {
    let setup = Setup::new(Rules::Scout, 10, 10, 8, 0)?;
    let mut wins = 0;
    for seed in 0..games {
        let mut game = Game::new(setup, Opponent::Tactical, seed);
        let mut clues = Vec::new();
        let mut fallen = Vec::new();
        while game.view().winner().is_none() {
            let cell = best_cell(game.view(), &clues, &fallen).ok_or("no cell is left")?;
            game.play(&Action::shot(cell))?;
            match game.view().mark(Side::Cpu, cell) {
                Some(Mark::Clue(steps)) => clues.push((cell, u16::from(steps))),
                _ => fallen.extend(game.last_turn()[0].hits()),
            }
        }
        if game.view().winner() == Some(Side::You) {
            wins += 1;
        }
    }
    Ok(f64::from(wins) / f64::from(games))
}

/// Chooses the cell with the most votes. Each clue that no conquered fort explains shares one vote among the cells at
/// its distance.
fn best_cell(view: &View, clues: &[(Coord, u16)], fallen: &[Coord]) -> Option<Coord> {
    let mut possible = view.fresh_cells(Side::Cpu);
    possible.retain(|&cell| clues.iter().all(|&(clue, distance)| steps(clue, cell) >= distance));
    let mut votes = vec![0.0; possible.len()];
    for &(clue, distance) in clues {
        // A 9 means 9 or more, so it points at no cell.
        if distance == 9 || fallen.iter().any(|&fort| steps(clue, fort) == distance) {
            continue;
        }
        let ring: Vec<usize> = (0..possible.len()).filter(|&index| steps(clue, possible[index]) == distance).collect();
        for &index in &ring {
            votes[index] += 1.0 / ring.len() as f64;
        }
    }
    // Among equals, a cell with many possible neighbours gives the most telling clue.
    let neighbours = |cell| possible.iter().filter(|&&other| steps(cell, other) <= 2).count() as f64;
    let scores = possible.iter().zip(votes).map(|(&cell, votes)| (cell, votes + neighbours(cell) / 1000.0));
    scores.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}

fn steps(from: Coord, to: Coord) -> u16 {
    from.column().abs_diff(to.column()) + from.row().abs_diff(to.row())
}

/// Tactical follows its clues, so a bot that misread its own would hardly ever win.
#[test]
fn it_holds_its_own_against_tactical() {
    assert!(win_rate(300).unwrap() > 0.45);
}
