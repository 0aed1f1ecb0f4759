//! Forts among cells that are all equally likely: the hypergeometric distribution.

/// Returns the chance that `drawn` of `cells` cells hold at least `wanted` of the `forts` that lie among them.
pub(crate) fn at_least(wanted: usize, drawn: usize, forts: usize, cells: usize) -> f64 {
    let fewest = fewest(drawn, forts, cells);
    let most = drawn.min(forts);
    if wanted <= fewest {
        return 1.0;
    }
    if wanted > most {
        return 0.0;
    }
    // Each term follows from the one before. They are kept as logarithms, since they can span 3,000 powers of ten.
    let mut logs = vec![0.0];
    for hits in fewest..most {
        let ratio = ((forts - hits) * (drawn - hits)) as f64 / ((hits + 1) * (cells + hits + 1 - forts - drawn)) as f64;
        logs.push(logs[hits - fewest] + libm::log(ratio));
    }
    let largest = logs.iter().copied().fold(0.0, f64::max);
    let weight = |logs: &[f64]| logs.iter().map(|log| libm::exp(log - largest)).sum::<f64>();
    weight(&logs[wanted - fewest..]) / weight(&logs)
}

/// Returns how many of the `forts` must lie on `drawn` of `cells` cells, because the other cells cannot hold them.
pub(super) fn fewest(drawn: usize, forts: usize, cells: usize) -> usize {
    (drawn + forts).saturating_sub(cells)
}

/// Makes sure that a chance is exactly 1 if it `is_sure`, and below 1 if not. Rounding errors can blur both.
pub(super) fn exact_if_sure(chance: f64, is_sure: bool) -> f64 {
    if is_sure { 1.0 } else { chance.min(1.0 - 1e-6) }
}
