//! Manual pages, made from the definition of the command line.

use std::path::Path;

use clap::Command;
use clap_mangen::Man;

/// Writes a page for the program and one for each command, in the section for games.
pub fn write(program: Command, folder: &Path) -> Result<(), String> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let commands = program.get_subcommands().filter(|command| !command.is_hide_set());
    for command in commands.chain([&program]) {
        let source = concat!("Sowmill ", env!("CARGO_PKG_VERSION"));
        let page = Man::new(command.clone()).section("6").source(source).manual("Games");
        page.generate_to(folder)
            .map_err(|error| format!("cannot write into {}: {error}", folder.display()))?;
    }
    Ok(())
}
