//! Adding up past games.

use super::*;

#[test]
fn statistics_count_results_streaks_and_the_fastest_win() {
    let past = |(winner, turns)| PastGame {
        path: PathBuf::new(),
        time: None,
        setup: Setup::default(),
        opponent: Opponent::Tactical,
        winner,
        turns,
        is_coached: false,
    };
    let (won, lost) = (Some(Side::You), Some(Side::Cpu));
    let games = [(won, 9), (won, 4), (None, 1), (won, 7), (lost, 2), (won, 5), (lost, 3), (lost, 8)].map(past);
    let mut stats = Stats { games: games.into(), unreadable: Vec::new(), progress: Ok(Progress::default()) };
    let score = Score { won: 4, lost: 3, unfinished: 1 };
    assert_eq!(
        stats.table().filter(|row| row.2 != Score::default()).collect::<Vec<_>>(),
        [(Opponent::Tactical, Rules::Classic, score)]
    );
    let bests = Bests { setup: Setup::default(), opponent: Opponent::Tactical, fastest_win: 4, longest_streak: 3 };
    assert_eq!((stats.streak().as_str(), stats.all_bests()), ("2 lost in a row", vec![bests]));

    // A quick win with the coach counts but sets no best, and one against another opponent gets bests of its own.
    stats.games.push(PastGame { is_coached: true, ..past((won, 1)) });
    assert_eq!((stats.streak().as_str(), stats.all_bests()), ("1 won in a row", vec![bests]));
    stats.games.push(PastGame { opponent: Opponent::Aggressive, ..past((won, 2)) });
    let fluke = Bests { opponent: Opponent::Aggressive, fastest_win: 2, longest_streak: 1, ..bests };
    assert_eq!((stats.streak().as_str(), stats.all_bests()), ("2 won in a row", vec![fluke, bests]));
}

#[test]
fn games_are_ordered_by_their_end_or_else_their_start_and_then_by_name() {
    let oldest_first = [
        ("a-without-a-time", None),
        ("b-without-a-time", None),
        ("2026-03-01T12-00-00Z", None),
        ("renamed", Some("2026-03-02T12:00:00Z")),
        ("2026-02-03T12-00-00Z", Some("2026-03-03T12:00:00Z")),
        ("2026-03-03T12-00-00Z", None),
        ("same-time", Some("2026-03-03T12:00:00Z")),
        ("2026-02-02T12-00-00Z", Some("2026-03-03T12:00:00.001Z")),
        ("2026-03-04T12-00-00Z", None),
        ("2026-02-01T12-00-00Z", Some("2026-03-05T12:00:00Z")),
    ];
    let (folder, store) = store();
    let path = |name| folder.path().join(format!("games/{name}.toml"));
    let mut game = staged(Rules::Classic, (4, 4), 0, "A1", "D4");
    make(&mut game, &["shot D4"]);
    fs::create_dir(folder.path().join("games")).unwrap();
    for (name, ended) in oldest_first {
        fs::write(path(name), record::text(&game, false, ended.map(|time| time.parse().unwrap()))).unwrap();
    }
    let paths: Vec<PathBuf> = Stats::load(&store, || false).games.into_iter().map(|game| game.path).collect();
    assert_eq!(paths, oldest_first.map(|(name, _)| path(name)));
}
