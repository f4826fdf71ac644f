//! `cubewright web`: serves the 3D app, and opens it in a browser.

use std::io::{self, ErrorKind};

use cubewright_web::Server;
use serde_json::json;

use crate::output::{self, Answer, Failure, Format, Status};
use crate::{settings, store};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Serve on this port, or on any free one for 0
    #[arg(long, value_name = "N", default_value_t = Server::DEFAULT_PORT)]
    port: u16,

    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: Args, format: Format) -> Result<Status, Failure> {
    if let Some(reason) = cubewright_web::missing_page() {
        let advice = "Install Node.js (^20.19, or 22.12 or later), which has npm. Then run \
                      `cargo clean --release -p cubewright-web`, and build cubewright again.";
        let message = format!("this build has no web app, because {reason}");
        return Err(Failure::new("no-page", message).with_details(advice));
    }
    let server = Server::bind(args.port)
        .map_err(|error| cannot_listen(args.port, &error))?
        .folder(settings::folder())
        .scheme(settings::load()?.scheme)
        .solver(store::solver().clone());

    let url = server.url();
    let plain = || format!("Cubewright is at {url} (Ctrl-C stops it)");
    Answer::new(format, &json!({ "url": url }), plain).print()?;
    if !args.no_open && open::that_detached(&url).is_err() {
        output::note("no browser could be started; open that address in one");
    }
    server.run().map_err(|error| Failure::io("serve the app", &error))?;
    Ok(Status::Success)
}

fn cannot_listen(port: u16, error: &io::Error) -> Failure {
    if error.kind() != ErrorKind::AddrInUse {
        return Failure::io(format_args!("listen on port {port}"), error);
    }
    Failure::new("port-in-use", format_args!("port {port} is in use")).with_details(format_args!(
        "If Cubewright is running already, it is at http://127.0.0.1:{port}/.\n\
         Otherwise choose another port with --port."
    ))
}
