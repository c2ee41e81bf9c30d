//! Renaming digits and reordering slots changes no score. So guesses that a symmetry of the candidates
//! maps onto each other are equally good, and positions that map onto each other share one solution.

use std::array::from_fn;

use baseball_rules::{Code, MAX_LENGTH, Rules, SplitMix};

type SlotOrder = [usize; MAX_LENGTH];

/// Reorders the slots and renames the digits.
#[derive(Clone, Copy)]
pub struct Relabelling {
    /// The slot that each slot takes its digit from.
    slots: SlotOrder,
    digits: [u8; 10],
}

impl Relabelling {
    pub fn apply(&self, code: Code) -> Code {
        let digits = code.digits();
        Code::from_fn(digits.len(), |slot| self.digits[usize::from(digits[self.slots[slot]])])
    }

    pub fn inverse(&self) -> Self {
        let slots = from_fn(|slot| self.slots.iter().position(|&from| from == slot).unwrap_or(slot));
        let digits = from_fn(|digit| {
            self.digits.iter().position(|&to| usize::from(to) == digit).unwrap_or(digit) as u8
        });
        Self { slots, digits }
    }

    /// Whether it maps the sorted `codes` onto themselves. Every symmetry in use has passed this check.
    fn preserves(&self, codes: &[Code]) -> bool {
        codes.iter().all(|&code| codes.binary_search(&self.apply(code)).is_ok())
    }
}

/// The symmetries found in one set of candidates. Missing one costs time, never correctness.
pub struct Symmetry {
    /// For each digit, the bits of the digits that it can be swapped with, itself included.
    twins: [u16; 10],
    /// At most one for each order of the slots.
    relabellings: Vec<Relabelling>,
}

impl Symmetry {
    /// `codes` must be sorted.
    pub fn of(rules: Rules, codes: &[Code]) -> Self {
        let shape = Shape::new(rules, codes);
        let mut relabellings = Vec::new();
        let mut back = None;
        for slots in slot_orders(rules.length()).into_iter().skip(1).filter(|slots| shape.may_reorder(slots))
        {
            let back = back.get_or_insert_with(|| shape.labelling(from_fn(|slot| slot)).inverse());
            let digits = shape.labelling(slots).digits.map(|label| back.digits[usize::from(label)]);
            relabellings.extend(Some(Relabelling { slots, digits }).filter(|found| found.preserves(codes)));
        }
        Self { twins: shape.twins, relabellings }
    }

    /// False only if an equally good guess is smaller, so each family keeps at least its least member.
    pub fn is_representative(&self, guess: Code) -> bool {
        self.least_twin(guess) == guess
            && self.relabellings.iter().all(|relabelling| self.least_twin(relabelling.apply(guess)) >= guess)
    }

    fn least_twin(&self, code: Code) -> Code {
        let (mut renamed, mut taken) = ([None; 10], 0u16);
        Code::from_fn(code.digits().len(), |slot| {
            let digit = usize::from(code.digits()[slot]);
            *renamed[digit].get_or_insert_with(|| {
                let least = (self.twins[digit] & !taken).trailing_zeros();
                taken |= 1 << least;
                least as u8
            })
        })
    }
}

/// A hash that positions alike up to relabelling share, and the relabelling into their common form.
pub fn normal_form(rules: Rules, codes: &[Code]) -> (u64, Relabelling) {
    let shape = Shape::new(rules, codes);
    let hash = |labelling: &Relabelling| {
        codes.iter().fold(0u64, |sum, &code| sum.wrapping_add(mix(labelling.apply(code).value().into())))
    };
    let orders = slot_orders(rules.length()).into_iter().filter(|slots| shape.sorts_slots(slots));
    let forms = orders.map(|slots| shape.labelling(slots)).map(|labelling| (hash(&labelling), labelling));
    forms.min_by_key(|(hash, _)| *hash).expect("some order sorts the slots")
}

/// What a set of codes looks like with its labels taken off.
struct Shape<'a> {
    rules: Rules,
    codes: &'a [Code],
    twins: [u16; 10],
    /// A hash of each slot's digit counts, in no order.
    slot_looks: [u64; MAX_LENGTH],
}

impl<'a> Shape<'a> {
    fn new(rules: Rules, codes: &'a [Code]) -> Self {
        let mut counts = [[0u32; MAX_LENGTH]; 10];
        for code in codes {
            for (slot, &digit) in code.digits().iter().enumerate() {
                counts[usize::from(digit)][slot] += 1;
            }
        }
        let swappable = |a: usize, b: usize| {
            let mut swap = Relabelling { slots: from_fn(|slot| slot), digits: from_fn(|digit| digit as u8) };
            swap.digits.swap(a, b);
            swap.preserves(codes)
        };
        let mut twins: [u16; 10] = from_fn(|digit| 1 << digit);
        for digit in rules.digits().range().map(usize::from) {
            let mut earlier = rules.digits().range().map(usize::from).take_while(|&other| other < digit);
            if let Some(twin) =
                earlier.find(|&other| counts[other] == counts[digit] && swappable(other, digit))
            {
                let family = twins[twin] | 1 << digit;
                twins = from_fn(|other| if family >> other & 1 == 1 { family } else { twins[other] });
            }
        }
        let look =
            |slot: usize| counts.iter().fold(0u64, |sum, count| sum.wrapping_add(mix(count[slot].into())));
        Self { rules, codes, twins, slot_looks: from_fn(look) }
    }

    fn may_reorder(&self, slots: &SlotOrder) -> bool {
        slots.map(|slot| self.slot_looks[slot]) == self.slot_looks
    }

    fn sorts_slots(&self, slots: &SlotOrder) -> bool {
        slots[..self.rules.length()].is_sorted_by_key(|&slot| self.slot_looks[slot])
    }

    /// Names the digits by the company they keep, and not by their old names. Digits that look alike but
    /// are not twins are told apart by singling one out and looking again.
    fn labelling(&self, slots: SlotOrder) -> Relabelling {
        let mut ranked: Vec<usize> = self.rules.digits().range().map(usize::from).collect();
        let mut colours = self.refine(&slots, [0; 10]);
        for _ in 0..ranked.len() {
            colours = self.refine(&slots, colours);
            ranked.sort_unstable_by_key(|&digit| (colours[digit], digit));
            let mut pairs = ranked.windows(2).map(|pair| (pair[0], pair[1]));
            let Some((chosen, _)) =
                pairs.find(|&(a, b)| colours[a] == colours[b] && self.twins[a] != self.twins[b])
            else {
                break;
            };
            colours = from_fn(|digit| colours[digit] ^ u64::from(self.twins[chosen] >> digit & 1));
        }
        let mut digits = from_fn(|digit| digit as u8);
        for (digit, label) in ranked.into_iter().zip(self.rules.digits().range()) {
            digits[digit] = label;
        }
        Relabelling { slots, digits }
    }

    fn refine(&self, slots: &SlotOrder, colours: [u64; 10]) -> [u64; 10] {
        let mut company = colours;
        for code in self.codes {
            let digits = slots[..self.rules.length()].iter().map(|&slot| usize::from(code.digits()[slot]));
            let look = mix(digits.clone().fold(0, |look: u64, digit| look.rotate_left(11) ^ colours[digit]));
            for (slot, digit) in digits.enumerate() {
                company[digit] = company[digit].wrapping_add(look.rotate_left(9 * slot as u32));
            }
        }
        company.map(mix)
    }
}

fn mix(value: u64) -> u64 {
    SplitMix(value).word()
}

/// Every order of the first `length` slots, the unchanged one first.
fn slot_orders(length: usize) -> Vec<SlotOrder> {
    let mut orders: Vec<SlotOrder> = vec![from_fn(|slot| slot)];
    for last in 1..length {
        for index in 0..orders.len() {
            for other in 0..last {
                let mut order = orders[index];
                order.swap(other, last);
                orders.push(order);
            }
        }
    }
    orders
}
