//! The table for shortest solutions, which the worker keeps in the browser's storage.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use cubewright::solve::{BuildProgress, Limits, Table};
use serde_json::json;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{SOLVER, post_message};

fn table() -> Table {
    "optimal-120m".parse().expect("it is a table's name")
}

/// Makes the table's file, and reports each hundredth of the work.
#[wasm_bindgen(js_name = makeTable)]
pub fn make_table() -> Result<Vec<u8>, JsError> {
    let reported = AtomicU32::new(u32::MAX);
    let report = |progress| {
        let percent =
            if let BuildProgress::Done(done) = progress { (100.0 * done) as u32 } else { 0 };
        if reported.swap(percent, Relaxed) != percent {
            post_message(json!({ "building": percent }).to_string());
        }
    };
    Ok(table().make(&Limits::new(), report)?)
}

/// Solves with the table from now on, and says whether its file was sound.
#[wasm_bindgen(js_name = useTable)]
pub fn use_table(file: &[u8]) -> bool {
    SOLVER.add_table(table(), file).is_ok()
}
