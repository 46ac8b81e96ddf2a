//! Slow, plain answers that share no code with the solver.

use minesweeper::rules::{Cell, Grid, Layout, Seen, View};

/// Cells, and how many of them are mines.
pub type Rule = (Vec<Cell>, usize);

/// Calls `found` with the mines of each way to meet every rule. Rules name no other cells.
pub fn each_way(cells: &[Cell], rules: &[Rule], found: &mut impl FnMut(&[bool])) {
    let place = |cell: &Cell| cells.iter().position(|other| other == cell).unwrap();
    let rules: Vec<(Vec<_>, _)> =
        rules.iter().map(|(set, need)| (set.iter().map(place).collect(), *need)).collect();
    let on = |index| rules.iter().filter(|(set, _)| set.contains(&index)).collect();
    if rules.iter().all(|(set, need)| *need <= set.len()) {
        extend(&mut Vec::new(), &(0..cells.len()).map(on).collect::<Vec<_>>(), found);
    }
}

fn extend(
    mines: &mut Vec<bool>,
    rules: &[Vec<&(Vec<usize>, usize)>],
    found: &mut impl FnMut(&[bool]),
) {
    let Some(own) = rules.get(mines.len()) else { return found(mines) };
    for mine in [false, true] {
        mines.push(mine);
        let holds = |(set, need): &&(Vec<usize>, usize)| {
            let (mut placed, mut open) = (0, 0);
            for &index in set {
                match mines.get(index) {
                    Some(&mine) => placed += usize::from(mine),
                    None => open += 1,
                }
            }
            placed <= *need && *need <= placed + open
        };
        if own.iter().all(holds) {
            extend(mines, rules, found);
        }
        mines.pop();
    }
}

pub fn covered(view: &View) -> Vec<Cell> {
    view.board.size().cells().filter(|&cell| view.number(cell).is_none()).collect()
}

pub fn rule_of(view: &View, at: Cell) -> Rule {
    let around = view.board.size().neighbors(at).filter(|&cell| view.number(cell).is_none());
    (around.collect(), view.number(at).unwrap().into())
}

/// Calls `found` for each layout that fits, with whether each covered cell is a mine.
fn each_layout(view: &View, found: &mut impl FnMut(&[bool])) {
    let (size, cells) = (view.board.size(), covered(view));
    let numbers =
        size.cells().filter(|&cell| view.number(cell).is_some()).map(|at| rule_of(view, at));
    let rules: Vec<_> = numbers.chain([(cells.clone(), view.board.mines() as usize)]).collect();
    each_way(&cells, &rules, found);
}

/// The mines of each layout that fits, in reading order.
pub fn layouts(view: &View) -> Vec<Vec<Cell>> {
    let (cells, mut all) = (covered(view), Vec::new());
    each_layout(view, &mut |mines| {
        all.push(cells.iter().zip(mines).filter(|(_, mine)| **mine).map(|(&at, _)| at).collect());
    });
    all
}

/// In how many layouts each covered cell is a mine, and how many layouts there are.
pub fn mine_counts(view: &View) -> (Grid<u32>, u32) {
    let (cells, mut counts, mut layouts) = (covered(view), Grid::filled(view.board.size(), 0), 0);
    each_layout(view, &mut |mines| {
        layouts += 1;
        cells.iter().zip(mines).for_each(|(&cell, &mine)| counts[cell] += u32::from(mine));
    });
    (counts, layouts)
}

/// Whether a player who may weigh this many numbers at once clears the board. With more than 2,
/// the player may use them all, and the count of mines.
pub fn clears(layout: &Layout, first: Cell, numbers_at_once: usize) -> bool {
    hard_moments(layout, first, numbers_at_once).is_some()
}

/// If that player clears it: how many cells were open each time that two numbers proved nothing,
/// and more did without the total.
pub fn hard_moments(layout: &Layout, first: Cell, numbers_at_once: usize) -> Option<Vec<usize>> {
    let (size, mut moments) = (layout.size(), Vec::new());
    let mut seen = Grid::filled(size, Seen::Covered);
    let mut known = vec![(first, false)];
    while !known.is_empty() {
        for (cell, is_mine) in known {
            assert_eq!(layout.is_mine(cell), is_mine);
            seen[cell] = if is_mine { Seen::Flag } else { Seen::Number(layout.number(cell)) };
        }
        let around =
            |at, what| size.neighbors(at).filter(|&cell| seen[cell] == what).collect::<Vec<_>>();
        let rule = |(at, &shown): (Cell, &Seen)| {
            let Seen::Number(number) = shown else { return None };
            let cells = Some(around(at, Seen::Covered)).filter(|cells| !cells.is_empty())?;
            Some((cells, usize::from(number) - around(at, Seen::Flag).len()))
        };
        let rules: Vec<Rule> = seen.iter().filter_map(rule).collect();
        let plain = rules.iter().filter(|(cells, need)| *need == 0 || *need == cells.len());
        known =
            plain.flat_map(|(cells, need)| cells.iter().map(|&cell| (cell, *need > 0))).collect();
        if known.is_empty() && numbers_at_once > 1 {
            let pairs = rules.iter().flat_map(|a| {
                rules
                    .iter()
                    .filter(move |b| a < *b && shares(a, b))
                    .map(move |b| [a.clone(), b.clone()])
            });
            known = pairs.flat_map(|pair| certain(&[Part::of(&pair)], None)).collect();
        }
        if known.is_empty() && numbers_at_once > 2 {
            let is_inner = |cell: &Cell| {
                seen[*cell] == Seen::Covered && !rules.iter().any(|(set, _)| set.contains(cell))
            };
            let inner: Vec<_> = size.cells().filter(is_inner).collect();
            let left = layout.mines().filter(|&mine| seen[mine] == Seen::Covered).count();
            let mut parts: Vec<_> = connected(rules).iter().map(|rules| Part::of(rules)).collect();
            if !certain(&parts, None).is_empty() {
                moments
                    .push(seen.values().iter().filter(|it| matches!(it, Seen::Number(_))).count());
            }
            let can_be =
                |mines| [vec![mines < inner.len(); inner.len()], vec![mines > 0; inner.len()]];
            parts.push(Part {
                can_be: (0..=inner.len()).map(|mines| Some(can_be(mines))).collect(),
                cells: inner,
            });
            known = certain(&parts, Some(left));
        }
    }
    size.cells().all(|cell| layout.is_mine(cell) || seen[cell] != Seen::Covered).then_some(moments)
}

fn shares(a: &Rule, b: &Rule) -> bool {
    a.0.iter().any(|cell| b.0.contains(cell))
}

fn connected(mut rules: Vec<Rule>) -> Vec<Vec<Rule>> {
    let mut parts = Vec::new();
    while let Some(first) = rules.pop() {
        let (mut part, mut next) = (vec![first], 0);
        while let Some(rule) = part.get(next).cloned() {
            part.extend(rules.extract_if(.., |other| shares(&rule, other)));
            next += 1;
        }
        parts.push(part);
    }
    parts
}

struct Part {
    cells: Vec<Cell>,
    /// For each count of mines that it can hold, whether each cell can be safe, and a mine.
    can_be: Vec<Option<[Vec<bool>; 2]>>,
}

impl Part {
    fn of(rules: &[Rule]) -> Self {
        let mut cells = Vec::new();
        for cell in rules.iter().flat_map(|(set, _)| set) {
            cells.extend((!cells.contains(cell)).then_some(*cell));
        }
        let mut can_be = vec![None; cells.len() + 1];
        each_way(&cells, rules, &mut |mines| {
            let blank = || [vec![false; mines.len()], vec![false; mines.len()]];
            let seen = can_be[mines.iter().filter(|&&mine| mine).count()].get_or_insert_with(blank);
            mines
                .iter()
                .enumerate()
                .for_each(|(index, &mine)| seen[usize::from(mine)][index] = true);
        });
        Self { cells, can_be }
    }
}

fn certain(parts: &[Part], total: Option<usize>) -> Vec<(Cell, bool)> {
    let mut known = Vec::new();
    for (own, part) in parts.iter().enumerate() {
        let mut sums = std::collections::BTreeSet::from([0]);
        for (_, other) in parts.iter().enumerate().filter(|&(index, _)| index != own) {
            let counts = (0..other.can_be.len()).filter(|&count| other.can_be[count].is_some());
            sums = counts.flat_map(|count| sums.iter().map(move |sum| sum + count)).collect();
        }
        let fits = |count: usize| {
            total.is_none_or(|total| count <= total && sums.contains(&(total - count)))
        };
        let ways: Vec<_> = part
            .can_be
            .iter()
            .enumerate()
            .filter(|&(count, _)| fits(count))
            .flat_map(|(_, way)| way)
            .collect();
        for (index, &cell) in part.cells.iter().enumerate() {
            let [safe, mine] = [0, 1].map(|what| ways.iter().any(|way| way[what][index]));
            known.extend((safe != mine).then_some((cell, mine)));
        }
    }
    known
}
