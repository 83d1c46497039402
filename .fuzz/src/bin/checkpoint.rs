#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| qiyuan_fuzz::files::checkpoint(bytes));
