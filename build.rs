//! Gives the Windows program its icon and its name.

fn main() {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let compiled = winresource::WindowsResource::new()
        .set_icon("assets/icon.ico")
        .set("ProductName", "Sowmill")
        .set("FileDescription", "Sowmill")
        .compile();
    if let Err(error) = compiled {
        println!(
            "cargo::warning=the program gets no icon, as the resource compiler failed: {error}"
        );
    }
}
