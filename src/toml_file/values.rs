//! Values for derived types, which forgive quotes and case. Their errors say what to write.

use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use toml::Value;

use crate::engine::{Opponent, Rules};
use crate::english::choose;

/// Reads a string, a whole number, a boolean or a date as text. Any other value gives empty text.
fn text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(match Value::deserialize(deserializer)? {
        Value::String(text) => text.trim().to_owned(),
        Value::Integer(number) => number.to_string(),
        Value::Boolean(switch) => switch.to_string(),
        Value::Datetime(date) => date.to_string(),
        _ => String::new(),
    })
}

/// A whole number, or `None` for any other value. The caller reports the error, because only it knows the allowed
/// range.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Number<T>(pub(crate) Option<T>);

impl<'de, T: FromStr> Deserialize<'de> for Number<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(text(deserializer).ok().and_then(|text| text.parse().ok())))
    }
}

/// Reads any whole number, with or without quotes.
pub(crate) fn count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    text(deserializer)?.parse().map_err(|_| Error::custom("write a whole number"))
}

/// Reads `true` or `false`, with or without quotes.
pub(crate) fn switch<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    text(deserializer)?.to_lowercase().parse().map_err(|_| Error::custom("write true or false"))
}

/// A day, with or without quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dated(pub(crate) Date);

impl Serialize for Dated {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Dated {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        text(deserializer)?.parse().map(Self).map_err(|_| Error::custom("write a real day, such as 2027-03-14"))
    }
}

/// A date and time with its offset from UTC, with or without quotes. Any other value is read as `None`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OptionalTime(pub(crate) Option<Timestamp>);

impl Serialize for OptionalTime {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.map(|time| time.to_string()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for OptionalTime {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(text(deserializer).ok().and_then(|text| text.parse().ok())))
    }
}

/// A type with a few values, which files give by name.
pub(crate) trait Named: Copy + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;
}

impl Named for Rules {
    const ALL: &[Self] = &Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

impl Named for Opponent {
    const ALL: &[Self] = &Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

/// Reads and writes a [`Named`] value by its name, for `#[serde(with = "toml_file::by_name")]`.
pub(crate) mod by_name {
    use super::{Deserializer, Error, Named, Serializer, choose, text};

    pub(crate) fn serialize<T: Named, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&value.name().to_lowercase())
    }

    pub(crate) fn deserialize<'de, T: Named, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        choose(&text(deserializer)?, T::ALL, T::name).map_err(Error::custom)
    }
}
