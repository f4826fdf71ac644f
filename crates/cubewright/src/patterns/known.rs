//! The well-known patterns, under the names that cubers give them.

/// Each name, and the moves that make it from solved. Users know these by their place in the list.
pub(super) const KNOWN: [(&str, &str); 31] = [
    ("Solved", ""),
    ("Superflip", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"),
    ("Checkerboard", "U2 D2 R2 L2 F2 B2"),
    ("Checkerboard of order 3", "F B2 R' D2 B R U D' R L' D' F' R2 D F2 B'"),
    ("Checker zigzag", "R2 L2 F2 B2 U F2 B2 U2 F2 B2 U"),
    ("Four spots", "F2 B2 U D' R2 L2 U D'"),
    ("Six spots", "U D' R L' F B' U D'"),
    ("Cross", "R2 L' D F2 R' D' R' L U' D R D B2 R' U D2"),
    ("Union Jack", "U F B' L2 U2 L2 F' B U2 L2 U"),
    ("Plus minus", "U2 R2 L2 U2 R2 L2"),
    ("Six Ts", "F2 R2 U2 F' B D2 L2 F B"),
    ("Tetris", "L R F B U' D' L' R'"),
    ("Vertical stripes", "F U F R L2 B D' R D2 L D' B R2 L F U F"),
    ("Wire", "R L F B R L F B R L F B R2 B2 L2 R2 B2 L2"),
    ("Tablecloth", "R L U2 F' U2 D2 R2 L2 F' D2 F2 D R2 L2 F2 B2 D B2 L2"),
    ("Kilt", "U' R2 L2 F2 B2 U' R L F B' U F2 D2 R2 L2 F2 U2 F2 U' F2"),
    ("Opposite corners", "R L U2 F2 D2 F2 R L F2 D2 B2 D2"),
    ("Cube in a cube", "F L F U' R U F2 L2 U' L' B D' B' L2 U"),
    ("Cube in a cube in a cube", "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'"),
    ("Anaconda", "L U B' U' R L' B R' F B' D R D' F'"),
    ("Python", "F2 R' B' U R' L F' L F' B D' R B L2"),
    ("Black mamba", "R D L F' R L' D R' U D' B U' R' D'"),
    ("Green mamba", "R D R F R' F' B D R' U' B' U D2"),
    ("Spiral", "L' B' D U R U' R' D2 R2 D L D' L' R' F U"),
    ("Twister", "F R' U L F' L' F U' R U L' U' L F'"),
    ("Twisted peaks", "F B' U F U F U L B L2 B' U F' L U L' B"),
    ("Four twisted peaks", "U' D B R' F R B' L' F' B L F R' B' R F' U' D"),
    ("Exchanged peaks", "F U2 L F L' B L U B' R' L' U R' D' F' B R2"),
    ("Twisted rings", "F D F' D2 L' B' U L D R U L' F' U L U2"),
    ("Exchanged rings", "B' U' B' L' D B U D2 B U L D' L' U' L2 D"),
    ("Exchanged chicken feet", "F L' D' B' L F U F' D' F L2 B' R' U L2 D' F"),
];

/// Those above whose names are true of the corners alone.
pub(super) const ALSO_ON_THE_2X2: [&str; 4] =
    ["Cube in a cube", "Twisted peaks", "Four twisted peaks", "Exchanged peaks"];

/// Patterns that only a 2x2 shows. Their numbers follow those of the practice positions.
pub(super) const ONLY_ON_THE_2X2: [(&str, &str); 3] = [
    ("2x2 pillars", "R2 F2 R2"),
    ("2x2 chequered sides", "R2 F2 R2 U2"),
    ("2x2 six halves", "U2 F2 R2 U2"),
];
