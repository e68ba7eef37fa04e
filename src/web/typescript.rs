//! Holds `protocol.d.ts`, which the pages' scripts are checked against, to the Rust types. After a
//! deliberate change, run the tests with `REDRAW=1`.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::play::messages::{PlayMessage, PlayRequest};
use super::socket::GateMessage;
use super::workbench::{WorkbenchMessage, WorkbenchRequest};

const PREAMBLE: &str = "\
// Generated from the Rust types by src/web/typescript.rs. Do not edit.

/** Any one of a union's messages, with every key optional, so that it can be destructured. */
export type AnyOf<Union> = Partial<(Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void ? All : never>;
";

/// Each type's declaration, by name.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type of our own has a path.
        if T::output_path().is_some() && self.1.insert(T::ident(&self.0), T::decl(&self.0)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_scripts_types_are_those_of_the_messages() {
    let mut declarations = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    declarations.visit::<GateMessage>();
    declarations.visit::<super::catalogues::Catalogues>();
    declarations.visit::<PlayRequest>();
    declarations.visit::<PlayMessage>();
    declarations.visit::<WorkbenchRequest>();
    declarations.visit::<WorkbenchMessage>();
    super::api::visit_types(&mut declarations);
    let mut generated = String::from(PREAMBLE);
    for line in declarations
        .1
        .values()
        .map(|declaration| format!("\nexport {declaration}"))
        .collect::<Vec<_>>()
        .join("\n")
        .lines()
    {
        generated.extend([line.trim_end(), "\n"]);
    }
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/protocol.d.ts");
    if std::env::var_os("REDRAW").is_some() {
        std::fs::write(file, &generated).unwrap();
    }
    assert!(
        std::fs::read_to_string(file).unwrap() == generated,
        "protocol.d.ts is out of date; run with REDRAW=1"
    );
}
