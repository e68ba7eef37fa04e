//! Searches, which are in XPath. This is the part of it that programs use: equality, `starts-with`,
//! `contains`, `not`, `and` and `or`. Anything else matches nothing.

use super::StreamInfo;

const MAX_DEPTH: usize = 8;

struct Query<'a> {
    rest: &'a str,
    fields: &'a [(&'static str, String)],
}

impl StreamInfo {
    pub fn matches(&self, query: &str) -> bool {
        let mut parser = Query { rest: query, fields: &self.fields() };
        query.trim().is_empty() || parser.either(MAX_DEPTH) == Some(true) && parser.rest.trim().is_empty()
    }
}

impl<'a> Query<'a> {
    fn either(&mut self, depth: usize) -> Option<bool> {
        let mut is_true = self.both(depth)?;
        while self.take("or") {
            is_true |= self.both(depth)?;
        }
        Some(is_true)
    }

    fn both(&mut self, depth: usize) -> Option<bool> {
        let mut is_true = self.condition(depth)?;
        while self.take("and") {
            is_true &= self.condition(depth)?;
        }
        Some(is_true)
    }

    fn condition(&mut self, depth: usize) -> Option<bool> {
        let is_true = if self.take("(") {
            self.either(depth.checked_sub(1)?)?
        } else if self.take("not(") {
            !self.either(depth.checked_sub(1)?)?
        } else if self.take("starts-with(") {
            self.arguments().map(|(whole, part)| whole.starts_with(part))?
        } else if self.take("contains(") {
            self.arguments().map(|(whole, part)| whole.contains(part))?
        } else {
            let left = self.value()?;
            let is_negated = self.take("!");
            let right = self.take("=").then(|| self.value())??;
            let is_same_number = left.parse::<f64>().is_ok_and(|number| right.parse() == Ok(number));
            return Some((left == right || is_same_number) != is_negated);
        };
        self.take(")").then_some(is_true)
    }

    fn arguments(&mut self) -> Option<(&'a str, &'a str)> {
        Some((self.value()?, self.take(",").then(|| self.value())??))
    }

    /// A quoted text, a number, or what a field holds.
    fn value(&mut self) -> Option<&'a str> {
        for quote in ["'", "\""] {
            if self.take(quote) {
                let (text, rest) = self.rest.split_once(quote)?;
                self.rest = rest;
                return Some(text);
            }
        }
        let length =
            self.rest.find(|letter: char| !letter.is_ascii_alphanumeric() && !"_./".contains(letter));
        let (word, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        self.rest = rest;
        let field = self.fields.iter().find(|(name, _)| *name == word.trim_start_matches("/info/"));
        field.map(|(_, text)| text.as_str()).or(word.parse::<f64>().ok().map(|_| word))
    }

    fn take(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }
}
