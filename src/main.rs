//! The `mindcade` command.

fn main() -> std::process::ExitCode {
    mindcade::main()
}
