//! What the machine has for tables: a usual folder, memory and disk space.
//!
//! WebAssembly has no files and cannot ask what is free, so there every answer is `None`.

#[cfg(not(target_family = "wasm"))]
pub(super) use self::native::*;
#[cfg(target_family = "wasm")]
pub(super) use self::wasm::*;

/// The most that a table can take.
pub(super) fn free_memory() -> Option<u64> {
    unused_memory().into_iter().chain(unused_address_space()).min()
}

/// Whether vectors can grow by so much. They may use address space that the allocator has already
/// set aside, so the allocator itself is asked.
pub(super) fn has_memory(bytes: u64) -> bool {
    let mut trial = Vec::<u8>::new();
    let is_granted = usize::try_from(bytes).is_ok_and(|bytes| trial.try_reserve(bytes).is_ok());
    drop(std::hint::black_box(trial));
    is_granted && unused_memory().is_none_or(|unused| unused >= bytes)
}

#[cfg(not(target_family = "wasm"))]
mod native {
    use std::fs;
    use std::path::{Path, PathBuf};

    pub(crate) fn cache_folder() -> Option<PathBuf> {
        Some(directories::ProjectDirs::from("", "", "cubewright")?.cache_dir().to_owned())
    }

    pub(crate) fn free_disk_space(folder: &Path) -> Option<u64> {
        let existing = folder.ancestors().find(|folder| folder.exists());
        fs4::available_space(existing.unwrap_or(Path::new("."))).ok()
    }

    pub(crate) fn unused_memory() -> Option<u64> {
        let mut system = sysinfo::System::new().ok()?;
        system.refresh_memory();
        let memberships = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
        let available = Some(system.available_memory()).filter(|&bytes| bytes > 0);
        available.into_iter().chain(left_in_groups(&memberships, Path::new("/sys/fs/cgroup"))).min()
    }

    /// The number that follows a name at the start of some line.
    fn field(text: &str, name: &str) -> Option<u64> {
        text.lines()
            .find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
    }

    /// What `ulimit -v` leaves.
    pub(crate) fn unused_address_space() -> Option<u64> {
        let read = |file, name| field(&fs::read_to_string(file).ok()?, name);
        let limit = read("/proc/self/limits", "Max address space")?;
        Some(limit.saturating_sub(read("/proc/self/status", "VmSize:")? << 10))
    }

    /// The least that is left in the process's cgroup or any above it, where a job's other tasks count
    /// too. Their file cache does not, since it would be given up. `sysinfo` has neither figure.
    fn left_in_groups(memberships: &str, root: &Path) -> Option<u64> {
        let left = |line: &str| {
            let (controllers, path) = line.split_once(':')?.1.split_once(":/")?;
            let (root, limit, used) = match controllers {
                "" => (root.to_owned(), "memory.max", "anon "),
                "memory" => (root.join("memory"), "memory.limit_in_bytes", "total_rss "),
                _ => return None,
            };
            let left_in = |group: &Path| {
                let read = |name| fs::read_to_string(root.join(group).join(name)).ok();
                Some(field(&read(limit)?, "")?.saturating_sub(field(&read("memory.stat")?, used)?))
            };
            Path::new(path).ancestors().filter_map(left_in).min()
        };
        memberships.lines().filter_map(left).min()
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn the_other_tasks_of_a_job_leave_less_memory_and_its_file_cache_does_not() {
            let root = tempfile::tempdir().unwrap();
            for (group, limit, anon) in [("job", "1000", 700), ("job/own", "max", 50)] {
                let folder = root.path().join(group);
                fs::create_dir(&folder).unwrap();
                fs::write(folder.join("memory.max"), limit).unwrap();
                fs::write(folder.join("memory.stat"), format!("file 250\nanon {anon}\n")).unwrap();
            }
            assert_eq!(left_in_groups("3:cpu:/\n0::/job/own\n", root.path()), Some(300));
            assert_eq!(left_in_groups("0::/other\n", root.path()), None);
        }
    }
}

#[cfg(target_family = "wasm")]
mod wasm {
    use std::path::{Path, PathBuf};

    pub(crate) fn cache_folder() -> Option<PathBuf> {
        None
    }

    pub(crate) fn free_disk_space(_folder: &Path) -> Option<u64> {
        None
    }

    pub(crate) fn unused_memory() -> Option<u64> {
        None
    }

    pub(crate) fn unused_address_space() -> Option<u64> {
        None
    }
}
