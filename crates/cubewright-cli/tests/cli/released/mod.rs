//! What programs and files made for version 0.1.0 rely on.
//!
//! `calls.jsonl` has calls of that version's commands and routes: each with its status, the path and
//! type of every field of its answers, and the values that cannot change. That version also wrote
//! `history.txt` and read `settings.toml`. Lines and files may be added here. One is changed only by
//! an upgrade step that the changelog gives.

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::net::TcpStream;

use cubewright_web::Server;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{Ran, cubewright};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/released");

#[derive(Default, Deserialize)]
#[serde(default)]
struct Call {
    args: Vec<String>,
    stdin: String,
    route: Option<String>,
    body: Value,
    status: i32,
    exact: Map<String, Value>,
    fields: String,
}

fn run(args: &[&str], stdin: &str) -> Ran {
    let mut command = cubewright(args);
    Ran::of(command.current_dir(FOLDER).env("CUBEWRIGHT_CONFIG_DIR", FOLDER).write_stdin(stdin))
}

fn post(address: &str, route: &str, body: &str) -> Ran {
    let mut stream = TcpStream::connect(address).unwrap();
    let head = "HTTP/1.0\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length";
    write!(stream, "POST /api/{route} {head}: {}\r\n\r\n{body}", body.len()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    Ran { status: head[9..12].parse().unwrap(), stdout: body.into(), stderr: String::new() }
}

/// Adds `path:type` for each field, as in `.steps[].title:string`.
fn collect_fields(value: &Value, path: &str, fields: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Null => return,
        Value::Object(object) => {
            let collect = |(name, it)| collect_fields(it, &format!("{path}.{name}"), fields);
            return object.iter().for_each(collect);
        }
        Value::Array(items) => {
            items.iter().for_each(|item| collect_fields(item, &format!("{path}[]"), fields));
            "list"
        }
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    fields.insert(format!("{path}:{kind}"));
}

#[test]
fn every_released_field_is_still_there_with_its_type() {
    let server = Server::bind(0).unwrap();
    let address = server.url().replace("http:", "").replace('/', "");
    std::thread::spawn(|| server.run());
    for line in include_str!("calls.jsonl").lines() {
        let call: Call = serde_json::from_str(line).unwrap();
        let args: Vec<_> = ["--json"].into_iter().chain(call.args.iter().map(|it| &**it)).collect();
        let ran = match &call.route {
            Some(route) => post(&address, route, &call.body.to_string()),
            None => run(&args, &call.stdin),
        };
        let (name, answers, mut fields) = ((&call.route, &call.args), ran.json(), BTreeSet::new());
        assert_eq!(ran.status, call.status, "{name:?}: {ran:?}");
        answers.iter().for_each(|answer| collect_fields(answer, "", &mut fields));
        let lost: Vec<_> = call.fields.split(' ').filter(|it| !fields.contains(*it)).collect();
        assert!(lost.is_empty(), "{name:?} has lost {lost:?}");
        for (field, value) in &call.exact {
            assert_eq!(&answers[answers.len() - 1][field], value, "{name:?}: {field}");
        }
    }
}

#[test]
fn released_settings_open_whole() {
    let listed = run(&["play"], "set\n").stdout;
    for setting in ["japanese", "words", "rose", "#cc2277"] {
        assert!(listed.contains(setting), "{setting}: {listed}");
    }
}
