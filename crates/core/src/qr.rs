//! QR codes, for joining from a phone.

use qrcodegen::{QrCode, QrCodeEcc};

pub struct Qr(QrCode);

impl Qr {
    /// A screen has no smudges, so the least correction is used, which gives the largest squares.
    pub fn of(text: &str) -> Option<Self> {
        QrCode::encode_text(text, QrCodeEcc::Low).ok().map(Self)
    }

    /// The code's width in squares, without the light border that it needs.
    pub fn size(&self) -> i32 {
        self.0.size()
    }

    pub fn dark_squares(&self) -> impl Iterator<Item = (i32, i32)> {
        let all = (0..self.size()).flat_map(|y| (0..self.size()).map(move |x| (x, y)));
        all.filter(|&(x, y)| self.0.get_module(x, y))
    }
}
