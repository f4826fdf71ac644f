//! Any bytes, as one cube and as a whole file, give legal cubes or errors, and every repair is legal.
//! A file's records come in order, do not depend on how its bytes arrive, and leave room for a sound
//! cube or step after them.

#![no_main]

use cubewright::import::{Context, FileError, Record, Splitter, decode};
use cubewright::read::{ReadError, Reader, Reading};

/// Reading every record of a long file would take most of the run and find nothing new.
const MOST_READ: usize = 8;

const LAST_CUBE: &str = "R U2 F' D";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    check(Reader::new().read(&text));

    // An old encoding is told from the first chunk that shows it, so here it is named.
    let encoding = str::from_utf8(bytes).is_err().then_some("windows-1252");
    let records = split(bytes.chunks(bytes.len().max(1)), encoding);
    assert_eq!(
        records,
        split(bytes.chunks(1 + bytes.len() % 7), encoding),
        "chunks change nothing"
    );
    let lines = records.iter().filter_map(|(record, _)| match record {
        Record::Text(line, _) | Record::Refused(line, _) => Some(*line),
        _ => None,
    });
    let is_binary = matches!(records.last(), Some((Record::Refused(_, FileError::Binary), _)));
    assert!(is_binary || lines.is_sorted(), "records come in order: {records:?}");
    for (record, context) in records.iter().take(MOST_READ) {
        if let Record::Text(_, part) = record {
            check(context.read(&Reader::new(), part));
        }
    }

    match bytes.len() % 4 {
        0 => split_with_pauses(bytes),
        1 => {
            let faults = Reader::new().read_partial(&text).map(|partial| partial.faults());
            assert!(faults.iter().flatten().all(|fault| !fault.message().is_empty()));
        }
        // A header or a bracket gives a meaning to all that follows it.
        _ if is_binary || text.contains(['[', '{', ',', ';', '|', '\t', '\u{feff}']) => {}
        _ => {
            let last =
                split([text.as_bytes(), b"\n", LAST_CUBE.as_bytes()].into_iter(), None).pop();
            assert!(
                matches!(
                    &last,
                    Some((Record::Refused(_, FileError::OneOrMany(_) | FileError::Binary), _))
                ) || matches!(&last, Some((Record::Text(_, text), _)) if text.ends_with(LAST_CUBE)),
                "{last:?}"
            );
        }
    }
});

fn split<'a>(
    chunks: impl Iterator<Item = &'a [u8]>,
    encoding: Option<&str>,
) -> Vec<(Record, Context)> {
    let named = encoding.and_then(|name| Splitter::new().with_encoding(name));
    let mut splitter = named.unwrap_or_default();
    chunks.for_each(|chunk| splitter.feed(chunk));
    splitter.finish();
    std::iter::from_fn(|| splitter.next_with_context()).collect()
}

/// A pause leaves nothing that another would release, or a reader of a quiet pipe would spin.
fn split_with_pauses(bytes: &[u8]) {
    let mut splitter = Splitter::new();
    for chunk in bytes.chunks(61) {
        splitter.feed(chunk);
        assert!((0..=chunk.len()).any(|_| {
            splitter.pause();
            splitter.patience().is_none()
        }));
    }
    splitter.finish();
}

fn check(outcome: Result<Reading, ReadError>) {
    match outcome {
        Ok(reading) => assert_eq!(reading.stickers().validate(), Ok(())),
        Err(ReadError::Illegal(diagnosis)) => {
            assert!(!diagnosis.faults().is_empty());
            for repair in diagnosis.repairs() {
                assert_eq!(repair.reading().stickers().validate(), Ok(()));
            }
        }
        Err(ReadError::Ambiguous(ambiguity)) => assert!(ambiguity.choices().len() > 1),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}
