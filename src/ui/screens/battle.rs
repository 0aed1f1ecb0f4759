//! The battle: both boards, and under them the log, the coach, and a row for the cursor and the specials.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Line;

use super::battlefield::{Battlefield, Rest};
use super::status;
use crate::app::{Battle, Command, Context, Scene, special_key};
use crate::coach::Outlook;
use crate::engine::specials::Special;
use crate::engine::{BySide, Refusal, Side};
use crate::english::percent;
use crate::narration;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::Palette;
use crate::ui::widgets::{Log, Note, WrappedText, long_or_short};

/// With this many rows under the boards, the advice and the win chance each get a row.
const ROWS_FOR_TWO_COACH_ROWS: u16 = 5;

pub(super) fn draw(frame: &mut Frame, area: Rect, battle: &Battle, context: &Context, state: &mut DrawState) {
    let scene = battle.scene(context);
    let screen = BattleScreen { battle, context, scene: &scene, palette: state.palette };
    let notes = BySide::new(screen.own_forts_note(), screen.game_note());
    let heading = Some(state.palette.plain(format!("Turn {}", scene.view.next_turn())).into());
    let Rest { foot: text_area, left_out, .. } =
        Battlefield { scene: &scene, notes, heading, head_rows: 0, text_rows: 1 }.draw(frame, area, state);

    let coach_rows = match text_area.height {
        _ if !context.coach_is_on => 0,
        ROWS_FOR_TWO_COACH_ROWS.. => 2,
        _ => 1,
    };
    if text_area.height < coach_rows + 2 {
        let [first, rest] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(text_area);
        screen.draw_one_row(frame, first);
        frame.render_widget(left_out, rest);
        return;
    }
    let log_room = Size::new(text_area.width, text_area.height - coach_rows - 1);
    let extra_rows = u16::from(left_out.is_some() && screen.log().rows(log_room) < log_room.height);
    let rows =
        [Constraint::Fill(1), Constraint::Length(coach_rows), Constraint::Length(extra_rows), Constraint::Length(1)];
    let [log, coach, extra, status] = Layout::vertical(rows).areas(text_area);
    frame.render_widget(screen.log(), log);
    frame.render_widget(left_out, extra);
    screen.draw_coach(frame, coach);
    screen.draw_status(frame, status, state);
}

struct BattleScreen<'a> {
    battle: &'a Battle,
    context: &'a Context,
    scene: &'a Scene<'a>,
    palette: Palette,
}

impl BattleScreen<'_> {
    fn game_note(&self) -> Note {
        if self.battle.saved.status.failure().is_some() {
            Note::Major(self.palette.warn("not saved").into())
        } else {
            Note::Minor(self.palette.quiet(self.scene.view.setup().rules().name()).into())
        }
    }

    fn own_forts_note(&self) -> Note {
        let verb = if self.context.display.show_own_forts { "hides" } else { "shows" };
        Note::Minor(self.palette.key("v") + self.palette.quiet(format!(" {verb} your forts")))
    }

    /// The smallest windows have only one row for text. This draws the coach's line, the log or the status there.
    fn draw_one_row(&self, frame: &mut Frame, area: Rect) {
        let shown = self.scene.focused();
        let needs_status = self.battle.aim.is_begun() || self.battle.is_auto_firing();
        let is_clue = shown.board.mark(shown.cursor).steps().is_some();
        let changed_a_count = self.scene.history.last().is_some_and(|answer| answer.changes_a_count());
        let is_on_last_move = shown.last.contains(&shown.cursor);
        if !needs_status && self.context.coach_is_on && (is_on_last_move || shown.board.is_possible(shown.cursor)) {
            frame.render_widget(WrappedText::new(self.coach_line(area.width)), area);
        } else if !needs_status && is_on_last_move && (changed_a_count || !is_clue) {
            frame.render_widget(self.log(), area);
        } else {
            frame.render_widget(WrappedText::new(self.status_line(area.width)), area);
        }
    }

    fn log(&self) -> Log<'_> {
        Log { scene: self.scene, palette: &self.palette }
    }

    /// In a single row the advice comes first, and the win chance shows only if it fits beside it.
    fn draw_coach(&self, frame: &mut Frame, area: Rect) {
        let chance = self.win_chance_line(area.width);
        let advice = self.coach_line(area.width);
        if let Some(second_row) = area.rows().nth(1) {
            frame.render_widget(chance, second_row);
        } else if advice.width() + chance.width() < area.width.into() {
            frame.render_widget(chance.right_aligned(), area);
        }
        frame.render_widget(WrappedText::new(advice), area);
    }

    fn win_chance_line(&self, width: u16) -> Line<'static> {
        let Some(estimate) = self.battle.win_chance() else { return Line::default() };
        let chance = Line::from(self.palette.quiet(narration::chance(estimate.win, estimate.is_rough)));
        let counts_on_a_shot = self.battle.advice().is_some_and(|advice| {
            advice.passed_over.is_some() && estimate.first_move.as_ref() == Some(&advice.choice.action)
        });
        if counts_on_a_shot && self.battle.outlook().is_some() {
            // Under the figures of a strike that is being aimed, the chance would be taken for that strike's.
            return long_or_short(width, chance + self.palette.quiet(", if you shoot instead"), Line::default());
        }
        chance
    }

    /// Returns what to expect from the special that is being aimed, or else the coach's advice.
    fn coach_line(&self, width: u16) -> Line<'static> {
        let palette = &self.palette;
        let coach = Line::from(palette.advice("Coach: "));
        let Some(advice) = self.battle.advice() else { return coach };
        let Some(Outlook { forts, win }) = self.battle.outlook() else {
            let order = coach + palette.bold(narration::order(&advice.choice.action));
            let reason = palette.plain(format!(" {}.", narration::short_reason(advice)));
            return long_or_short(width, order.clone() + reason, order);
        };
        let expected = coach + palette.plain(format!("Expect {}.", narration::expected_forts(forts)));
        let chance = palette.plain(format!(" {} to win this turn.", percent(win)));
        long_or_short(width, expected.clone() + chance, expected)
    }

    fn status_line(&self, width: u16) -> Line<'static> {
        if self.battle.is_auto_firing() {
            let long = self.palette.key("Firing at random, until a fort count changes.");
            return long_or_short(width, long.into(), self.palette.key("Firing at random.").into());
        }
        let aim = &self.battle.aim;
        let (Some(special), None) = (aim.special, &aim.field) else {
            return status::line(aim, self.scene.focused(), width, &self.palette);
        };
        let target = &self.scene.boards[Side::Cpu];
        let line = status::line(aim, target, width, &self.palette);
        let tally = self.scene.view.tally(Side::You);
        let is_refused = aim.preview(target.board) == Some(Err(Refusal::NothingFresh));
        let Some(paid) = tally.pay().ok().filter(|_| !is_refused) else { return line };
        let cost = self.palette.plain(format!(" Your fort count {} → {}.", tally.count(), paid.count()));
        long_or_short(width, line + cost.clone(), self.palette.key(special.name()) + self.palette.plain(".") + cost)
    }

    /// Draws the status row, with the specials at its right end. If they do not fit there, `s` still lists them.
    fn draw_status(&self, frame: &mut Frame, area: Rect, state: &mut DrawState) {
        const GAP: u16 = 2;
        let choices = self.choices();
        let widths: Vec<u16> = choices.iter().map(|(line, _)| line.width() as u16).collect();
        let room = area.width.saturating_sub(widths.iter().map(|width| width + GAP).sum());
        let status = self.status_line(area.width);
        let has_room_for_choices = status.width() <= room.into();
        frame.render_widget(WrappedText::new(status), area);
        if !has_room_for_choices {
            return;
        }
        let places = Layout::horizontal(widths).spacing(GAP).flex(Flex::End).split(area);
        for ((line, command), &place) in choices.into_iter().zip(places.iter()) {
            frame.render_widget(line, place);
            state.clicks.add(place, command);
        }
    }

    /// Returns the specials while the player can pay for them. When the player cannot, all shots in Classic are equally
    /// good, so it returns a tip about automatic fire. In Scout it then returns nothing.
    fn choices(&self) -> Vec<(Line<'static>, Command)> {
        let palette = &self.palette;
        let view = self.scene.view;
        // The keys have other jobs during random fire and in the go-to field.
        if self.battle.is_auto_firing() || self.battle.aim.field.is_some() {
            return Vec::new();
        }
        if !view.tally(Side::You).can_pay() {
            let tip = palette.plain("All shots are equal: ") + palette.key("!") + palette.plain(" fires for you");
            return if view.setup().rules().leaves_clues() { Vec::new() } else { vec![(tip, Command::AutoFire)] };
        }
        let specials = view.player(Side::You).specials().iter().enumerate();
        let entry = |(index, &special): (usize, &&'static dyn Special)| {
            let is_aimed = self.battle.aim.special == Some(special);
            let name = if is_aimed { palette.key(special.name()) } else { palette.plain(special.name()) };
            (palette.key(format!("{} ", special_key(index))) + name, Command::Special(index))
        };
        specials.map(entry).collect()
    }
}
