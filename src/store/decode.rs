//! Reads JSON as a type, and names the field at fault.
//!
//! serde_json's own errors name a missing field only within an English sentence, so this has an error of its own.

use std::fmt;

use serde::de::value::{BorrowedStrDeserializer, MapAccessDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Value, map};

/// The error is the path of the field at fault, as in `card.rows[2]`.
pub fn decode<T: DeserializeOwned>(json: &Value) -> Result<T, String> {
    T::deserialize(Json(json)).map_err(|Fault(path)| path.trim_start_matches('.').to_owned())
}

/// The path from the value being read to the field at fault.
#[derive(Debug, Default)]
struct Fault(String);

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::default()
    }

    fn missing_field(field: &'static str) -> Self {
        Self(format!(".{field}"))
    }
}

struct Json<'de>(&'de Value);

/// Methods that take only one type of JSON value.
macro_rules! expect {
    ($as_type:ident, $visit:ident: $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            visitor.$visit(self.0.$as_type().ok_or_else(Fault::default)?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Json<'de> {
    type Error = Fault;

    expect!(as_bool, visit_bool: deserialize_bool);
    expect!(as_u64, visit_u64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    expect!(as_i64, visit_i64: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    expect!(as_str, visit_borrowed_str: deserialize_char deserialize_str deserialize_string);
    serde::forward_to_deserialize_any!(f32 f64 bytes byte_buf unit unit_struct tuple_struct identifier);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(number) => number.deserialize_any(visitor).map_err(de::Error::custom),
            Value::String(_) => self.deserialize_str(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let mut items = Items { all: self.0.as_array().ok_or_else(Fault::default)?, read: 0 };
        let value = visitor.visit_seq(&mut items)?;
        if items.read == items.all.len() { Ok(value) } else { Err(Fault::default()) }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_map(Fields::of(self.0)?)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::String(variant) => visitor.visit_enum(BorrowedStrDeserializer::new(variant)),
            tagged => visitor.visit_enum(MapAccessDeserializer::new(Fields::of(tagged)?)),
        }
    }
}

struct Items<'de> {
    all: &'de [Value],
    read: usize,
}

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Fault> {
        let place = self.read;
        let Some(item) = self.all.get(place) else { return Ok(None) };
        self.read += 1;
        seed.deserialize(Json(item)).map(Some).map_err(|fault| fault.in_item(place))
    }
}

struct Fields<'de> {
    left: map::Iter<'de>,
    current: Option<(&'de String, &'de Value)>,
}

impl<'de> Fields<'de> {
    fn of(json: &'de Value) -> Result<Self, Fault> {
        Ok(Self { left: json.as_object().ok_or_else(Fault::default)?.iter(), current: None })
    }
}

impl<'de> MapAccess<'de> for Fields<'de> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Fault> {
        self.current = self.left.next();
        self.current.map(|(name, _)| seed.deserialize(BorrowedStrDeserializer::new(name))).transpose()
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, Fault> {
        let (name, value) = self.current.ok_or_else(Fault::default)?;
        seed.deserialize(Json(value)).map_err(|fault| fault.in_field(name))
    }
}

impl Fault {
    fn in_item(self, place: usize) -> Self {
        Self(format!("[{place}]{self}"))
    }

    fn in_field(self, name: &str) -> Self {
        Self(format!(".{name}{self}"))
    }
}
