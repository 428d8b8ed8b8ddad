//! A value that crosses to or from the worker as bytes of its own. Only the code that packs or unpacks it then needs
//! its format, which keeps that out of the first download.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub struct Packed<T>(Vec<u8>, PhantomData<T>);

impl<T: Serialize> From<T> for Packed<T> {
    fn from(value: T) -> Self {
        Self(postcard::to_allocvec(&value).unwrap_or_default(), PhantomData)
    }
}

impl<T: DeserializeOwned + Default> Packed<T> {
    /// The page and its worker are of one build, so the bytes are always those of a value.
    pub fn get(&self) -> T {
        postcard::from_bytes(&self.0).unwrap_or_default()
    }
}

impl<T> Clone for Packed<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T> PartialEq for Packed<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
