//! The subcommands, run as a user runs them.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};
use tempfile::tempdir;

fn command(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    command.args(args.split_whitespace()).current_dir(folder).env_remove("DISPLAY");
    command
}

fn json_of(folder: &Path, args: &str) -> Vec<Value> {
    let Output { status, stdout, stderr } = command(folder, args).arg("--json").output().unwrap();
    assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
    stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

#[test]
fn generate_deals_the_window_s_board_and_convert_keeps_it() {
    let folder = tempdir().unwrap();
    let (folder, pinned) = (folder.path(), include_str!("../fixtures/beginner-seed-3.json"));
    let boards = json_of(folder, "generate --seed 2 --count 2");
    assert_eq!(boards[1]["mines"], serde_json::from_str::<Value>(pinned).unwrap()["mines"]);

    fs::write(folder.join("a.MINE"), command(folder, "generate --seed 3").output().unwrap().stdout)
        .unwrap();
    for step in ["convert a.MINE b.evf", "convert b.evf c.msgame", "convert c.msgame d.Mbf"] {
        assert!(command(folder, step).status().unwrap().success());
    }
    let [position, replay, board] = ["a.MINE", "c.msgame", "d.Mbf"]
        .map(|name| json_of(folder, &format!("inspect {name}")).remove(0));
    assert_eq!(
        (&position["status"], &position["opened"], &board["status"]),
        (&json!("playing"), &json!(81), &json!("ready"))
    );
    // A given start is nobody's click, but EVF can only hold it as one.
    let mut clicked = position.clone();
    assert_eq!([&position["left"], &position["3bv_solved"]], [0, 0]);
    (clicked["left"], clicked["3bv_solved"]) = (json!(1), json!(1));
    clicked["header_won"] = json!(false);
    assert_eq!((&replay, &board["3bv"]), (&clicked, &position["3bv"]));
}

#[test]
fn solve_answers_each_position_before_the_next_arrives() {
    let mut bot = command(Path::new("."), "solve - --json")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut answers) =
        (bot.stdin.take().unwrap(), BufReader::new(bot.stdout.take().unwrap()).lines());
    let mut ask = |position: &str| {
        input.write_all(position.as_bytes()).unwrap();
        serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()
    };
    let answer = ask("\u{feff}4x1x1\r\nm1HH\r\n");
    assert_eq!(answer["probabilities"], json!([[0.5, null, 0.5, 0.0]]));
    assert_eq!(
        [&answer["safe"], &answer["best"], &answer["hint"]["because"]],
        [&json!([[3, 0]]), &json!([3, 0]), &json!([[1, 0]])]
    );
    assert_eq!(ask("3x1x1\nF1H\n")["hint"], Value::Null);
    drop(input);
    assert!(bot.wait().unwrap().success());
}

#[test]
fn autoplay_wins_every_no_guess_board_and_not_every_other() {
    let wins = |args| {
        json_of(
            Path::new("."),
            &format!("autoplay --size 8x8 --mines 16 --seed 1 --games 30 {args}"),
        )[0]["wins"]
            .as_u64()
    };
    assert_eq!(wins("--no-guess"), Some(30));
    assert!((1..30).contains(&wins("--first-click safe").unwrap()));
}

#[test]
fn errors_name_the_cause_and_leave_files_as_they_were() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    fs::write(
        folder.join("wide.mine"),
        command(folder, "generate --size 256x2 --mines 9").output().unwrap().stdout,
    )
    .unwrap();
    fs::write(folder.join("bad.mine"), "3x1x1\nH3H\n").unwrap();
    let old = ["old.evf", "old.csv", "old.mshistory"].map(|name| folder.join(name));
    old.iter().for_each(|path| fs::write(path, "precious").unwrap());
    let cases = [
        ("generate --start 10,0", 2, "X from 0 to 9"),
        ("autoplay --games 0", 2, "from 1 to"),
        ("generate --size 5x5 --mines 20 --no-guess", 1, "--mines 16"),
        ("solve bad.mine", 1, "number at (1, 0)"),
        ("inspect absent.evf", 1, "absent.evf"),
        ("inspect --data-dir nothing", 1, "none is stored"),
        ("stats --data-dir nothing", 1, "nothing: there is no such folder"),
        ("stats --data-dir import", 1, "import: there is no such folder"),
        ("--data-dir nothing stats", 2, "comes first: minesweeper stats"),
        ("--data-dir nothing import old.csv", 2, "comes first: minesweeper import"),
        ("--level expert generate", 2, "comes first: minesweeper generate"),
        ("export old.csv --data-dir nothing", 1, "no such folder"),
        ("export old.csv --data-dir .", 1, "no finished games"),
        ("export old.mshistory --data-dir .", 1, "no finished games"),
        ("import old.csv --data-dir nothing", 1, "not an exported history file"),
        ("inspect MS1-AAAAAAAAAA", 1, "mistyped"),
        ("convert wide.mine old.evf", 1, "EVF cannot hold a board over 255"),
        ("convert wide.mine out.avf", 2, ".evf"),
    ];
    for (args, code, cause) in cases {
        let Output { status, stdout, stderr } = command(folder, args).output().unwrap();
        let message = String::from_utf8_lossy(&stderr);
        assert!(
            status.code() == Some(code) && message.contains(cause) && stdout.is_empty(),
            "{args}: {message}"
        );
    }
    assert!(old.iter().all(|path| fs::read(path).unwrap() == b"precious"));
    assert_eq!(fs::read_dir(folder).unwrap().count(), 5);
}

#[test]
fn a_table_from_a_damaged_history_does_not_replace_a_longer_one() {
    let (folder, fixture) = (tempdir().unwrap(), include_str!("../fixtures/data-2/history.jsonl"));
    let (folder, table) = (folder.path(), folder.path().join("history.jsonl"));
    let export = || command(folder, "export a.csv --data-dir .").output().unwrap();
    fs::write(&table, fixture).unwrap();
    assert!(export().status.success());
    fs::write(&table, format!("{fixture}\njunk")).unwrap();
    assert!(export().status.success());

    let whole = fs::read(folder.join("a.csv")).unwrap();
    fs::write(&table, fixture.replacen('{', "", 1)).unwrap();
    assert!(String::from_utf8_lossy(&export().stderr).contains("more rows (1 more)"));
    assert_eq!(fs::read(folder.join("a.csv")).unwrap(), whole);
}

#[test]
#[cfg(unix)]
fn writing_to_a_link_replaces_the_file_that_it_points_to() {
    let folder = tempdir().unwrap();
    let [real, link] = ["real.mine", "link.mine"].map(|name| folder.path().join(name));
    fs::write(&real, "old").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    assert!(
        command(folder.path(), "convert daily-2027-01-01 link.mine").status().unwrap().success()
    );
    assert!(link.is_symlink() && fs::read_to_string(real).unwrap().starts_with("16x16x40"));
}

#[test]
fn a_warning_that_nobody_reads_stops_nothing() {
    let (folder, (reader, writer)) = (tempdir().unwrap(), std::io::pipe().unwrap());
    fs::write(folder.path().join("history.jsonl"), "junk").unwrap();
    drop(reader);
    assert!(
        command(folder.path(), "stats --data-dir .")
            .stderr(writer)
            .output()
            .unwrap()
            .status
            .success()
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in ["generate --count 4000000000", "completions bash"] {
        let mut child = command(Path::new("."), args)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let Output { status, stderr, .. } = child.wait_with_output().unwrap();
        assert!(status.success() && stderr.is_empty());
    }
}

#[test]
fn stats_reads_a_version_1_history_as_deals_with_their_losses_first() {
    let folder = tempdir().unwrap();
    let template = include_str!("../fixtures/data-1/history.jsonl").trim().lines().next().unwrap();
    let games = [
        // Two tabs ended this deal, and the loss took longer.
        (100, "fresh", true, 4_970),
        (100, "fresh", false, 9_000),
        // This win began before the loss below, and ended after it.
        (200, "fresh", true, 60_000),
        (210, "fresh", false, 1_000),
        (300, "repeated", true, 2_000),
    ];
    let line = |(id, (started, origin, won, ms)): (u32, (u32, &str, bool, u32))| {
        let mut row: Value = serde_json::from_str(template).unwrap();
        (row["id"], row["started"], row["origin"]) = (json!(id), json!(started), json!(origin));
        (row["won"], row["figures"]["ms"]) = (json!(won), json!(ms));
        format!("{row}\n")
    };
    let table: String = (1..).zip(games).map(line).collect();
    fs::write(folder.path().join("history.jsonl"), &table).unwrap();

    let mode = &mut serde_json::from_str::<Value>(template).unwrap()["mode"];
    mode["guesses"] = "luck".into();
    let [report] = &json_of(folder.path(), "stats --data-dir .")[..] else {
        panic!("it has one mode")
    };
    let expected = json!({"mode": mode, "games": 3, "wins": 1, "streak": 1, "best_streak": 1, "best_ms": 60_000, "practice": 2});
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&report[key], value));
    assert_eq!(report["without_flags"]["time"]["value"], 60.0);
    assert_eq!(
        String::from_utf8(command(folder.path(), "stats --data-dir .").output().unwrap().stdout)
            .unwrap(),
        "10x10x10, opening start, last-flag ending: won 1 of 3 (33%), streak 1, longest 1, best 60.000 s, practice 2; \
         best without flags 60.000 s, 0.17 3BV/s, efficiency 100%\n"
    );
    assert_eq!(fs::read_to_string(folder.path().join("history.jsonl")).unwrap(), table);
}

#[test]
fn solve_takes_a_code_and_files_under_any_name() {
    let folder = tempdir().unwrap();
    let (folder, code) = (folder.path(), include_str!("../fixtures/code-1.txt").trim());
    for (made, renamed) in [("a.evf", "replay.mine"), ("a.mine", "position.evf")] {
        assert!(command(folder, &format!("convert {code} {made}")).status().unwrap().success());
        fs::rename(folder.join(made), folder.join(renamed)).unwrap();
        assert_eq!(
            json_of(folder, &format!("solve {renamed}")),
            json_of(folder, &format!("solve ({code})."))
        );
    }
}

#[test]
fn generate_prints_drills_whose_hint_has_their_pattern() {
    let folder = tempdir().unwrap();
    let (folder, args) = (folder.path(), "generate --pattern 1-2-1 --seed 4 --count 3");
    fs::write(folder.join("drills.mine"), command(folder, args).output().unwrap().stdout).unwrap();
    let (drills, answers) = (json_of(folder, args), json_of(folder, "solve drills.mine"));
    assert_eq!((drills.len(), answers.len(), &drills[2]["seed"]), (3, 3, &json!(6)));
    for (drill, answer) in drills.iter().zip(&answers) {
        assert_eq!([&drill["pattern"], &answer["hint"]["pattern"]], ["1-2-1"; 2]);
        let is_mine = drill["mines"].as_array().unwrap().contains(&answer["hint"]["cell"]);
        assert_eq!(is_mine, answer["hint"]["is"] == "mine");
    }
    for wrong in ["generate --pattern 1-3", "generate --pattern chain --level expert"] {
        assert_eq!(command(folder, wrong).output().unwrap().status.code(), Some(2));
    }
}

#[test]
fn autoplay_loses_only_to_luck() {
    let folder = tempfile::tempdir().unwrap();
    let wins = |rule| {
        let args = format!("autoplay --size 9x9 --mines 25 --games 20 --seed 1 --guesses {rule}");
        json_of(folder.path(), &args)[0]["wins"].as_u64().unwrap()
    };
    assert!(wins("luck") < 15);
    assert_eq!((wins("fair"), wins("strict")), (20, 20));
}

#[test]
fn the_table_of_an_older_release_gains_the_new_figures_from_its_replays() {
    let (folder, data) =
        (tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/data-4"));
    assert!(
        command(folder.path(), "export a.csv --data-dir").arg(data).status().unwrap().success()
    );
    let table = fs::read_to_string(folder.path().join("a.csv")).unwrap();
    assert!(
        table.lines().nth(1).unwrap().ends_with(",luck,1.8,0.454,,15,117,0,0,150,false"),
        "{table}"
    );
}

#[test]
fn a_link_is_a_code_and_a_position_without_a_count_gets_its_level_s() {
    let folder = tempdir().unwrap();
    let (folder, link) = (folder.path(), "https://example.org/?b=93&m=dc014g");
    assert!(command(folder, &format!("convert {link} a.pttacg")).status().unwrap().success());
    let report = json_of(folder, "inspect a.pttacg").remove(0);
    assert_eq!([&report["3bv"], &report["zini"], &report["zini_human"]], [19, 14, 16]);

    fs::write(folder.join("array"), format!("{:?}", [[10; 8]; 8])).unwrap();
    assert_eq!(json_of(folder, "inspect array")[0]["mines"], Value::Null);
    let Output { stdout, stderr, .. } = command(folder, "solve array").output().unwrap();
    assert!(stdout.starts_with(b" 16%") && String::from_utf8_lossy(&stderr).contains("usual 10"));
}

#[test]
fn inspect_keeps_the_openings_and_wrong_flags_of_the_game_in_progress_to_itself() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/data-5");
    let report = json_of(&data, "inspect --data-dir .").remove(0);
    assert_eq!(report["right"], 1);
    for figure in ["openings", "right_wasted", "flags_used", "zini", "zini_human"] {
        assert_eq!(report[figure], Value::Null, "{figure}");
    }
}
