//! What the three difficulties change. Every enemy is the same in all of them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difficulty {
    pub name: &'static str,
    /// The message ids of the difficulty's name and of its hint.
    pub label: &'static str,
    pub hint: &'static str,
    /// What a room's enemies may cost in all: the budget on the first floor, and what each further floor
    /// adds.
    pub room_budget: (u32, u32),
    /// One room in so many has a potion.
    pub rooms_a_potion: usize,
    pub health_at_stairs: u32,
    /// The speed of bolts, in units a second.
    pub bolt_speed: f64,
    /// How far a shot may miss, in radians.
    pub aim_assist: f64,
    /// How long a player may stay in one place before the ghost comes.
    pub seconds_to_ghost: u32,
    /// Whether the compass is there from the start, and no enemy follows down the stairs.
    pub is_gentle: bool,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [
        Self {
            name: "easy",
            label: "dungeon-easy",
            hint: "dungeon-easy-hint",
            room_budget: (30, 4),
            rooms_a_potion: 2,
            health_at_stairs: 100,
            bolt_speed: 13.0,
            aim_assist: 0.14,
            seconds_to_ghost: 40,
            is_gentle: true,
        },
        Self {
            name: "normal",
            label: "dungeon-normal",
            hint: "dungeon-normal-hint",
            room_budget: (60, 9),
            rooms_a_potion: 3,
            health_at_stairs: 30,
            bolt_speed: 22.0,
            aim_assist: 0.06,
            seconds_to_ghost: 25,
            is_gentle: false,
        },
        Self {
            name: "hard",
            label: "dungeon-hard",
            hint: "dungeon-hard-hint",
            room_budget: (90, 13),
            rooms_a_potion: 5,
            health_at_stairs: 0,
            bolt_speed: 30.0,
            aim_assist: 0.035,
            seconds_to_ghost: 15,
            is_gentle: false,
        },
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.name.eq_ignore_ascii_case(name))
    }
}
