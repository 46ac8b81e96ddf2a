//! Starts the game.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use clap::Parser;
    use minesweeper::{app::platform, cli::Cli, storage::Folder};

    let cli = Cli::parse();
    let launch = cli.launch().unwrap_or_else(|error| error.exit());
    platform::run(&launch, Folder::new(cli.data_dir))
}
