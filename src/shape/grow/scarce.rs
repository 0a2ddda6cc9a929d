//! Finds the symbols that a board may have only so often, as in "there are at most 13 shops".

use super::model::{CountPlan, InputModel};
use super::search::BoundSearch;
use super::style::Style;
use super::trial::{TRIAL_SEEDS, Trial};
use super::validator::Validator;

/// The sides of the board that is tried. A limit that grows with the board is taken at this size.
const SIDE: i64 = 50;

/// Sets the quotas of the first maze, if the validator refuses a random one and takes any within them.
pub fn learn(model: &mut InputModel, starts: &[CountPlan], validator: &Validator) -> Option<()> {
    let (part, board) = model.blocks.iter().enumerate().find_map(|(part, block)| {
        Some((part, block.board.as_ref().filter(|it| it.is_maze(&model.facts[it.field]))?))
    })?;
    let mut plan = starts.first()?.clone();
    for side in model.format.parts[part].rows?.fields().chain(board.width.fields()) {
        plan[side] = plan[side].max(model.domains[side].sure_bound()?.min(SIDE));
    }
    let with = |quotas: &[(i64, usize)]| {
        let mut model = InputModel { small: plan.clone(), ..model.clone() };
        model.blocks[part].board.iter_mut().for_each(|it| it.quotas = quotas.to_vec());
        model
    };
    let takes = |quotas: &[(i64, usize)], seed| {
        let trial = Trial { model: &with(quotas), style: Style::default(), validator };
        trial.run(&plan, [seed]).legal().is_some()
    };
    let takes_any = |quotas: &[_]| TRIAL_SEEDS.into_iter().any(|seed| takes(quotas, seed));
    let takes_all = |quotas: &[_]| TRIAL_SEEDS.into_iter().all(|seed| takes(quotas, seed));

    let mut quotas = board.most_seen.clone();
    (!takes_any(&[]) && takes_all(&quotas)).then_some(())?;
    for at in (0..quotas.len()).rev() {
        let (symbol, seen) = quotas.remove(at);
        if takes_all(&quotas) {
            continue;
        }
        let raised = |times: i64| [&quotas[..], &[(symbol, times as usize)]].concat();
        let (from, limit) = (seen as i64, SIDE * SIDE);
        let search = BoundSearch { from, limit, stride: 1, guesses: &[from + 1], likely: &[] };
        let most = search.run(|times| takes_any(&raised(times)).into());
        // A limit that some boards keep and others break is another rule's, such as that a way is open.
        quotas = Some(raised(most)).filter(|it| takes_all(it))?;
    }
    *model = with(&quotas);
    Some(())
}
