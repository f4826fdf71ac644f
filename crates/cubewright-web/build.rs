//! Finds the page for `page.rs` to embed. In a checkout it is built from `ui/` with npm, in a copy under `OUT_DIR`; a
//! packaged crate has it ready in `page/`. If it cannot be had, the crate still builds, and keeps the
//! reason to tell the user.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const SKIP: &str = "CUBEWRIGHT_SKIP_UI";
const LOCKFILE: &str = "package-lock.json";
const SOURCES: [&str; 7] =
    ["index.html", "package.json", LOCKFILE, "public", "src", "tsconfig.json", "vite.config.ts"];

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let page = find_page(&out).unwrap_or_else(|reason| {
        println!("cargo::rustc-env=CUBEWRIGHT_NO_PAGE={reason}");
        out.join("empty")
    });
    println!("cargo::rustc-env=CUBEWRIGHT_PAGE={}", page.display());
    fs::create_dir_all(page)
}

fn find_page(out: &Path) -> Result<PathBuf, String> {
    println!("cargo::rerun-if-env-changed={SKIP}");
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets this"));
    let (ui, packaged) = (root.join("ui"), root.join("page"));
    if !ui.exists() {
        let reason = || "the crate was packaged without package.sh".to_owned();
        return packaged.exists().then_some(packaged).ok_or_else(reason);
    }
    if env::var_os(SKIP).is_some() {
        return Err(format!("{SKIP} was set"));
    }
    for source in SOURCES {
        println!("cargo::rerun-if-changed=ui/{source}");
    }
    build(&ui, &out.join("ui")).inspect_err(|reason| {
        println!("cargo::warning=`cubewright web` will not work: {reason}");
        // To try again on every build would compile this crate and the command every time.
        println!("cargo::warning=to try again: `cargo clean -p cubewright-web`, with this profile");
        println!("cargo::rerun-if-env-changed=PATH");
    })
}

fn build(ui: &Path, copy: &Path) -> Result<PathBuf, String> {
    let failed = |error: io::Error| format!("the page's sources could not be copied ({error})");
    for source in SOURCES {
        mirror(&ui.join(source), &copy.join(source)).map_err(failed)?;
    }
    let installed = copy.join("node_modules").join(LOCKFILE);
    if fs::read(&installed).ok() != fs::read(copy.join(LOCKFILE)).ok() {
        let is_offline = env::var_os("CARGO_NET_OFFLINE").is_some_and(|it| it == "true");
        let network = if is_offline { "--offline" } else { "--prefer-offline" };
        let flags =
            "--omit=dev --ignore-scripts --no-audit --no-fund --fetch-retry-maxtimeout=10000";
        npm(copy, &Vec::from_iter(["ci", network].into_iter().chain(flags.split(' '))))?;
        fs::copy(copy.join(LOCKFILE), installed).map_err(failed)?;
    }
    npm(copy, &["run", "build"])?;
    Ok(copy.join("dist"))
}

fn npm(folder: &Path, args: &[&str]) -> Result<(), String> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let output =
        Command::new(program).args(args).arg("--no-update-notifier").current_dir(folder).output();
    let output = output.map_err(|_| "npm, which comes with Node.js, was not found")?;
    if output.status.success() {
        return Ok(());
    }
    for line in String::from_utf8_lossy(&output.stderr).lines() {
        println!("cargo::warning={line}");
    }
    Err(format!("`npm {}` failed", args[..2].join(" ")))
}

/// Makes `to` a copy of a file or folder, with nothing left over from an earlier copy.
fn mirror(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() {
        fs::create_dir_all(to.parent().expect("the copy is inside OUT_DIR"))?;
        return fs::copy(from, to).map(drop);
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        mirror(&from.join(&name), &to.join(&name))
    })
}
