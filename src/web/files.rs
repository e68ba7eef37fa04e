//! The panel's files, built into the program.

const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";
const PAGE: &str = "text/html; charset=utf-8";

/// Each one's path, type and text.
pub const FILES: &[(&str, &str, &str)] = &[
    ("/devices.js", SCRIPT, include_str!("assets/devices.js")),
    ("/", PAGE, include_str!("assets/index.html")),
    ("/panel.css", STYLE, include_str!("assets/panel.css")),
    ("/icon.svg", "image/svg+xml", include_str!("assets/icon.svg")),
    ("/panel.js", SCRIPT, include_str!("assets/panel.js")),
    ("/buttons.js", SCRIPT, include_str!("assets/buttons.js")),
    ("/buzzer.js", SCRIPT, include_str!("assets/buzzer.js")),
    ("/link.js", SCRIPT, include_str!("assets/link.js")),
    ("/workbench.css", STYLE, include_str!("assets/workbench.css")),
    ("/workbench.js", SCRIPT, include_str!("assets/workbench.js")),
    ("/scope.css", STYLE, include_str!("assets/scope.css")),
    ("/scope.js", SCRIPT, include_str!("assets/scope.js")),
    ("/sprites.js", SCRIPT, include_str!("assets/sprites.js")),
    ("/progress", PAGE, include_str!("assets/desk/index.html")),
    ("/desk/desk.css", STYLE, include_str!("assets/desk/desk.css")),
    ("/desk/desk.js", SCRIPT, include_str!("assets/desk/desk.js")),
    ("/desk/clerk.js", SCRIPT, include_str!("assets/desk/clerk.js")),
    ("/desk/widgets.js", SCRIPT, include_str!("assets/desk/widgets.js")),
    ("/desk/charts.js", SCRIPT, include_str!("assets/desk/charts.js")),
    ("/desk/progress.js", SCRIPT, include_str!("assets/desk/progress.js")),
    ("/desk/players.js", SCRIPT, include_str!("assets/desk/players.js")),
    ("/desk/settings.js", SCRIPT, include_str!("assets/desk/settings.js")),
    ("/vendor/uPlot.iife.min.js", SCRIPT, include_str!("vendor/uPlot.iife.min.js")),
    ("/vendor/uPlot.min.css", STYLE, include_str!("vendor/uPlot.min.css")),
    ("/dom.js", SCRIPT, include_str!("assets/dom.js")),
    ("/download.js", SCRIPT, include_str!("assets/download.js")),
    ("/picture.js", SCRIPT, include_str!("assets/picture.js")),
];
