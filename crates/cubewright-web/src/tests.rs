//! The server, spoken to over a socket.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::LazyLock;
use std::thread;

use cubewright::cube::{Random, Sequence, Size, Stickers};
use cubewright::scheme::Scheme;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::Server;

const JSON: &str = "Host: localhost\r\nContent-Type: application/json";

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());

static ADDRESS: LazyLock<SocketAddr> = LazyLock::new(|| {
    let server =
        Server::bind(0).unwrap().scheme(Scheme::JAPANESE).folder(Some(FOLDER.path().into()));
    let address = server.address;
    thread::spawn(|| server.run());
    address
});

/// HTTP/1.0 has no chunks: the body is all that follows the head.
fn send(path: &str, headers: &str, body: &str) -> TcpStream {
    let mut stream = TcpStream::connect(*ADDRESS).unwrap();
    let head = format!("POST /api/{path} HTTP/1.0\r\n{headers}\r\nContent-Length: {}", body.len());
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
    stream
}

/// The head of the response, and the last line of its body.
fn exchange(path: &str, headers: &str, body: &str) -> (String, Value) {
    let mut response = String::new();
    send(path, headers, body).read_to_string(&mut response).unwrap();
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    (head.to_owned(), serde_json::from_str(body.lines().last().unwrap()).unwrap())
}

fn ask(path: &str, request: Value) -> Value {
    exchange(path, JSON, &request.to_string()).1
}

#[test]
fn only_the_loopback_address_is_bound_and_a_busy_port_is_an_error() {
    assert!(ADDRESS.ip().is_loopback());
    assert_eq!(Server::bind(ADDRESS.port()).unwrap_err().kind(), std::io::ErrorKind::AddrInUse);
}

#[test]
fn other_hosts_and_origins_are_refused() {
    let head = |headers: &str| {
        exchange("setup", &format!("{headers}\r\nContent-Type: application/json"), "{}").0
    };
    for own in ["Host: localhost:8000", "Host: 127.0.0.1:1\r\nOrigin: http://127.0.0.1:1"] {
        assert!(head(own).contains(" 200 "), "{own}");
    }
    for other in [
        "Accept: */*",
        "Host: cubes.example",
        "Host: localhost.example:80",
        "Host: localhost\r\nOrigin: null",
        "Host: localhost\r\nOrigin: http://cubes.example",
        "Host: localhost:1\r\nOrigin: http://localhost:2",
    ] {
        let head = head(other);
        assert!(head.contains(" 403 ") && head.contains("default-src 'none'"), "{other}");
    }
}

#[test]
fn the_engine_has_the_servers_scheme_and_setup_needs_no_request() {
    assert_eq!(exchange("setup", "Host: localhost", "").1["scheme"]["D"]["name"], "blue");
}

#[test]
fn each_refusal_has_its_status() {
    let huge = json!({ "text": " ".repeat(256 * 1024) }).to_string();
    let cases = [
        ("parse", JSON, "{", 400, "bad-request"),
        ("elsewhere", JSON, "{}", 404, "not-found"),
        ("parse", JSON, &huge, 413, "too-large"),
        ("parse", "Host: localhost", "{}", 415, "bad-request"),
        ("shortest", JSON, "{}", 422, "bad-request"),
        ("parse", JSON, r#"{"text": "Q"}"#, 422, "notation"),
        ("scan/face", "Host: localhost", "no picture", 422, "unreadable-image"),
        ("scan/view", "Host: localhost", "no picture", 422, "unreadable-image"),
    ];
    for (path, headers, body, status, kind) in cases {
        let (head, answer) = exchange(path, headers, body);
        assert!(head.contains(&format!(" {status} ")), "{path}: {head}");
        assert!(head.contains("content-type: application/json"), "{path}: {head}");
        assert_eq!(answer["error"]["kind"], kind, "{path}: {answer}");
    }
}

#[test]
fn a_shortest_search_runs_alone_and_ends_when_its_client_goes() {
    let deep = json!({ "facelets": Random::new(1).cube().stickers() }).to_string();
    let mut lines = BufReader::new(send("shortest", JSON, &deep)).lines();
    assert!(lines.any(|line| line.unwrap().contains("progress")));

    let easy = json!({ "facelets": Stickers::solved(Size::THREE).after(&"R U F".parse::<Sequence>().unwrap()) });
    assert_eq!(ask("shortest", easy.clone())["error"]["kind"], "busy");
    drop(lines);
    let answer = ask("shortest", easy);
    assert_eq!((&answer["solution"], &answer["optimal"]), (&json!("F' U' R'"), &json!(true)));
}

#[test]
fn long_solves_hold_up_only_other_solves() {
    let endless = json!({ "facelets": Random::new(1).cube().stickers(), "time": 50, "threads": 1 });
    let _searches = [(); 4].map(|()| send("solve", JSON, &endless.to_string()));
    // Nothing tells when the four have begun, but that a fifth is turned away.
    while ask("solve", json!({ "text": "R" }))["error"]["kind"] != "busy" {}
    assert_eq!(ask("parse", json!({ "text": "R" }))["moves"], "R");
}

#[test]
fn an_idle_connection_is_closed_and_a_stalled_upload_is_refused() {
    let [idle, mut stalled] = [(); 2].map(|()| TcpStream::connect(*ADDRESS).unwrap());
    let head = "POST /api/scan/face HTTP/1.0\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nx";
    stalled.write_all(head.as_bytes()).unwrap();
    assert_eq!(ask("parse", json!({ "text": "R" }))["moves"], "R");
    let [_, refusal] = [idle, stalled].map(|mut stream| {
        let mut response = String::new();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(50))).unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    });
    assert!(refusal.contains(" 400 ") && refusal.contains("timeout"), "{refusal}");
}

#[test]
fn a_record_is_replaced_only_by_someone_who_knows_what_it_holds() {
    let change = |name: &str, from: Option<&str>, to: Option<&str>| {
        ask("records/change", json!({ "name": name, "from": from, "to": to }))
    };
    assert_eq!(change("cube.1", None, Some("first"))["text"], "first");
    assert_eq!(change("cube.1", None, Some("second"))["text"], "first");
    assert_eq!(change("cube.1", Some("first"), Some("second"))["text"], "second");
    std::fs::write(FOLDER.path().join("practice.json"), "of drill").unwrap();
    let records = || ask("records/read", json!({}))["records"].clone();
    assert_eq!(records(), json!({ "cube.1": "second", "practice": "of drill" }));

    assert_eq!(change("cube.1", Some("second"), None)["text"], Value::Null);
    for name in ["", "../settings", "a/b", "A", &"a".repeat(101)] {
        assert_eq!(change(name, None, Some(""))["error"]["kind"], "bad-request", "{name}");
    }
    assert_eq!(records(), json!({ "practice": "of drill" }));
}
