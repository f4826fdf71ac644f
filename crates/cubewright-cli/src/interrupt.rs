//! Ctrl-C: the first asks the work to wind up, and the second ends the process.

use std::sync::OnceLock;

use cubewright::solve::Cancel;

use crate::output::Status;

/// The switch that Ctrl-C throws. Until this is first called, Ctrl-C ends the process at once.
pub fn switch() -> &'static Cancel {
    static SWITCH: OnceLock<Cancel> = OnceLock::new();
    SWITCH.get_or_init(|| {
        let switch = Cancel::new();
        let thrown = switch.clone();
        // Where no handler can be set, Ctrl-C keeps its usual meaning.
        let _ = ctrlc::set_handler(move || {
            if thrown.is_cancelled() {
                std::process::exit(Status::Interrupted as i32);
            }
            thrown.cancel();
        });
        switch
    })
}
