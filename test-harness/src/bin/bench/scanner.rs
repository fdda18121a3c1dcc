//! The command, against conftest and on large Lists.

pub fn run() -> anyhow::Result<()> {
    anyhow::bail!("the command is not built yet")
}
