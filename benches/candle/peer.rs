//! `peer QIYUAN SHARD` times `qiyuan train` on a file of xiangqi self-play, and then candle on a network of the
//! same shape, each on one thread. Candle's speed does not depend on which features are set, so it gets made-up ones.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::process::Command;
use std::time::{Duration, Instant};

use candle_core::{Device, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW, loss, ops};

const FEATURES: usize = 2 * 18 * 90;
const WIDTH: usize = 128;
/// About as many as a middlegame has.
const ACTIVE: usize = 64;
const BATCH: usize = 1024;
const TRIAL: Duration = Duration::from_secs(5);

type Failure = Box<dyn Error>;

fn main() -> Result<(), Failure> {
    let [_, qiyuan, shard] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: candle-peer QIYUAN SHARD".into());
    };
    if candle_core::utils::get_num_threads() != 1 {
        return Err("set RAYON_NUM_THREADS=1".into());
    }
    println!("qiyuan:                  {:>8} positions a second", own_speed(qiyuan, shard)?);

    let state = RandomState::new();
    let picks: Vec<u32> = (0..2 * BATCH * ACTIVE).map(|at| (state.hash_one(at) % FEATURES as u64) as u32).collect();
    let indices = Tensor::new(&picks[..], &Device::Cpu)?;
    let by_lookup = speed(|rows| rows.index_select(&indices, 0)?.reshape((2 * BATCH, ACTIVE, WIDTH))?.sum(1))?;
    println!("candle, by index_select: {by_lookup:>8.0}");

    let mut dense = vec![0f32; 2 * BATCH * FEATURES];
    picks.iter().enumerate().for_each(|(at, &feature)| dense[at / ACTIVE * FEATURES + feature as usize] = 1.0);
    let dense = Tensor::from_vec(dense, (2 * BATCH, FEATURES), &Device::Cpu)?;
    println!("candle, by matmul:       {:>8.0}", speed(|rows| dense.matmul(rows))?);
    Ok(())
}

fn own_speed(qiyuan: &str, shard: &str) -> Result<u64, Failure> {
    let output = std::env::temp_dir().join("candle-peer.net");
    let trained = Command::new(qiyuan).args(["train", "xiangqi", shard, "--json", "-o"]).arg(output).output()?;
    let report: serde_json::Value = serde_json::from_slice(&trained.stdout).unwrap_or_default();
    report["positions_per_second"].as_u64().ok_or_else(|| String::from_utf8_lossy(&trained.stderr).into())
}

/// Positions a second, where `sums` gives both sides' hidden sums from the rows of weights.
fn speed(sums: impl Fn(&Tensor) -> candle_core::Result<Tensor>) -> candle_core::Result<f64> {
    let rows = Var::rand(-0.01f32, 0.02, (FEATURES, WIDTH), &Device::Cpu)?;
    let outputs = Var::rand(-0.01f32, 0.01, (2 * WIDTH, 1), &Device::Cpu)?;
    let targets = Tensor::rand(0f32, 1.0, (BATCH, 1), &Device::Cpu)?;
    let mut adam = AdamW::new(vec![rows.clone(), outputs.clone()], ParamsAdamW::default())?;
    let (began, mut positions) = (Instant::now(), 0);
    while began.elapsed() < TRIAL {
        let units = sums(&rows)?.reshape((BATCH, 2 * WIDTH))?.clamp(0f32, 1f32)?.sqr()?;
        adam.backward_step(&loss::mse(&ops::sigmoid(&units.matmul(&outputs)?)?, &targets)?)?;
        positions += BATCH;
    }
    Ok(positions as f64 / began.elapsed().as_secs_f64())
}
