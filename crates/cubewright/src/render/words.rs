//! The cube in words alone, for a screen reader: no drawing, no letters to spell out.

use super::Picture;
use crate::cube::Face;
use crate::scheme::Color;

/// The faces as one meets them: the top, around the sides, then the bottom.
const ORDER: [Face; 6] = [Face::U, Face::F, Face::R, Face::B, Face::L, Face::D];

impl Picture<'_> {
    pub(super) fn words(&self) -> String {
        ORDER.map(|face| self.face_in_words(face)).join("\n")
    }

    fn face_in_words(&self, face: Face) -> String {
        let row = |row| self.row(face, row).map(|index| self.sticker_in_words(index)).collect();
        let rows: Vec<Vec<String>> = (0..self.stickers.size().get()).map(row).collect();
        let name = face.name()[..1].to_uppercase() + &face.name()[1..];
        if rows.iter().flatten().all(|sticker| *sticker == rows[0][0]) {
            return format!("{name} face: all {}.", rows[0][0]);
        }
        let rows = rows.iter().zip(1..).map(|(row, n)| format!("\n  Row {n}: {}.", row.join(", ")));
        let heading = format!("{name} face, starting with the row at the {}:", face.above().name());
        heading + &rows.collect::<String>()
    }

    fn sticker_in_words(&self, index: usize) -> String {
        let name = self.color(index).map_or("hidden", Color::name);
        if self.highlighted[index] { format!("marked {name}") } else { name.to_owned() }
    }
}
