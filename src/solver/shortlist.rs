//! Picks the best few of very many, without a sort that could hold up a frame.

/// The items with the lowest keys, the earliest first among equals.
pub struct Shortlist<K, T> {
    items: Vec<(K, T)>,
    most: usize,
}

impl<K: Ord, T> Shortlist<K, T> {
    pub fn new(most: usize) -> Self {
        Self { items: Vec::new(), most }
    }

    pub fn would_take(&self, key: &K) -> bool {
        self.items.get(self.most - 1).is_none_or(|(last, _)| key < last)
    }

    pub fn offer(&mut self, key: K, item: T) {
        if self.would_take(&key) {
            let place = self.items.partition_point(|(other, _)| *other <= key);
            self.items.insert(place, (key, item));
            self.items.truncate(self.most);
        }
    }

    pub fn items(self) -> impl Iterator<Item = T> {
        self.items.into_iter().map(|(_, item)| item)
    }
}
