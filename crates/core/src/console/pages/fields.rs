//! What the pages of fields share.

use super::turned;
use crate::controls::Button;
use crate::games::{OptionField, Options};
use crate::scene::view::{Beside, FieldsView};
use crate::text::Text;

/// Selects the field whose arrow was tapped, and returns the arrow's button. Each field has two arrows, the
/// left one first.
pub fn choose_arrow(fields: usize, row: &mut usize, arrow: usize) -> Option<Button> {
    *row = Some(arrow / 2).filter(|&row| row < fields)?;
    Some([Button::Left, Button::Right][arrow % 2])
}

/// Up and down pick a field; left and right change it. Returns whether the button was one of those.
pub fn turn(fields: &[OptionField], row: &mut usize, options: &mut Options, button: Button) -> bool {
    match (button, fields.get(*row)) {
        (Button::Up | Button::Down, _) => *row = turned(*row, button == Button::Down, fields.len()),
        (Button::Left | Button::Right, Some(field)) => {
            let position = turned(field.position(options), button == Button::Right, field.choices.len());
            if let Some(choice) = field.choices.get(position) {
                options.set(field.key, &choice.value);
            }
        }
        _ => return false,
    }
    true
}

pub fn fields_view(title: Text, fields: &[OptionField], selected: usize, options: &Options) -> FieldsView {
    let chosen = fields.iter().filter_map(|field| Some((field, field.chosen(options)?)));
    FieldsView {
        title,
        short_title: None,
        fields: chosen.clone().map(|(field, choice)| (field.label.clone(), choice.label.clone())).collect(),
        pictures: chosen.clone().map(|(_, choice)| choice.picture).collect(),
        selected,
        explanation: chosen.clone().nth(selected).map(|(_, choice)| choice.hint.clone()).unwrap_or_default(),
        next: None,
        beside: Beside::Nothing,
    }
}
