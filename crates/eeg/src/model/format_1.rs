//! Models of format 1, which are always of a Muse, and keep a place for a channel that they drop.

use serde::Deserialize;

use super::{Discriminant, Model, Rule, WaveRule};
use crate::filters::BANDS;
use crate::montage::Montage;
use crate::tangent::Tangent;

const CHANNELS: usize = 4;

#[derive(Deserialize)]
struct OldModel {
    accuracy: f64,
    rule: OldRule,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldRule {
    Waves { discriminants: Vec<OldDiscriminant>, most_muscle: [f64; CHANNELS] },
    Threshold(f32),
}

#[derive(Deserialize)]
struct OldDiscriminant {
    tangent: OldTangent,
    weights: Vec<f64>,
    bias: f64,
    accuracy: f64,
}

#[derive(Deserialize)]
struct OldTangent {
    dropped: Option<usize>,
    whiteners: [[[f64; CHANNELS]; CHANNELS]; BANDS.len()],
}

pub fn read(document: serde_json::Value) -> Option<Model> {
    let OldModel { accuracy, rule } = serde_json::from_value(document).ok()?;
    let rule = match rule {
        OldRule::Threshold(threshold) => Rule::Threshold(threshold),
        OldRule::Waves { discriminants, most_muscle } => {
            let discriminants: Vec<_> = discriminants.iter().map(convert).collect::<Option<_>>()?;
            // Format 1 has no levels of rest, and those of both states together are the nearest to them.
            let rest_levels = discriminants.first()?.tangent.mean_levels();
            let (montage, most_muscle) = (Montage::muse(), most_muscle.into());
            Rule::Waves(WaveRule { montage, discriminants, most_muscle, rest_levels, gains: Vec::new() })
        }
    };
    Some(Model::new(accuracy, rule))
}

fn convert(old: &OldDiscriminant) -> Option<Discriminant> {
    let channels: Vec<_> = (0..CHANNELS).filter(|&channel| Some(channel) != old.tangent.dropped).collect();
    let whiteners = old.tangent.whiteners.map(|whole| {
        channels.iter().flat_map(|&column| channels.iter().map(move |&row| whole[column][row])).collect()
    });
    let triangle = (0..CHANNELS).flat_map(|row| (row..CHANNELS).map(move |column| [row, column]));
    let entries: Vec<_> = BANDS.iter().flat_map(|_| triangle.clone()).collect();
    let kept =
        entries.iter().zip(&old.weights).filter(|(entry, _)| entry.iter().all(|one| channels.contains(one)));
    let weights = kept.map(|(_, &weight)| weight).collect();
    let tangent = Tangent { channels, whiteners };
    (entries.len() == old.weights.len()).then_some(Discriminant {
        tangent,
        weights,
        bias: old.bias,
        accuracy: old.accuracy,
    })
}
