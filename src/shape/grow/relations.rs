//! Finds how numbers limit one another ("u ≤ N", "l ≤ r"), and from that each one's role.

use std::collections::BTreeSet;

use super::domain::{Basis, Domain, Role, UNLIMITED};
use super::ranges::{End, Prober};
use super::validator::Validator;
use crate::shape::format::{Amount, FieldId, Format, Occurrence, Parsed, Term};

/// A limit is not chance if the samples reach it exactly at this many different values.
const TOUCHES_FOR_LIMIT: usize = 3;
/// The most that a count is taken to reach while its bound is unknown.
const USUAL_COUNT_BOUND: i64 = 1_000_000;

/// The domain of every field.
pub fn domains(format: &Format, parsed: &Parsed, validator: &Validator) -> Vec<Domain> {
    let mut domains = Vec::new();
    for (field, occurrences) in parsed.occurrences.iter().enumerate() {
        let prober = Prober { format, field, occurrences, validator };
        let mut domain = prober.domain();
        if format.fields[field].is_number() && !occurrences.is_empty() {
            relate(&prober, &mut domain, &domains);
        }
        domains.push(domain);
    }
    for field in (0..domains.len()).rev() {
        leave_room(format, &mut domains, field);
    }
    assign_roles(format, &mut domains);
    domains
}

/// Adds the limits that hold in all samples, if the validator enforces them or they cannot be chance.
fn relate(prober: &Prober, domain: &mut Domain, earlier: &[Domain]) {
    let peers = prober.format.peers(prober.field);
    let mates = prober.format.row_mates(prober.field);
    let is_length = prober.format.is_length(prober.field);
    let is_header = prober.format.headers().contains(&prober.field);
    let is_fixed = |amount: &Amount| {
        prober.occurrences.iter().all(|seen| amount.value(&seen.scope) == seen.value)
            && is_touched(prober, *amount)
    };
    if let Some(amount) = Amount::candidates(&peers).into_iter().find(is_fixed) {
        (domain.floors, domain.ceilings) = (vec![amount], vec![amount]);
        (domain.low, domain.high) = (-UNLIMITED, UNLIMITED);
        return;
    }
    let terms = peers.iter().map(|&peer| Term::Times(1, peer));
    let pairs = peers.iter().filter(|_| is_length).map(|&peer| Term::Pairs(peer));
    // As in "the kth of the items from i to j".
    let spans = mates.windows(2).map(|ends| Term::Difference(ends[1], ends[0]));
    for term in terms.chain(pairs).chain(spans).chain((!is_header).then_some(Term::Index)) {
        let peer = term.plus(0).fields().next();
        for end in [End::High, End::Low] {
            let is_comparable = is_header || peer.is_some_and(|peer| mates.contains(&peer));
            let is_tried =
                end == End::High || is_comparable && !matches!(term, Term::Difference(..));
            let Some(limit) = tightest(prober, term, end).filter(|_| is_tried) else { continue };
            let known = if end == End::Low { &domain.floors } else { &domain.ceilings };
            if known.contains(&limit) {
                continue;
            }
            // A range far beyond the other field's shows that the samples are merely small.
            let is_outgrown =
                end == End::High && !is_length && outgrows(domain, peer.map(|peer| &earlier[peer]));
            let is_kept = is_touched(prober, limit) && !is_outgrown;
            if is_kept || !is_length && is_enforced(prober, domain, limit, end) {
                if end == End::Low {
                    domain.floors.push(limit);
                } else {
                    domain.ceilings.push(limit);
                    if !is_length && domain.basis == Basis::Seen {
                        domain.high = UNLIMITED;
                    }
                }
            }
        }
    }
}

/// `term`, give or take one, as the tightest limit at `end` that all occurrences keep.
fn tightest(prober: &Prober, term: Term, end: End) -> Option<Amount> {
    let sign = end.sign();
    let excess = |seen: &Occurrence| {
        seen.value.saturating_sub(term.plus(0).value(&seen.scope)).saturating_mul(sign)
    };
    match prober.occurrences.iter().map(excess).max()? {
        excess @ -1..=1 => Some(term.plus(excess * sign)),
        ..-1 => Some(term.plus(0)),
        _ => None,
    }
}

fn is_touched(prober: &Prober, limit: Amount) -> bool {
    let touching = prober.occurrences.iter().filter(|seen| seen.value == limit.value(&seen.scope));
    touching.map(|seen| seen.value).collect::<BTreeSet<_>>().len() >= TOUCHES_FOR_LIMIT
}

/// Whether the bound of `domain` is above that of `peer`, which then cannot be its ceiling.
fn outgrows(domain: &Domain, peer: Option<&Domain>) -> bool {
    let theirs = peer.and_then(Domain::sure_bound).unwrap_or(USUAL_COUNT_BOUND);
    domain.sure_bound().is_some_and(|own| own > theirs)
}

/// Whether the validator takes a value at `limit` and never one just past it.
fn is_enforced(prober: &Prober, domain: &Domain, limit: Amount, end: End) -> bool {
    let past = |place: &Occurrence| limit.value(&place.scope).saturating_add(end.sign());
    let mut places = prober.places();
    places.retain(|place| {
        let (low, high) = domain.range(&place.scope);
        (low..=high).contains(&past(place))
    });
    places.iter().all(|place| !prober.accepts(place, past(place)))
        && places.iter().any(|place| prober.accepts(place, limit.value(&place.scope)))
}

/// Passes the limits of `field` back to the numbers before it on its line, so that with "a < b"
/// no `a` is chosen that leaves no `b`.
fn leave_room(format: &Format, domains: &mut [Domain], field: FieldId) {
    let mates = format.row_mates(field);
    let own = domains[field].clone();
    let mate_of = |limit: &Amount| limit.lone_field().filter(|mate| mates.contains(mate));
    for floor in &own.floors {
        let Some(mate) = mate_of(floor).filter(|&mate| !format.is_length(mate)) else { continue };
        let usable = own.ceilings.iter().filter(|ceiling| ceiling.fields().all(|used| used < mate));
        let before = &mut domains[mate];
        before.starts_range = true;
        before.ceilings.extend(usable.map(|ceiling| ceiling.term.plus(ceiling.plus - floor.plus)));
        let high = own.high.saturating_sub(floor.plus);
        let is_unknown = before.basis == Basis::Seen
            || before.basis == Basis::Distrusted && own.basis == Basis::Stated;
        if is_unknown && !format.is_length(field) {
            (before.high, before.basis) = (high, own.basis);
        } else if own.basis != Basis::Seen {
            before.high = before.high.min(high);
        }
    }
    for ceiling in &own.ceilings {
        if let Some(mate) = mate_of(ceiling) {
            domains[mate].low = domains[mate].low.max(own.low.saturating_sub(ceiling.plus));
        }
    }
}

fn assign_roles(format: &Format, domains: &mut [Domain]) {
    let headers = format.headers();
    // Backwards, since a field's role depends on the roles of later ones.
    for field in (0..domains.len()).rev() {
        let is_limit = domains.iter().enumerate().any(|(other, domain)| {
            let is_pair = headers.contains(&other)
                && !domain.is_planned()
                && !domains[field].ceilings.is_empty();
            !is_pair && domain.capped_by().any(|used| used == field)
        });
        let is_header = headers.contains(&field) && !format.is_grouped(field);
        let is_floor = domains.iter().filter(|domain| domain.is_planned()).any(|domain| {
            domain.floors.iter().flat_map(|limit| limit.fields()).any(|used| used == field)
        });
        let own = &domains[field];
        let has_own_bound = own
            .capped_by()
            .all(|used| own.basis == Basis::Stated && own.high < domains[used].high / 2);
        domains[field].role = if format.is_length(field) || is_header && is_limit {
            Role::Count
        } else if is_header && (has_own_bound || is_floor) {
            Role::Scalar
        } else {
            Role::Value
        };
    }
    // A plan is worked out before any value is drawn, so it cannot depend on one.
    let planned: Vec<_> = domains.iter().map(Domain::is_planned).collect();
    let is_known = |limit: &Amount| !limit.uses_index() && limit.fields().all(|used| planned[used]);
    for domain in domains.iter_mut().filter(|domain| domain.is_planned()) {
        domain.floors.retain(is_known);
        domain.ceilings.retain(is_known);
    }
}
