//! A network's weights in integers, and their file. `docs/training.md` describes its bytes.

use std::sync::Arc;

use qiyuan_game::Message;
use qiyuan_game::typing::quoted;

use crate::kernels::{BLOCK, Block, dequantise, quantise};
use crate::points::{PointLayer, PointParameters};
use crate::sealed::{Seal, Unread, damaged, write_text};
use crate::{Layout, WORDS};

/// The largest file that is read.
pub const MAX_NETWORK_BYTES: u64 = 1 << 28;
/// The most hidden units that each side may have.
pub const MAX_WIDTH: usize = 2048;
/// The first bytes of a network.
pub const NETWORK_SIGNATURE: &[u8; 8] = b"QIYUANNN";
const SEAL: Seal = Seal { signature: NETWORK_SIGNATURE, versions: 1..=2, command: "train" };
/// The version of a network that has a point layer.
const WITH_POINTS: u8 = 2;

/// The weights of a network for some [`Layout`], as real numbers.
pub struct Parameters {
    /// How many hidden units each side has: a multiple of [`BLOCK`].
    pub width: usize,
    /// The feature transformer: a row of weights for each feature, and lastly a row of biases.
    pub rows: Vec<f32>,
    /// For each output, its weights for the mover's units and then for the other side's.
    pub outputs: Vec<f32>,
    /// Each output's bias.
    pub biases: Vec<f32>,
    /// The point layer, if there is one.
    pub points: Option<PointParameters>,
}

/// A network that is ready to play. Its weights are laid out as [`Parameters`] are.
pub struct Network {
    pub(crate) layout: Arc<Layout>,
    /// The width, in blocks.
    pub(crate) blocks: usize,
    pub(crate) rows: Vec<Block>,
    pub(crate) outputs: Vec<Block>,
    pub(crate) biases: Vec<i16>,
    pub(crate) points: Option<Arc<PointLayer>>,
}

impl Network {
    /// Quantises `parameters`.
    pub fn quantised(layout: Arc<Layout>, parameters: &Parameters) -> Network {
        let blocks = |weights: &[f32]| weights.as_chunks().0.iter().map(|each| Block(each.map(quantise))).collect();
        let (rows, outputs) = (blocks(&parameters.rows), blocks(&parameters.outputs));
        let biases = parameters.biases.iter().copied().map(quantise).collect();
        let points = parameters.points.as_ref().map(|points| Arc::new(PointLayer::quantised(points)));
        Network { layout, blocks: parameters.width / BLOCK, rows, outputs, biases, points }
    }

    /// Its weights, as the real numbers that they stand for.
    pub fn parameters(&self) -> Parameters {
        let numbers = |blocks: &[Block]| blocks.iter().flat_map(|block| block.0).map(dequantise).collect();
        let (rows, outputs) = (numbers(&self.rows), numbers(&self.outputs));
        let (biases, points) =
            (self.biases.iter().copied().map(dequantise).collect(), self.points.as_deref().map(PointLayer::parameters));
        Parameters { width: self.blocks * BLOCK, rows, outputs, biases, points }
    }

    /// A network that knows nothing: every output is 0.
    pub fn blank(layout: Arc<Layout>) -> Network {
        let (rows, outputs) = (layout.shape.rows() + 1, layout.shape.outputs());
        let (rows, biases, outputs) = (vec![Block::ZERO; rows], vec![0; outputs], vec![Block::ZERO; 2 * outputs]);
        Network { layout, blocks: 1, rows, outputs, biases, points: None }
    }

    /// What its features mean.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Checks that it is for the game of `layout`.
    ///
    /// # Errors
    /// It is for another.
    pub fn check(&self, layout: &Layout) -> Result<(), Message> {
        check_game(&self.layout.game, layout)
    }

    /// A checksum that tells it from other networks.
    pub fn fingerprint(&self) -> u32 {
        self.write().last_chunk().map_or(0, |&checksum| u32::from_le_bytes(checksum))
    }

    /// The file's bytes.
    pub fn write(&self) -> Vec<u8> {
        SEAL.write(if self.points.is_some() { WITH_POINTS } else { 1 }, |bytes| {
            write_text(bytes, &self.layout.game);
            write_text(bytes, self.layout.features);
            for size in [self.layout.shape.rows(), self.blocks * BLOCK, self.biases.len()] {
                bytes.extend((size as u32).to_le_bytes());
            }
            let weights = self.rows.iter().chain(&self.outputs).flat_map(|block| &block.0).chain(&self.biases);
            bytes.extend(weights.flat_map(|weight| weight.to_le_bytes()));
            self.points.iter().for_each(|points| points.write(bytes));
        })
    }

    /// Reads a file's bytes. `layout_of` gives the layout of the game that the file names.
    ///
    /// # Errors
    /// A file of another kind, version, game or shape, or one that is cut or changed.
    pub fn read(
        bytes: &[u8],
        layout_of: impl FnOnce(&str) -> Result<Arc<Layout>, Message>,
    ) -> Result<Network, Message> {
        let (version, mut unread) = SEAL.open(bytes)?;
        let (game, features) = unread.text().zip(unread.text()).ok_or_else(damaged)?;
        let layout = layout_of(game)?;
        check_game(game, &layout)?;
        if features != layout.features {
            return Err(WORDS.say("network-features").with("found", quoted(features)).with("wanted", layout.features));
        }
        let mut size = || unread.bytes().map(|bytes| u32::from_le_bytes(bytes) as usize).ok_or_else(damaged);
        let (rows, width, outputs) = (size()?, size()?, size()?);
        let is_fit = (BLOCK..=MAX_WIDTH).contains(&width) && width % BLOCK == 0;
        if !is_fit || (rows, outputs) != (layout.shape.rows(), layout.shape.outputs()) {
            return Err(WORDS.say("network-shape"));
        }
        read_weights(&mut unread, layout, width / BLOCK, version == WITH_POINTS)
            .filter(|_| unread.is_empty())
            .ok_or_else(damaged)
    }
}

fn check_game(game: &str, layout: &Layout) -> Result<(), Message> {
    let refusal = || WORDS.say("network-of-another-game").with("found", quoted(game)).with("wanted", &layout.game[..]);
    if game == layout.game { Ok(()) } else { Err(refusal()) }
}

fn read_weights(unread: &mut Unread<'_>, layout: Arc<Layout>, blocks: usize, has_points: bool) -> Option<Network> {
    let mut rows = |count: usize| (0..count * blocks).map(|_| unread.weights().map(Block)).collect::<Option<_>>();
    let (rows, outputs) = (rows(layout.shape.rows() + 1)?, rows(2 * layout.shape.outputs())?);
    let biases = (0..layout.shape.outputs()).map(|_| unread.bytes().map(i16::from_le_bytes)).collect::<Option<_>>()?;
    let points = if has_points { Some(Arc::new(PointLayer::read(unread, layout.patterns)?)) } else { None };
    Some(Network { layout, blocks, rows, outputs, biases, points })
}
