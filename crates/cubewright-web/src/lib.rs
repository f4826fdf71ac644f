//! Cubewright's 3D app, and the local server behind it.
//!
//! The server hands out the page, which is embedded in the crate, answers the page's questions by
//! handing them to the engine, and keeps the page's data in a folder. It listens on the loopback
//! address only.
//!
//! ```no_run
//! use cubewright_web::Server;
//!
//! let server = Server::bind(Server::DEFAULT_PORT)?;
//! println!("{}", server.url());
//! server.run()?;
//! # Ok::<(), std::io::Error>(())
//! ```

#![deny(clippy::print_stdout, clippy::print_stderr)]

mod api;
mod connections;
mod guard;
mod page;
mod records;
mod refusal;
#[cfg(test)]
mod tests;
mod workers;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::{fmt, io};

use axum::{Router, middleware};
use cubewright::scheme::Scheme;
use cubewright::solve::AnySolver;

use crate::api::Context;
pub use crate::page::missing_page;

/// A server that has its port, and is ready to run.
#[must_use]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    context: Context,
    folder: Option<PathBuf>,
}

impl Server {
    /// The usual port.
    pub const DEFAULT_PORT: u16 = 4326;

    /// Listens on this port of the loopback address, or on any free one for 0.
    pub fn bind(port: u16) -> io::Result<Server> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        Ok(Server {
            address: listener.local_addr()?,
            listener,
            context: Context::default(),
            folder: None,
        })
    }

    /// Starts the page in these colors, until the user chooses others there.
    pub fn scheme(mut self, scheme: Scheme) -> Server {
        self.context.engine = self.context.engine.scheme(scheme);
        self
    }

    /// Keeps the user's cubes, settings and times in this folder. Without one, the browser keeps them.
    pub fn folder(self, folder: Option<PathBuf>) -> Server {
        Server { folder, ..self }
    }

    /// Solves with this solver, and so with the tables in its store.
    pub fn solver(mut self, solver: AnySolver) -> Server {
        self.context.engine = self.context.engine.solver(solver);
        self
    }

    /// The address of the page.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Serves until the process ends.
    ///
    /// # Panics
    ///
    /// If it is called from a Tokio task, since it runs a runtime of its own. Give it a thread.
    pub fn run(self) -> io::Result<()> {
        let router = Router::new()
            .nest("/api", api::routes())
            .fallback(page::serve)
            .with_state(Arc::new(self.context))
            .merge(self.folder.map_or_else(Router::new, records::routes));
        let router = connections::with_time_limits(router).layer(middleware::from_fn(guard::guard));
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            connections::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await
        })
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("address", &self.address).finish_non_exhaustive()
    }
}
