//! The battle: a heading, both boards, the specials and the log, the coach, and a row about the cursor.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, List, ListState};

use super::battlefield::Battlefield;
use super::status;
use crate::app::{Battle, Command, Context, Scene, special_key};
use crate::coach::{Estimate, Outlook};
use crate::engine::{Preview, Rules, Side};
use crate::narration::{self, Reasons};
use crate::ui::draw_state::DrawState;
use crate::ui::palette::{Palette, strong};
use crate::ui::widgets::{Log, first_fitting, padded, wrapped};
use crate::words::{capitalised, percent};

/// With fewer rows, the log does without its box and the specials move into the heading.
const ROWS_FOR_BOXES: u16 = 5;
/// In a narrower panel, the box of specials has only their names.
const WIDTH_FOR_SUMMARIES: u16 = 120;
const METER_WIDTH: u16 = 30;

pub(super) fn draw(frame: &mut Frame, area: Rect, battle: &Battle, context: &Context, state: &mut DrawState) {
    let scene = battle.scene(context);
    let field = Battlefield::for_battle(area, &scene);
    let screen = BattleScreen { battle, scene: &scene, coach_is_on: context.coach_is_on, palette: state.palette };
    let coach_rows = if context.coach_is_on { 1 } else { 0 };
    let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(coach_rows)]);
    let [boxes, _] = rows.areas(field.panel);
    let [log, coach] = rows.areas(field.unboxed_panel());

    let has_boxes = boxes.height >= ROWS_FOR_BOXES;

    field.draw_boards(frame, &scene, state);
    if has_boxes {
        screen.draw_heading(frame, field.heading);
        screen.draw_boxes(frame, boxes, state);
    } else {
        screen.draw_heading_with_specials(frame, field.heading, state);
        screen.draw_log(frame, log);
    }
    frame.render_widget(screen.coach_line(coach.width), coach);
    if log.is_empty() && screen.log_says_more() {
        screen.draw_log(frame, field.status);
    } else if coach.is_empty() && screen.coach_says_more() {
        frame.render_widget(screen.coach_line(field.status.width), field.status);
    } else {
        screen.draw_status(frame, field.status, !has_boxes);
    }
}

struct BattleScreen<'a> {
    battle: &'a Battle,
    scene: &'a Scene<'a>,
    coach_is_on: bool,
    palette: Palette,
}

impl BattleScreen<'_> {
    fn title(&self) -> Line<'static> {
        let view = self.scene.view;
        let mut title = Line::from(self.palette.bold(narration::board(view.setup())));
        title.push_span(self.palette.plain(format!("  Turn {}", view.next_turn())));
        if self.battle.is_unsaved() {
            title.push_span(self.palette.warn("  not saved"));
        }
        title
    }

    fn draw_heading(&self, frame: &mut Frame, area: Rect) {
        frame.render_widget(Line::from(self.palette.quiet(format!("Seed {}", self.scene.seed))).right_aligned(), area);
        frame.render_widget(self.title(), area);
    }

    fn draw_heading_with_specials(&self, frame: &mut Frame, area: Rect, state: &mut DrawState) {
        const GAP: u16 = 2;
        let mut lines = vec![Line::from(self.palette.quiet("Specials"))];
        lines.extend(self.specials(false));
        let widths: Vec<u16> = lines.iter().map(|line| line.width() as u16).collect();
        let needed = self.title().width() as u16 + widths.iter().map(|width| width + GAP).sum::<u16>();
        if !self.scene.view.tally(Side::You).can_pay() || needed > area.width {
            self.draw_heading(frame, area);
            return;
        }
        frame.render_widget(self.title(), area);
        let places = Layout::horizontal(widths).spacing(GAP).flex(Flex::End).split(area);
        for (line, &place) in lines.into_iter().zip(places.iter()) {
            frame.render_widget(line, place);
        }
        for (index, &place) in places.iter().skip(1).enumerate() {
            state.clicks.add(place, Command::Special(index));
        }
    }

    /// A line for each of the user's specials.
    fn specials(&self, with_summaries: bool) -> Vec<Line<'static>> {
        let view = self.scene.view;
        let mut lines = Vec::new();
        for (index, special) in view.player(Side::You).specials().iter().enumerate() {
            let mut line = Line::from(self.palette.key(format!("{} ", special_key(index))));
            if with_summaries {
                line.push_span(self.palette.plain(format!("{:11}", special.name())));
                line.push_span(self.palette.quiet(special.summary(view.setup())));
            } else {
                line.push_span(self.palette.plain(special.name()));
            }
            lines.push(if view.tally(Side::You).can_pay() {
                line
            } else {
                self.palette.quiet(line.to_string()).into()
            });
        }
        lines
    }

    fn draw_boxes(&self, frame: &mut Frame, area: Rect, state: &mut DrawState) {
        let palette = &self.palette;
        let view = self.scene.view;
        let specials = List::new(self.specials(area.width >= WIDTH_FOR_SUMMARIES));
        let specials_width = match area.width {
            _ if view.setup().specials() == 0 => 0,
            WIDTH_FOR_SUMMARIES.. => 40,
            _ => 16,
        };
        let [left, right] = Layout::horizontal([Constraint::Length(specials_width), Constraint::Fill(1)]).areas(area);

        let block = palette.panel("Specials").title_bottom(padded(palette.quiet("each costs 1")));
        let all = view.player(Side::You).specials();
        let aimed = all.iter().position(|&special| Some(special) == self.battle.aim.special);
        for (index, row) in block.inner(left).rows().take(all.len()).enumerate() {
            state.clicks.add(row, Command::Special(index));
        }
        let specials = specials.block(block).highlight_style(palette.solid(palette.accent));
        frame.render_stateful_widget(specials, left, &mut ListState::default().with_selected(aimed));

        let block = palette.panel("Log");
        let inner = block.inner(right);
        frame.render_widget(block.title_bottom(padded(self.legend(inner.width - 2)).right_aligned()), right);
        self.draw_log(frame, inner);
    }

    /// The moves so far or, before the first, how to play.
    fn draw_log(&self, frame: &mut Frame, area: Rect) {
        let view = self.scene.view;
        if !self.scene.history.is_empty() {
            frame.render_widget(Log { scene: self.scene, palette: &self.palette }, area);
            return;
        }
        let mut sentences =
            vec![format!("Bring {}'s fort count to 0 before yours gets there.", view.opponent().name())];
        sentences.extend(view.setup().rules().twist().map(str::to_owned));
        if view.tally(Side::You).can_pay() {
            sentences.push("A special strikes many cells at once, but costs 1 from your own count.".to_owned());
        }
        let paragraph = |count: usize| wrapped(sentences[..count].iter().cloned().map(Line::from).collect::<Vec<_>>());
        let mut whole = (1..=sentences.len()).rev().map(paragraph);
        frame.render_widget(whole.find(|text| text.line_count(area.width) <= area.height.into()), area);
    }

    /// What the marks mean, as far as there is room.
    fn legend(&self, width: u16) -> Line<'static> {
        let marks: &[_] = match self.scene.view.setup().rules() {
            Rules::Classic => &[("0", "fallen fort"), ("x", "miss")],
            Rules::Scout => {
                &[("•", "on a clue's ring"), ("◆", "rings cross"), ("0", "fallen fort"), ("(2)", "explained")]
            }
        };
        let legend = |count: usize| {
            let entry = |&(mark, meaning)| [self.palette.bold(format!("  {mark} ")), self.palette.quiet(meaning)];
            marks[..count].iter().flat_map(entry).collect::<Line>()
        };
        first_fitting(width, (0..=marks.len()).rev().map(legend))
    }

    /// The outlook of the special being aimed, or else the advice.
    fn coach_line(&self, width: u16) -> Line<'static> {
        let palette = &self.palette;
        let line = |parts: Vec<Span<'static>>| {
            Line::from_iter([Span::styled("Coach: ", strong(palette.coach))].into_iter().chain(parts))
        };
        let Some(advice) = self.battle.advice() else { return line(Vec::new()) };
        let chart = self.scene.boards[Side::Cpu].chart;
        let Outlook { forts, win } = match self.battle.aim.preview(chart) {
            Some(Ok(Preview::Cells(cells))) => advice.chances.of_cells(chart, &cells),
            Some(Ok(Preview::Random(cells))) => advice.chances.of_random(chart, cells),
            _ => {
                let action = palette.bold(narration::order(&advice.action));
                let Reasons { in_full, short, shortest } = narration::reasons(advice, chart);
                let with =
                    |reason: String| line(vec![action.clone(), palette.plain(format!(" {}.", capitalised(&reason)))]);
                return first_fitting(width, [with(in_full), with(short), with(shortest), line(vec![action.clone()])]);
            }
        };
        let wordings = [
            format!("Expect {forts:.1} forts from this, and {} to win on the spot.", percent(win)),
            format!("Expect {forts:.1} forts."),
        ];
        first_fitting(width, wordings.map(|words| line(vec![palette.plain(words)])))
    }

    /// Whether the status row must be read before anything else.
    fn is_status_urgent(&self) -> bool {
        self.battle.aim.special.is_some() || self.battle.aim.typed.is_some() || self.battle.is_auto_firing()
    }

    /// In the smallest windows the status row serves as the log too, until the cursor moves on.
    fn log_says_more(&self) -> bool {
        let board = self.scene.focused();
        let is_on_last_move = board.last.contains(&board.cursor) && board.chart.mark(board.cursor).steps().is_none();
        let answer_took_a_fort = self.scene.history.last().is_some_and(|report| report.changes_a_count());
        !self.is_status_urgent() && (is_on_last_move || answer_took_a_fort && board.last == [board.cursor])
    }

    /// And as the coach, while the cursor is on nothing that needs words.
    fn coach_says_more(&self) -> bool {
        let board = self.scene.focused();
        !self.is_status_urgent() && self.coach_is_on && board.side == Side::Cpu && board.chart.is_possible(board.cursor)
    }

    fn draw_status(&self, frame: &mut Frame, area: Rect, with_legend: bool) {
        let line = self.status_line(area.width);
        let [_, rest] =
            Layout::horizontal([Constraint::Length(line.width() as u16), Constraint::Fill(1)]).spacing(2).areas(area);
        frame.render_widget(line, area);
        match self.battle.win_chance() {
            Some(estimate) => self.draw_meter(frame, rest, estimate),
            None if self.is_status_urgent() => {}
            None => frame.render_widget(self.tip(rest.width, with_legend).right_aligned(), rest),
        }
    }

    fn status_line(&self, width: u16) -> Line<'static> {
        let palette = &self.palette;
        let aim = &self.battle.aim;
        if self.battle.is_auto_firing() {
            return palette.key("Firing at random. Any key stops it.").into();
        }
        let count = self.scene.view.count(Side::You);
        let paid = self.scene.view.tally(Side::You).pay().map_or(count, |tally| tally.count());
        let costs = [
            format!(" Your count goes {count} → {paid}; the spent fort stays on the board."),
            format!(" Count {count} → {paid}; the spent fort stays on the board."),
            format!(" Your count goes {count} → {paid}."),
            format!(" Count {count} → {paid}."),
        ];
        status::go_to(aim, self.scene.focused(), palette)
            .or_else(|| status::aiming(aim, &self.scene.boards[Side::Cpu], &costs, width, palette))
            .unwrap_or_else(|| status::cell(self.scene.focused(), width, palette))
    }

    /// What is most worth knowing just now, if it fits.
    fn tip(&self, width: u16, with_legend: bool) -> Line<'static> {
        let palette = &self.palette;
        let view = self.scene.view;
        let has_spent_fort = Side::BOTH.iter().any(|&side| view.tally(side).hidden() > view.count(side));
        let mut tips = Vec::new();
        if self.battle.has_only_equal_shots() {
            let words =
                [palette.plain("All shots are equal now. "), palette.key("f"), palette.plain(" fires for you.")];
            tips.push(Line::from(words.to_vec()));
        }
        if has_spent_fort {
            tips.push(Line::from(vec![palette.key("◇"), palette.quiet(" a spent fort stays on the board")]));
        }
        tips.push(if with_legend { self.legend(width) } else { Line::default() });
        first_fitting(width, tips)
    }

    fn draw_meter(&self, frame: &mut Frame, room: Rect, estimate: Estimate) {
        let label = Line::from(vec![self.palette.plain("Win chance "), self.palette.bold(narration::chance(estimate))]);
        if room.width < METER_WIDTH {
            frame.render_widget(first_fitting(room.width, [label, Line::default()]).right_aligned(), room);
            return;
        }
        let [area] = Layout::horizontal([METER_WIDTH]).flex(Flex::End).areas(room);
        let meter = LineGauge::default()
            .ratio(estimate.win)
            .label(label)
            .filled_symbol("■")
            .unfilled_symbol("□")
            .filled_style(self.palette.of(Side::You))
            .unfilled_style(self.palette.miss);
        frame.render_widget(meter, area);
    }
}
