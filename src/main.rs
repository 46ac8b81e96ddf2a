//! Starts the game.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use clap::Parser;
    use minesweeper::{app::platform, cli::Cli, storage::Store};

    let cli = Cli::parse();
    let launch = cli.launch().unwrap_or_else(|error| error.exit());
    platform::run(&launch, Store::new(cli.data_dir))
}

#[cfg(target_arch = "wasm32")]
fn main() {
    minesweeper::app::platform::run();
}
