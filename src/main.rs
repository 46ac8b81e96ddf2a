//! Runs a subcommand, or starts the game.
#![cfg_attr(all(windows, feature = "gui"), windows_subsystem = "windows")]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use minesweeper::cli::commands::{Failure, parse_args};

    // The game has no console of its own there, so it prints to that of whatever started it.
    #[cfg(windows)]
    winsafe::AttachConsole(winsafe::PidParent::Parent).ok();

    let mut cli = parse_args().unwrap_or_else(|error| error.exit());
    let result = match cli.command.take() {
        Some(command) => command.run().map(|()| std::process::ExitCode::SUCCESS),
        #[cfg(feature = "gui")]
        None => minesweeper::app::platform::run(cli),
        #[cfg(not(feature = "gui"))]
        None => {
            Err(Failure::Other("this build has no window; see --help for what it can do".into()))
        }
    };
    result.unwrap_or_else(Failure::report)
}

#[cfg(target_arch = "wasm32")]
fn main() {
    minesweeper::app::platform::run();
}
