//! The table for shortest solutions, which the worker keeps in the browser's storage.
//!
//! Its file crosses between the two in pieces, so the module never holds more than the table itself.

use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use cubewright::solve::{BuildProgress, Limits, Table, TableLoader};
use serde_json::json;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{SOLVER, post_message};

const PIECE: usize = 4 << 20;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = tableFile, js_name = write)]
    fn write_piece(at: u32, piece: &[u8]);
}

/// A position in the worker's `tableFile`.
struct TableFile(u32);

impl Write for TableFile {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        write_piece(self.0, piece);
        self.0 += piece.len() as u32;
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for TableFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let SeekFrom::Start(at) = to else { return Err(io::ErrorKind::Unsupported.into()) };
        self.0 = at as u32;
        Ok(at)
    }
}

fn table() -> Table {
    "optimal-120m".parse().expect("it is a table's name")
}

/// Makes the table's file, and reports each hundredth of the work.
#[wasm_bindgen(js_name = makeTable)]
pub fn make_table() -> Result<(), JsError> {
    let reported = AtomicU32::new(u32::MAX);
    let report = |progress| {
        let percent =
            if let BuildProgress::Done(done) = progress { (100.0 * done) as u32 } else { 0 };
        if reported.swap(percent, Relaxed) != percent {
            post_message(json!({ "building": percent }).to_string());
        }
    };
    let mut file = BufWriter::with_capacity(PIECE, TableFile(0));
    table().make_into(&mut file, &Limits::new(), report)?;
    Ok(file.flush()?)
}

/// The table's file, on its way in.
#[wasm_bindgen]
#[derive(Debug)]
pub struct IncomingTable(TableLoader);

#[wasm_bindgen]
impl IncomingTable {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<IncomingTable, JsError> {
        Ok(IncomingTable(TableLoader::new(table())?))
    }

    pub fn push(&mut self, piece: &[u8]) {
        self.0.push(piece);
    }

    /// Solves with the table from now on, and says whether its file was sound.
    pub fn finish(self) -> bool {
        SOLVER.add_table(self.0).is_ok()
    }
}
