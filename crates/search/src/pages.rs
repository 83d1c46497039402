//! Memory for a table that is read at random.

/// `count` default items, or `None` if the system cannot give them.
pub(crate) fn table_of<T: Default>(count: usize) -> Option<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).ok()?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(items.spare_capacity_mut());
    items.resize_with(count, T::default);
    Some(items)
}

/// With small pages, finding an entry's page takes longer than fetching the entry.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "no safe call gives advice on memory from the allocator")]
fn ask_for_huge_pages<T>(room: &mut [T]) {
    const HUGE_PAGE_BYTES: usize = 2 << 20;
    let start = room.as_mut_ptr().cast::<std::ffi::c_void>();
    let skipped = start.addr().wrapping_neg() % HUGE_PAGE_BYTES;
    let bytes = size_of_val(room).saturating_sub(skipped) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES;
    // SAFETY: the range is empty or within `room`, and this advice changes no contents. A refusal only costs speed.
    let _ = unsafe { rustix::mm::madvise(start.wrapping_byte_add(skipped), bytes, rustix::mm::Advice::LinuxHugepage) };
}
