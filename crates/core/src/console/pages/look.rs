//! Choosing a player's animal, its colour and its hat, and seeing their medals.

use super::fields::{choose_arrow, fields_view, turn};
use super::{Nav, Page};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::list::List;
use crate::console::principals::see_past;
use crate::console::state::State;
use crate::controls::Button;
use crate::games::{Choice, OptionField, Options, medal_count, medals_of};
use crate::look::{COLOURS, HATS, KINDS, Look};
use crate::records::{PlayerRef, Profile};
use crate::scene::View;
use crate::scene::view::{Beside, FieldsView, Icon, Item, ListView, NoticeView};
use crate::stage::Stage;
use crate::text::{Hint, Text, text};
use crate::time::Moment;

const KIND_LABELS: [&str; KINDS.len()] =
    ["look-cat", "look-bear", "look-rabbit", "look-owl", "look-frog", "look-robot", "look-fox", "look-alien"];
const COLOUR_LABELS: [&str; COLOURS.len()] = [
    "look-orange",
    "look-cyan",
    "look-pink",
    "look-green",
    "look-yellow",
    "look-violet",
    "look-mint",
    "look-red",
    "look-indigo",
];
const HAT_LABELS: [&str; HATS.len()] =
    ["look-cap", "look-bow", "look-cone", "look-top", "look-wizard", "look-crown"];

pub struct LookPage {
    player: PlayerRef,
    row: usize,
}

impl LookPage {
    pub fn of(player: PlayerRef) -> Self {
        Self { player, row: 0 }
    }

    /// The hats tell of the player's medals, and so are on offer only where those may be seen.
    fn fields(&self, state: &State) -> Vec<OptionField> {
        let field = |key, label, values: &[&str], labels: &[&'static str]| {
            let choices =
                values.iter().zip(labels).map(|(value, label)| Choice::new(value, text(label), Text::EMPTY));
            OptionField::new(key, text(label), choices)
        };
        let mut fields = vec![
            field("animal", "look-animal", &KINDS, &KIND_LABELS),
            field("colour", "look-colour", &COLOURS, &COLOUR_LABELS),
        ];
        if state.shows_past_of(&self.player) {
            fields.push(hat_field(medal_count(&state.past_of(&self.player), state.games, &state.catalog)));
        }
        fields
    }
}

fn hat_field(medals: usize) -> OptionField {
    let hint = match HATS.iter().find(|&&(_, needed)| medals < needed) {
        Some(&(_, needed)) => text("look-next-hat").with("count", needed - medals),
        None => text("look-all-hats"),
    };
    let unlocked = HATS.iter().zip(HAT_LABELS).filter(|&(&(_, needed), _)| needed <= medals);
    let hats = [("none", "look-no-hat")].into_iter().chain(unlocked.map(|(&(hat, _), label)| (hat, label)));
    OptionField::new(
        "hat",
        text("look-hat"),
        hats.map(|(hat, label)| Choice::new(hat, text(label), hint.clone())),
    )
}

fn options_of(profile: &Profile) -> Options {
    profile
        .name
        .look()
        .to_memo()
        .iter()
        .filter_map(|(key, value)| Some((key.as_str(), value.as_str()?)))
        .collect()
}

impl Page for LookPage {
    fn action(&self, _state: &State) -> Action {
        Action::ChooseLook(self.player.row())
    }

    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        let Some(profile) = context.players.find(&self.player) else { return Nav::Back(1) };
        if button == Button::A {
            return Nav::open(MedalsPage { player: profile.reference(), list: List::default() });
        }
        let mut options = options_of(profile);
        let is_used = turn(&self.fields(context), &mut self.row, &mut options, button);
        if let Some(look) = Look::from_memo(&serde_json::json!(options))
            && look != profile.name.look()
        {
            context.set_look(&self.player, look);
        }
        Nav::stay_if(is_used)
    }

    fn handle_choice(&mut self, _at: Moment, index: usize, state: &State) -> Option<Button> {
        choose_arrow(self.fields(state).len(), &mut self.row, index)
    }

    fn show(&self, _stage: &mut Stage, state: &State) -> View {
        let profile = state.players.find(&self.player).unwrap_or(state.players.guest());
        let view =
            fields_view(Text::from(&profile.name), &self.fields(state), self.row, &options_of(profile));
        View::Fields(FieldsView {
            next: Some(text("medals")),
            beside: Beside::Player(profile.name.clone()),
            ..view
        })
    }
}

struct MedalsPage {
    player: PlayerRef,
    list: List,
}

impl Page for MedalsPage {
    fn action(&self, _state: &State) -> Action {
        see_past(&self.player)
    }

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        if button == Button::A {
            return Nav::Back(1);
        }
        let count = context
            .players
            .find(&self.player)
            .map_or(0, |profile| medals_of(profile, context.games, &context.catalog).len());
        Nav::stay_if(self.list.handle_press(at, button, count))
    }

    fn show(&self, stage: &mut Stage, state: &State) -> View {
        let profile = state.players.find(&self.player).unwrap_or(state.players.guest());
        let medals = medals_of(profile, state.games, &state.catalog);
        if medals.is_empty() {
            let hints = [Hint(Button::B, text("back"))];
            return View::Notice(NoticeView::new(Icon::Star, text("medals"), text("medals-none"), &hints));
        }
        let title = text("labelled")
            .with("label", text("medals"))
            .with("value", medal_count(profile, state.games, &state.catalog));
        let list = self.list.view(stage, title, medals.len(), |index| {
            let (game, medal) = medals[index].clone();
            Item::new(game).icon(Icon::Medal(medal)).value(medal.name())
        });
        View::List(ListView { beside: Beside::Player(profile.name.clone()), ..list })
    }
}
