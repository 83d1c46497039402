#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| -> libfuzzer_sys::Corpus { qiyuan_fuzz::records::read("xqf", bytes) });
