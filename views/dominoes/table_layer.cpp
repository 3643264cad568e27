// SPDX-License-Identifier: MIT
#include "views/dominoes/table_layer.h"

#include "model/dominoes/variants/house_rules.h"
#include "views/dominoes/aids.h"
#include "views/dominoes/coach/seat_chip.h"
#include "views/dominoes/furniture.h"
#include "views/dominoes/panels/corner_panels.h"
#include "views/dominoes/panels/peg_board.h"
#include "views/dominoes/panels/prompt_panel.h"
#include "views/dominoes/panels/score_pad.h"
#include "views/dominoes/panels/scoreboard.h"
#include "views/dominoes/replay_layer.h"
#include "views/dominoes/result_layer.h"
#include "views/dominoes/result_words.h"
#include "views/dominoes/rules/house_words.h"
#include "views/dominoes/seats/rack_painter.h"
#include "views/dominoes/seats/seat_painter.h"
#include "views/style/shapes.h"

namespace parlour::dominoes {

using Subject = SheetLayer::Subject;

DominoesTableLayer::DominoesTableLayer(GameScreen& screen) : TableLayer(screen), m_view(session())
{
    screen.layers().open(new DominoesReplayLayer(*this));
    m_result = &screen.layers().open(new DominoesResultLayer(*this));
    connect(&m_view, &Viewpoint::changed, this, [&screen] { screen.refresh(); });
    connect(&m_view, &Viewpoint::happened, this, [this, &screen](const Event& event) {
        m_isDealing = event.move == Move::nextHand();
        if (m_isDealing)
            screen.forgetPieces();
        else if (event.move.laysTile() && m_view.setup().coversHands())
            screen.forgetPiece(event.move.tile.toText()); // its place in a sorted rack would tell
    });
    connect(&m_input, &TurnInput::stepped, &m_narrator, &DominoesNarrator::showLastMove);
    for (const auto signal : {&Session::moved, &Session::jumped})
        connect(&session(), signal, this, &DominoesTableLayer::updateTally);
}

QStringList DominoesTableLayer::description() const
{
    const DominoesWords words(m_view);
    const PublicState& state = m_view.state();
    QStringList standings = state.variant.keepsScore() ? words.scores() : QStringList();
    if (state.variant.hasExactFinish() && !state.isOver())
        standings << words.pointsToGo();
    if (const std::optional<PerSeat<int>> won = handsWon(); won && std::ranges::max(*won) > 0)
        standings << words.tally(*won);
    if (!state.isHandOver())
        return words.position() << standings << words.turn();
    const ResultWords result(m_view, words);
    return QStringList{result.headline()} + result.explanation() + standings;
}

QStringList DominoesTableLayer::facts() const
{
    const PublicState& state = m_view.state();
    QStringList all = {state.variant.isMatch() ? DominoesWords::tr("Hand %1").arg(state.handNumber)
                                               : dealName(),
                       DominoesWords::titleOf(state.variant.rules)};
    if (hasHouseRules(state.variant)) {
        constexpr int RoomForName = 80;
        all << screen()
                   .theme()
                   .font(Face::Text)
                   .elided(HouseWords::title(m_view.setup().houseName), RoomForName);
    }
    return all;
}

Layout DominoesTableLayer::layoutIn(const QRect& area) const
{
    return {area, m_view, screen().preferences().get(aids::Passes)};
}

void DominoesTableLayer::composeTable(Stage& stage, const QRect& area)
{
    const Layout layout = layoutIn(area);
    m_line.update(m_view.events(), m_result->roomForLine(stage, layout.felt),
                  m_view.state().variant);
    if (m_result->isShown())
        m_line.closeUp();
    furniture::room(stage, area, layout.felt);
    composePanels(stage, layout);
    m_guide.compose(stage, layout);
    composeSeats(stage, layout);
    if (layout.isLow)
        composeLowPrompt(stage, layout, message(),
                         m_input.isHalfWay() ? m_turn.instruction() : QString());
    speakTurn(stage);
    if (!m_view.state().isHandOver())
        stage.targets().separateDevices();
    m_isDealing = false;
}

void DominoesTableLayer::composePanels(Stage& stage, const Layout& layout)
{
    const PublicState& state = m_view.state();
    const std::optional<PerSeat<int>> won = handsWon();
    const bool showsTallyAlone = won && !state.variant.keepsScore();
    if (showsTallyAlone)
        composeTally(stage, layout.scoreboard, m_view, *won);
    else if (state.variant.keepsScore())
        composeScore(stage, layout);
    CornerPanels{stage,
                 layout,
                 m_view,
                 m_input,
                 m_guide.preview(),
                 showsTallyAlone ? std::nullopt : won,
                 screen().preferences().get(aids::Unseen),
                 m_isDealing}
        .compose();

    if (layout.isLow)
        return;
    // The prompt lies by one person's seat, so it names whom it means if there is room.
    QString instruction = m_turn.instruction();
    if (m_view.setup().humanCount() > 1 && m_view.isChoosing()) {
        const DominoesWords words(m_view, stage.theme().font(Face::Text));
        const QString named = tr("%1: %2").arg(words.name(state.turn), instruction);
        if (fitsPrompt(stage, layout, named))
            instruction = named;
    }
    composePrompt(stage, layout, message(), instruction);
}

void DominoesTableLayer::composeScore(Stage& stage, const Layout& layout) const
{
    const bool hasColumn = !layout.scoreColumn.isEmpty();
    if (m_view.state().variant.scoreKeeping() == ScoreKeeping::Pad)
        return composeScorePad(stage, hasColumn ? layout.scoreColumn : layout.scoreboard, m_view);
    if (!hasColumn)
        composeScoreboard(stage, layout.scoreboard, m_view);
    if (const QRect board = layout.scoreColumn | layout.pegStrip; !board.isEmpty())
        PegBoard{stage, m_view, m_guide.triedPlays()}.compose(board);
}

void DominoesTableLayer::composeSeats(Stage& stage, const Layout& layout)
{
    const RackPainter::Context racks{stage,
                                     layout,
                                     m_view,
                                     m_input,
                                     m_order,
                                     screen().drag(),
                                     CornerPanels::boneyardIn(layout),
                                     m_isDealing,
                                     !session().isWatching() && !m_view.state().isHandOver(),
                                     screen().coachMarks()};
    for (Seat seat = 0; seat < m_view.state().variant.seats; ++seat) {
        if (layout.isLow && seat != m_view.coachedSeat()) {
            composeSeatChip(stage, layout.seats[seat].plate, m_view, seat);
            continue;
        }
        const SeatPainter painter{stage, m_view, layout.seats[seat], seat};
        const bool isStuck = m_view.isStuck() && m_view.isTurnOf(seat);
        painter.composePlate(isStuck ? std::optional(m_turn.whenStuck()) : std::nullopt);
        RackPainter(racks, seat).compose();
        if (screen().preferences().get(aids::Passes))
            painter.composeLacks();
        painter.composeSpeech();
    }
}

void DominoesTableLayer::speakTurn(Stage& stage) const
{
    if (!m_view.isHumansTurn())
        return;
    const DominoesWords words(m_view);
    stage.speakOnce(
        asSentences({words.turn(), m_view.isCovered() ? m_turn.instruction() : words.ends()}));
    if (m_view.isStuck())
        stage.speakOnce(m_turn.instruction());
}

QList<TableLayer::Tip> DominoesTableLayer::tips(const QRect& area) const
{
    if (!m_view.isChoosing() || m_view.isStuck() || m_view.state().line.isEmpty() ||
        screen().drag() || session().isReview())
        return {};
    QRect felt = grown(layoutIn(area).felt, -2);
    const QSize size(std::min(felt.width(), 380), 28);
    for (const QRect& strip : {takeBottom(felt, size.height()), takeTop(felt, size.height())}) {
        if (const QRect place = centredIn(strip, size); m_guide.isClearOf(place))
            return DominoesNarrator::tips(m_view.state().variant, place);
    }
    return {};
}

QRect DominoesTableLayer::freeArea(const QRect& area) const
{
    constexpr int BoxHeight = 42;
    const Layout layout = layoutIn(area);
    QRect felt = layout.felt;
    for (const QRect& strip : {takeBottom(felt, BoxHeight), takeTop(felt, BoxHeight)}) {
        if (m_guide.isClearOf(strip))
            return strip;
    }
    // Otherwise it lies over the seat across the table, and leaves the line and the rack in view.
    QRect rest = area;
    const bool isAtTop = layout.seats[m_view.state().turn].place == Place::Top;
    return isAtTop ? takeBottom(rest, BoxHeight) : takeTop(rest, BoxHeight);
}

void DominoesTableLayer::updateTally()
{
    if (session().mode() != Mode::Play || !m_view.state().variant.countsHands())
        return;
    const PublicState& state = m_view.state();
    const std::optional<Seat> winner = state.latestWinner();
    m_tally.note(session().game().header().id, state.handNumber,
                 winner ? std::optional(state.variant.sideOf(*winner)) : std::nullopt,
                 QDateTime::currentDateTimeUtc());
}

std::optional<PerSeat<int>> DominoesTableLayer::handsWon() const
{
    if (session().mode() != Mode::Play || !m_view.state().variant.countsHands())
        return std::nullopt;
    return m_tally.handsWon(QDateTime::currentDateTimeUtc());
}

Commands DominoesTableLayer::commands()
{
    if (session().isReview())
        return m_turn.moves();
    const Commands general = {
        screen().undoCommand().withHelp(tr("Take back your turn, unless hands are covered")),
        screen().redoCommand(), m_turn.steady(scoresCommand()),
        m_turn.steady(screen().newGameCommand()),
        m_turn.steady(screen().setUpCommand().withHelp(tr("Choose the rules and the players")))};
    const Command moves{
        .id = "moves",
        .keys = {SheetLayer::keyFor(Subject::Moves)},
        .action = [this] { toggle(Subject::Moves); },
        .help = {tr("The list of this hand's moves")},
        .menuItem = {.text = tr("&List of Moves"), .isChecked = shows(Subject::Moves)}};
    return m_turn.moves() << general << m_turn.arranging() << moves;
}

Command DominoesTableLayer::scoresCommand()
{
    const Command command{
        .id = "scores",
        .label = tr("Scores"),
        .keys = {SheetLayer::keyFor(Subject::Scores)},
        .action = [this] { toggle(Subject::Scores); },
        .isEnabled = m_view.state().variant.keepsScore(),
        .help = {tr("The score sheet")},
        .menuItem = {.text = tr("&Score Sheet"), .isChecked = shows(Subject::Scores)}};
    return command.keyedIf(!session().isWatching()); // a watcher's S sets the speed
}

bool DominoesTableLayer::shows(Subject subject) const
{
    const auto* sheet = screen().layers().find<SheetLayer>();
    return sheet && sheet->subject() == subject;
}

void DominoesTableLayer::toggle(Subject subject)
{
    const bool wasShown = shows(subject);
    screen().layers().closePanels();
    m_input.putBack();
    if (!wasShown)
        screen().layers().open(
            new SheetLayer(screen(), m_view, subject, [this] { return handsWon(); }));
}

} // namespace parlour::dominoes
