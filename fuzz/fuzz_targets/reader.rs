//! Any bytes, as one cube and as a file, give legal cubes or errors, and every repair is legal.

#![no_main]

use cubewright::read::{ReadError, Reader, Record, Splitter, decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    read(&text);
    if let Ok(partial) = Reader::new().read_partial(&text) {
        assert!(partial.faults().iter().all(|fault| !fault.message().is_empty()));
    }

    let mut splitter = Splitter::new();
    bytes.chunks(61).for_each(|chunk| splitter.feed(chunk));
    splitter.finish();
    let mut last_line = 0;
    while let Some(record) = splitter.next_record() {
        if let Record::Text(line, part) = record {
            assert!(line >= last_line, "records come in order");
            last_line = line;
            if part != text {
                read(&part);
            }
        }
    }
});

fn read(text: &str) {
    match Reader::new().read(text) {
        Ok(reading) => assert_eq!(reading.stickers().validate(), Ok(())),
        Err(ReadError::Illegal(diagnosis)) => {
            assert!(!diagnosis.faults().is_empty());
            for repair in diagnosis.repairs() {
                assert_eq!(repair.reading().stickers().validate(), Ok(()));
            }
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}
