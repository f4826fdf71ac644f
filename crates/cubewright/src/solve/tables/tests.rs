use std::fs;
use std::sync::Barrier;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tempfile::TempDir;

use super::*;
use crate::solve::optimal::Shape;
use crate::solve::{Cancel, Limits, Solver};

/// The least table that the real builder makes.
pub(in crate::solve) const TINY: Table =
    Table { name: "tiny", kind: Kind::Optimal(Shape { flip_bits: 1, base: 1 }) };

fn empty_store() -> (TempDir, TableStore) {
    let folder = TempDir::new().unwrap();
    let store = TableStore::new(folder.path().join("tables"));
    (folder, store)
}

fn build(store: &TableStore) -> Result<bool, TableError> {
    store.build(TINY, &Limits::new(), |_| {})
}

#[test]
fn a_table_is_built_once_and_can_be_removed() {
    let (_folder, store) = empty_store();
    assert_eq!(store.find(TINY).unwrap_err().kind(), "table-missing");
    assert!(build(&store).unwrap());
    assert!(!build(&store).unwrap());
    assert!(Solver::new().with_table(&store, TINY).unwrap().has_optimal_table());
    assert!(store.remove(TINY).unwrap());
    assert!(!store.remove(TINY).unwrap());
    assert_eq!(store.verify(TINY).unwrap_err().kind(), "table-missing");
}

/// Users keep their tables, so a change to the header, the layout or the hashing needs a new version.
#[cfg(target_endian = "little")]
#[test]
fn a_table_file_is_what_version_two_wrote() {
    let (_folder, store) = empty_store();
    build(&store).unwrap();
    let file = fs::read(store.path(TINY)).unwrap();
    assert!(file.starts_with(b"cubewright table\x02\0\0\0tiny\0"));
    assert_eq!(xxhash_rust::xxh3::xxh3_64(&file), 17_070_681_218_805_575_416);
}

#[test]
fn a_damaged_file_is_never_loaded_and_is_built_again() {
    let (_folder, store) = empty_store();
    build(&store).unwrap();
    let sound = fs::read(store.path(TINY)).unwrap();
    let flipped = |at: usize| {
        let mut bytes = sound.clone();
        bytes[at] ^= 1;
        bytes
    };
    let damages = [
        (Vec::new(), "cut short"),
        (sound[..sound.len() - 1].to_vec(), "cut short"),
        ([&sound[..], b"x"].concat(), "too long"),
        (flipped(0), "not a table"),
        (flipped(17), "another version"),
        (flipped(20), "another table"),
        (flipped(50), "checksum"),
        (flipped(sound.len() / 2), "checksum"),
    ];
    for (bytes, reason) in damages {
        fs::write(store.path(TINY), bytes).unwrap();
        let loaded = Solver::new().with_table(&store, TINY).unwrap_err();
        assert!(loaded.to_string().contains(reason), "{loaded}");
        assert_eq!(store.verify(TINY).unwrap_err().to_string(), loaded.to_string());
    }
    assert!(build(&store).unwrap());
    assert!(fs::read(store.path(TINY)).unwrap() == sound);
}

#[test]
fn of_two_builds_at_once_one_waits_and_finds_the_table_built() {
    let (_folder, store) = empty_store();
    let (meeting, has_met, has_waited) =
        (Barrier::new(2), AtomicBool::new(false), AtomicBool::new(false));
    // The first to take the lock goes no further until the other is waiting for it.
    let observer = |progress| {
        let once = if progress == BuildProgress::Waiting { &has_waited } else { &has_met };
        if !once.swap(true, Relaxed) {
            meeting.wait();
        }
    };
    let run = || store.build(TINY, &Limits::new(), observer).unwrap();
    let built =
        std::thread::scope(|scope| [scope.spawn(run), scope.spawn(run)].map(|t| t.join().unwrap()));
    assert_ne!(built[0], built[1]);
    store.verify(TINY).unwrap();
}

/// A folder stands in for a file that cannot be written, and a broken link for one that cannot be had.
#[cfg(unix)]
#[test]
fn a_table_is_built_and_removed_with_a_foreign_lock_file_or_none() {
    for is_readable in [true, false] {
        let (_folder, store) = empty_store();
        let lock = store.file(TINY, "lock");
        fs::create_dir_all(if is_readable { &lock } else { store.folder() }).unwrap();
        if !is_readable {
            std::os::unix::fs::symlink("no/such/file", lock).unwrap();
        }
        assert!(build(&store).unwrap());
        store.verify(TINY).unwrap();
        fs::write(store.file(TINY, "1f.partial"), "left by a killed build").unwrap();
        assert!(store.remove(TINY).unwrap());
        assert_eq!(fs::read_dir(store.folder()).unwrap().count(), 1);
    }
}

#[test]
fn a_cancelled_build_keeps_nothing() {
    let (_folder, store) = empty_store();
    let cancel = Cancel::new();
    let outcome = store.build(TINY, &Limits::new().threads(2).cancel(&cancel), |progress| {
        if matches!(progress, BuildProgress::Done(done) if done > 0.1) {
            cancel.cancel();
        }
    });
    assert_eq!(outcome.unwrap_err().kind(), "cancelled");
    assert!(!store.remove(TINY).unwrap());
}

#[test]
fn what_a_killed_build_left_is_no_table_and_is_replaced() {
    let (_folder, store) = empty_store();
    let partial = store.file(TINY, "partial");
    fs::create_dir(partial.parent().unwrap()).unwrap();
    fs::write(&partial, [0; 100]).unwrap();
    assert_eq!(store.find(TINY).unwrap_err().kind(), "table-missing");
    assert!(build(&store).unwrap());
    assert!(!partial.exists());
}

#[test]
fn a_table_too_large_for_the_machine_is_refused_before_any_work() {
    let (_folder, store) = empty_store();
    let huge = Table { name: "huge", kind: Kind::Optimal(Shape { flip_bits: 16, base: 13 }) };
    let error = store.build(huge, &Limits::new(), |_| unreachable!()).unwrap_err();
    assert_eq!(error.kind(), "no-room");
}

#[test]
fn a_disk_that_fills_up_stops_the_build() {
    let mut disk = vec![0; 1 << 20];
    let mut sink = &mut disk[..];
    let outcome = TINY.write(&BuildContext::new(&mut sink, &Limits::new().threads(2), &|_| {}));
    assert!(matches!(outcome, Err(BuildStop::Io(_))));
}

#[test]
fn the_tables_keep_to_the_sizes_in_their_names() {
    let most: [u64; 9] = [750, 32, 120, 500, 1_000, 2_000, 4_000, 8_000, 16_000];
    for (table, most) in Table::ALL.iter().filter(|table| table.rules().is_none()).zip(most) {
        assert!((most * 900_000..=most * 1_000_000).contains(&table.bytes()), "{table}");
        assert_eq!(table.name().parse(), Ok(*table));
    }
}

#[test]
fn a_table_made_in_memory_is_its_file_and_a_cancelled_load_stops() {
    let folder = tempfile::tempdir().unwrap();
    let (store, limits) = (TableStore::new(folder.path()), Limits::new().threads(2));
    store.build(TINY, &limits, drop).unwrap();
    let mut file = TINY.make(&limits, drop).unwrap();
    assert!(file == fs::read(store.path(TINY)).unwrap());
    assert!(Solver::new().with_loaded(TINY.read(&file).unwrap()).has_optimal_table());
    file[100] ^= 1;
    assert_eq!(TINY.read(&file).err().map(|error| error.kind()), Some("table-damaged"));

    let cancel = Cancel::new();
    cancel.cancel();
    assert!(matches!(store.load(TINY, &cancel), Err(TableError::Cancelled)));
}

#[test]
fn a_file_that_comes_in_pieces_is_checked_like_any_other() {
    let file = TINY.make(&Limits::new(), drop).unwrap();
    let load = |file: &[u8], piece| {
        let mut loader = super::TableLoader::new(TINY).unwrap();
        file.chunks(piece).for_each(|piece| loader.push(piece));
        loader
    };
    for piece in [37, 1 << 16, usize::MAX] {
        let loader = load(&file, piece);
        let parts: Vec<&[u8]> = loader.parts.iter().map(|part| &part[..]).collect();
        assert!(parts.concat() == file[super::HEADER..]);
        assert!(loader.finish().is_ok());
    }
    let (longer, mut changed) = ([&file[..], &[0]].concat(), file.clone());
    changed[1000] ^= 1;
    for damaged in [&file[..10], &file[..file.len() - 1], &longer, &changed] {
        assert_eq!(load(damaged, 4096).finish().err().unwrap().kind(), "table-damaged");
    }
}
