//! Reading and writing the text of a record.

use super::*;

const SAMPLE: &str = include_str!("../../../tests/samples/format-1.toml");
const ENDED_SAMPLE: &str = include_str!("../../../tests/samples/format-1-ended.toml");

/// Reads the sample of a finished game, with `line` in place of its key `ended`.
fn with_ended(line: &str) -> record::Record {
    let old_line = ENDED_SAMPLE.lines().find(|line| line.starts_with("ended")).unwrap();
    record::parse(&ENDED_SAMPLE.replace(old_line, line)).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_loaded_game_is_the_same_game_and_goes_on_alike(mut game in any_game(30), turns in 0..40usize) {
        play_at_random(&mut game, turns);
        let mut loaded = record::parse(&record::text(&game, false, None)).unwrap().game;
        prop_assert_eq!(&loaded, &game);
        [&mut game, &mut loaded].into_iter().for_each(|game| play_at_random(game, turns + 10));
        prop_assert_eq!(loaded, game);
    }

    #[test]
    fn no_damage_to_a_record_causes_a_panic(at in 0..SAMPLE.len(), length in 0..6usize, junk in "[ -~é\n]{0,5}") {
        let mut text = SAMPLE.to_owned();
        text.replace_range(at..(at + length).min(SAMPLE.len()), &junk);
        match record::parse(&text) {
            Ok(read) => prop_assert_eq!(record::parse(&record::text(&read.game, read.is_coached, read.ended)), Ok(read)),
            Err(problem) => prop_assert!(!problem.message.is_empty()),
        }
    }
}

#[test]
fn a_record_cut_at_any_byte_before_its_last_bracket_is_refused() {
    for whole in [SAMPLE.to_owned(), record::text(&record::parse(SAMPLE).unwrap().game, true, Some(Timestamp::MAX))] {
        let end = whole.rfind(']').unwrap();
        assert_eq!((0..whole.len()).find(|&length| record::parse(&whole[..length]).is_ok()), Some(end + 1));
    }
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    for (good, bad, cause) in [
        ("format = 1", "format = 2\nrules2 = 0", "format 2 is newer"),
        ("\"shot B7\"", "\"shot E5\"", "move 4, \"shot E5\": E5 is already conquered"),
        ("\"shot H8\"", "\"shot H9\"", "move 3, \"shot H9\": H9 is off the board"),
        ("\"shot H8\"", "\"dance\"", "moves cannot be \"dance\"; that is not a move"),
        ("\"shot H8\"", "7", "moves cannot be 7; that is not a move"),
        ("random-precision E5 3", "precision E5", "move 2, \"precision E5\": Precision is another player's"),
        ("\"H7\"", "\"J7\"", "the fort at J7 is off the board"),
        ("\"F6\"", "\"B2\"", "two forts lie at B2"),
        ("forts = 4", "forts = 5", "it lists 4 forts, but the game has 5"),
        ("width = 8", "width = 1000", "width must be 2 to 100"),
        ("seed = 4711", "seed = -1", "it must be 0 to 4294967295"),
        ("seed = 4711", "", "seed is missing"),
        ("rules = \"classic\"", "", "missing field `rules`"),
        ("cpu_forts = ", "cpu_forts = 3 #", "cpu_forts cannot be 3; write a list"),
        ("moves = [", "turns = [", "moves is missing"),
    ] {
        let message = record::parse(&SAMPLE.replacen(good, bad, 1)).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_record_survives_an_editor_and_unknown_keys() {
    let (folder, _) = store();
    let path = folder.path().join("edited.toml");
    let edited = SAMPLE.to_lowercase().replace("moves =", "note = \"mine\"\nMoves =").replace('\n', "\r\n");
    fs::write(&path, format!("\u{FEFF}{edited}")).unwrap();
    assert_eq!(record::load(&path).unwrap().game, record::parse(SAMPLE).unwrap().game);
}

#[test]
fn the_sample_with_the_time_of_its_end_opens_for_good() {
    let read = record::parse(ENDED_SAMPLE).unwrap();
    let ended = Offset::UTC.to_timestamp(date(2026, 3, 2).at(23, 30, 5, 123_456_789)).unwrap();
    assert_eq!((read.game.view().winner(), read.ended), (Some(Side::You), Some(ended)));
    assert_eq!(record::text(&read.game, false, read.ended), ENDED_SAMPLE.replace("\r\n", "\n"));
}

#[test]
fn the_time_of_the_end_is_read_as_people_type_it() {
    for line in [
        "ended = \"1970-01-01T01:00:00Z\"",
        "ended = 1970-01-01T01:00:00Z",
        "Ended = ' 1970-01-01 01:00z '",
        "ended = 1970-01-01 03:00:00+02:00",
    ] {
        assert_eq!(with_ended(line).ended, Timestamp::from_second(3600).ok(), "{line}");
    }
}

#[test]
fn an_end_that_is_not_a_time_counts_as_absent() {
    let not_times = ["true", "7", "1.5", "[1]", "{ day = 1 }", "\"\"", "\"at last\"", "\"2026-02-30T12:00:00Z\""];
    let incomplete_times = ["2026-03-02", "23:30:00", "2026-03-02T23:30:00"];
    for value in not_times.into_iter().chain(incomplete_times) {
        assert_eq!(with_ended(&format!("ended = {value}")), with_ended(""), "{value}");
    }
    assert_eq!(with_ended("").ended, None);
}

#[test]
fn a_game_whose_last_move_was_deleted_has_not_ended() {
    let read = record::parse(&ENDED_SAMPLE.replace("\"shot D3\",", "")).unwrap();
    assert_eq!((read.game.view().winner(), read.ended), (None, None));
}
