//! Man pages and shell completions, made from the same definitions as `--help`.

use std::fs;
use std::path::Path;

use anyhow::Result;
use clap_complete::Shell;

pub fn write(mut command: clap::Command, prefix: &Path) -> Result<()> {
    let folder = |name| fs::create_dir_all(prefix.join(name)).map(|()| prefix.join(name));
    clap_mangen::generate_to(command.clone(), folder("share/man/man1")?)?;
    for (shell, place, file) in [
        (Shell::Bash, "share/bash-completion/completions", "mindcade"),
        (Shell::Zsh, "share/zsh/vendor-completions", "_mindcade"),
        (Shell::Fish, "share/fish/vendor_completions.d", "mindcade.fish"),
    ] {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command, "mindcade", &mut script);
        fs::write(folder(place)?.join(file), script)?;
    }
    Ok(())
}
