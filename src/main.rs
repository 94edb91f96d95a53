//! The `kifu` command.

fn main() -> std::process::ExitCode {
    kifu::__main()
}
