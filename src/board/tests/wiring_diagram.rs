//! `docs/wiring.svg` is drawn here from the default pin map, so the two cannot disagree.
//! After changing either, run the tests with `REDRAW=1`.

use crate::config::Config;
use crate::config::board::GpioPin;

const ROW: u32 = 28;
const TOP: u32 = 96;

/// The wire's colour, and where it goes.
fn wire(header: u8) -> Option<(&'static str, String)> {
    let assigned = Config::default().pins().into_iter().find(|&(.., pin)| pin.header() == header);
    Some(match assigned.map(|(section, key, _)| (section, key)) {
        Some(("buttons", key)) => {
            let colours =
                [("green", "#1a9c46"), ("red", "#d62d24"), ("yellow", "#c79a00"), ("blue", "#2563eb")];
            let colour =
                colours.into_iter().find(|&(name, _)| name == key).map_or("#64748b", |(_, colour)| colour);
            (colour, format!("Button {key}, other leg to ground"))
        }
        Some(("digits", key)) => ("#9333ea", format!("TM1637 {}", key.to_uppercase())),
        Some(_) => ("#92400e", "Buzzer +, through 220 Ω".into()),
        None if header == GpioPin::SDA.header() => ("#0e8fa8", "OLED SDA".into()),
        None if header == GpioPin::SCL.header() => ("#0e8fa8", "OLED SCL".into()),
        None if header == GpioPin::PIXEL_DATA.header() => {
            ("#db2777", "74AHCT125 → 330 Ω → NeoPixel DIN".into())
        }
        None => match header {
            1 => ("#ea580c", "OLED VCC".into()),
            17 => ("#ea580c", "TM1637 VCC".into()),
            2 => ("#d62d24", "NeoPixel and 74AHCT125 5 V".into()),
            6 => ("#111827", "NeoPixel and 74AHCT125 ground".into()),
            9 => ("#111827", "OLED ground".into()),
            20 => ("#111827", "TM1637 ground".into()),
            34 => ("#111827", "Buzzer −".into()),
            39 => ("#111827", "Every button's other leg".into()),
            _ => return None,
        },
    })
}

fn draw_pin(header: u8) -> String {
    let function = match (0..28).map(crate::config::Bounded).find(|&pin: &GpioPin| pin.header() == header) {
        Some(pin) => format!("GPIO{}", pin.0),
        None => if [1, 17].contains(&header) {
            "3.3 V"
        } else if [2, 4].contains(&header) {
            "5 V"
        } else {
            "GND"
        }
        .into(),
    };
    let (side, anchor) = if header % 2 == 1 { (-1, "end") } else { (1, "start") };
    let x = |out: i32| 450 + side * out;
    let y = TOP + ROW * u32::from((header - 1) / 2);
    let wire = wire(header);
    let (fill, ink) = wire.as_ref().map_or(("#e2e8f0", "#475569"), |&(colour, _)| (colour, "#fff"));
    let mut svg = format!(r#"<circle cx="{}" cy="{y}" r="12" fill="{fill}"/>"#, x(16));
    svg += &format!(r#"<text x="{}" y="{}" text-anchor="middle" fill="{ink}">{header}</text>"#, x(16), y + 4);
    svg += &format!(
        r##"<text x="{}" y="{}" text-anchor="{anchor}" fill="#475569">{function}</text>"##,
        x(42),
        y + 4
    );
    if let Some((colour, label)) = wire {
        svg += &format!(
            r#"<path d="M{} {y}H{}" stroke="{colour}" stroke-width="4" stroke-linecap="round"/>"#,
            x(104),
            x(140)
        );
        svg += &format!(
            r#"<text x="{}" y="{}" text-anchor="{anchor}" font-size="14">{label}</text>"#,
            x(150),
            y + 5
        );
    }
    svg + "\n"
}

#[test]
fn the_diagram_shows_the_default_pin_map() {
    let pins: String = (1..=40).map(draw_pin).collect();
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 700" font-family="sans-serif" font-size="12">
<title>Mindcade's wiring</title>
<rect width="900" height="700" fill="#fff"/>
<text x="450" y="32" text-anchor="middle" font-size="20" font-weight="bold">The Raspberry Pi's header</text>
<text x="450" y="56" text-anchor="middle" font-size="14">Pin 1 is at the SD card's end. Even pins run along the board's edge.</text>
<rect x="415" y="77" width="70" height="570" rx="8" fill="#f8fafc" stroke="#94a3b8"/>
{pins}<text x="450" y="678" text-anchor="middle" font-size="14">NeoPixel chain: green, red, yellow, blue, three left score lights, centre, three right score lights</text>
</svg>
"##
    );
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/wiring.svg");
    if std::env::var_os("REDRAW").is_some() {
        std::fs::write(file, &svg).unwrap();
    }
    assert!(
        std::fs::read_to_string(file).unwrap() == svg,
        "docs/wiring.svg is out of date; run with REDRAW=1"
    );
    // Header numbers from Raspberry Pi's documentation.
    let headers: Vec<_> = Config::default().pins().iter().map(|(.., pin)| pin.header()).collect();
    assert_eq!(headers, [11, 13, 15, 16, 29, 31, 37, 18, 22, 32]);
}
