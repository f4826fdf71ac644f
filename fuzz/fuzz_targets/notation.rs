//! Any text is either refused at a place within it, or gives moves that print and parse back.

#![no_main]

use cubewright::cube::Size;
use cubewright::notation::parse;

/// Printing the longest sequences would take most of the run and find nothing new.
const LONGEST_PRINTED: usize = 1_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let size = Size::new(2 + bytes.len() % 6).unwrap();
    match parse(&text, size) {
        Ok(moves) if moves.len() > LONGEST_PRINTED => {}
        Ok(moves) => {
            assert!(moves.iter().all(|step| step.span(size).is_some()));
            assert_eq!(parse(&moves.to_string(), size), Ok(moves));
        }
        Err(error) => assert!(text.get(error.span()).is_some(), "{error}"),
    }
});
