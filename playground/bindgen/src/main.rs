use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("usage: daymark-bindgen MODULE FOLDER") };
    Bindgen::new()
        .input_path(module)
        .out_name("daymark")
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        .demangle(false)
        .remove_name_section(true)
        .generate(folder)
}
