//! Tests of the `mindcade` command, as people and their scripts use it.
#![cfg(test)]

mod bluetooth;
mod bluez;
mod cartridge;
mod cortex;
mod daemon;
mod data;
mod enable_header;
mod headsets;
mod sim;
mod storage;
mod support;
mod wearer;
