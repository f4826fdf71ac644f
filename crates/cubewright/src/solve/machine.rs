//! What the machine has for tables: a usual folder, memory and disk space.
//!
//! WebAssembly has no files and cannot ask what is free, so there every answer is `None`.

#[cfg(not(target_family = "wasm"))]
pub(super) use self::native::*;
#[cfg(target_family = "wasm")]
pub(super) use self::wasm::*;

#[cfg(not(target_family = "wasm"))]
mod native {
    use std::path::{Path, PathBuf};

    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate};

    pub(crate) fn cache_folder() -> Option<PathBuf> {
        Some(directories::ProjectDirs::from("", "", "cubewright")?.cache_dir().to_owned())
    }

    pub(crate) fn free_disk_space(folder: &Path) -> Option<u64> {
        let existing = folder.ancestors().find(|folder| folder.exists());
        fs4::available_space(existing.unwrap_or(Path::new("."))).ok()
    }

    pub(crate) fn free_memory() -> Option<u64> {
        let mut system = sysinfo::System::new().ok()?;
        system.refresh_memory();
        // A container limits the root cgroup, and Slurm or systemd the process's own.
        let own = sysinfo::get_current_pid().ok().and_then(|pid| {
            let (only, nothing) = (ProcessesToUpdate::Some(&[pid]), ProcessRefreshKind::nothing());
            system.refresh_processes_specifics(only, false, nothing);
            system.process(pid)?.cgroup_limits()
        });
        // A cgroup's own count of free memory leaves out the file cache, which it would give up.
        let groups = own.into_iter().chain(system.cgroup_limits());
        let allowed = groups.map(|limits| limits.total_memory.saturating_sub(limits.rss)).min();
        Some(system.available_memory().min(allowed.unwrap_or(u64::MAX))).filter(|&free| free > 0)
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

    pub(crate) fn free_memory() -> Option<u64> {
        None
    }
}
