//! The server, spoken to over a socket.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::LazyLock;
use std::thread;

use cubewright::cube::{Face, Random, Size, Stickers};
use cubewright::notation;
use cubewright::scheme::Scheme;
use serde_json::{Value, json};

use crate::Server;

const JSON: &str = "Host: localhost\r\nContent-Type: application/json";

static ADDRESS: LazyLock<SocketAddr> = LazyLock::new(|| {
    let server = Server::bind(0).unwrap().scheme(Scheme::JAPANESE);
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

fn after(start: &Stickers, moves: &str) -> Stickers {
    start.after(&notation::parse(moves, start.size()).unwrap())
}

fn turned(size: Size, moves: &str) -> Stickers {
    after(&Stickers::solved(size), moves)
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
fn a_bad_request_gets_an_error_that_names_the_cause() {
    let solved = Stickers::solved(Size::THREE).to_string();
    let cases = [
        ("moves", json!({ "size": 8 }), "bad-request", "from 2 to 7"),
        ("solve", json!({}), "bad-request", "facelets"),
        ("solve", json!({ "facelets": "UUU" }), "bad-request", "no cube has 3 stickers"),
        ("solve", json!({ "facelets": "U".repeat(54) }), "illegal-cube", ""),
        ("solve", json!({ "facelets": "U".repeat(96) }), "unsupported-size", "4x4"),
        ("check", json!({ "facelets": "X".repeat(54) }), "bad-request", "sticker 1"),
        ("teach", json!({ "facelets": solved, "scheme": {} }), "bad-request", "no colour for U"),
        ("teach", json!({ "facelets": solved, "first": "UU" }), "bad-request", "first colour"),
        ("parse", json!({ "text": "(R U)9999" }), "too-long", "19998 moves"),
        ("parse", json!({ "text": " ".repeat(256 * 1024) }), "too-large", ""),
        ("read", json!({ "text": solved[1..] }), "illegal-cube", "missing"),
        ("elsewhere", json!({}), "not-found", ""),
    ];
    for (path, request, kind, cause) in cases {
        let error = &ask(path, request)["error"];
        assert_eq!(error["kind"], kind, "{path}: {error}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{path}: {error}");
    }
}

#[test]
fn the_list_of_moves_has_every_move_that_parsing_gives() {
    for size in Size::all() {
        let listed = ask("moves", json!({ "size": size }));
        let names: Vec<_> =
            listed["moves"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
        let ranges = size.get() * (size.get() + 1) / 2;
        assert_eq!(names.len(), 18 * ranges + if size == Size::TWO { 9 } else { 18 });
        let text = names.iter().map(|name| name.as_str().unwrap()).collect::<Vec<_>>().join(" ");
        assert_eq!(ask("parse", json!({ "text": text, "size": size }))["moves"], text);
    }
}

#[test]
fn a_mistake_in_moves_has_its_span_in_utf16() {
    assert_eq!(ask("parse", json!({ "text": "R’ R4 r" }))["moves"], "R' Rw");
    assert_eq!(ask("parse", json!({ "text": "R’ Q" }))["error"]["span"], json!([3, 4]));
}

#[test]
fn a_new_shade_keeps_its_old_name_only_when_the_nearest_is_taken() {
    assert_eq!(ask("setup", json!({}))["scheme"]["D"]["name"], "blue");
    let back = |color| ask("recolor", json!({ "face": "B", "color": color }))["B"].clone();
    assert_eq!(back("#8833cc"), json!({ "name": "purple", "letter": "P", "rgb": "#8833cc" }));
    assert_eq!(back("#00aa44"), json!({ "name": "blue", "letter": "B", "rgb": "#00aa44" }));
}

#[test]
fn a_pasted_cube_comes_back_in_the_letters_of_the_pages_scheme() {
    let held = turned(Size::THREE, "R U F x y");
    let typed: String = held.colors().iter().map(|&face| Scheme::WESTERN[face].letter()).collect();
    let answer = ask("read", json!({ "text": typed, "size": 5 }));
    assert_eq!((&answer["facelets"], &answer["scheme"]), (&json!(held), &json!(Scheme::WESTERN)));

    let moves = ask("read", json!({ "text": "R U", "size": 2 }));
    assert_eq!(moves["facelets"], json!(turned(Size::TWO, "R U")));
}

#[test]
fn forced_stickers_are_filled_and_a_wrong_one_is_repaired() {
    let mut cube = turned(Size::THREE, "R U F");
    let right = cube.to_string();
    let filled = ask("check", json!({ "facelets": format!("???{}", &right[3..]) }));
    assert_eq!((&filled["valid"], &filled["facelets"]), (&json!(true), &json!(right)));

    cube[0] = if cube[0] == Face::D { Face::U } else { Face::D };
    assert_eq!(ask("check", json!({ "facelets": cube }))["repairs"][0]["facelets"], right);
}

#[test]
fn solutions_and_lessons_solve_the_cube_as_it_is_held() {
    for cube in [Size::TWO, Size::THREE].map(|size| turned(size, "R U2 F' x D L2 y")) {
        for path in ["solve", "teach"] {
            let answer = ask(path, json!({ "facelets": cube }));
            assert!(after(&cube, answer["solution"].as_str().unwrap()).is_solved(), "{path}");
        }
    }
}

#[test]
fn a_shortest_search_runs_alone_and_ends_when_its_client_goes() {
    let deep = json!({ "facelets": Random::new(1).cube().stickers() }).to_string();
    let mut lines = BufReader::new(send("shortest", JSON, &deep)).lines();
    assert!(lines.any(|line| line.unwrap().contains("progress")));

    let easy = json!({ "facelets": turned(Size::THREE, "R U F") });
    assert_eq!(ask("shortest", easy.clone())["error"]["kind"], "busy");
    drop(lines);
    let answer = ask("shortest", easy);
    assert_eq!((&answer["solution"], &answer["optimal"]), (&json!("F' U' R'"), &json!(true)));
}
