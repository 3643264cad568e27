// SPDX-License-Identifier: MIT
#include "views/golf/table_layer.h"

#include "model/golf/deals.h"
#include "views/golf/board/board_painter.h"
#include "views/golf/board/marks_painter.h"
#include "views/golf/board/status_panel.h"
#include "views/golf/board/tally.h"
#include "views/golf/course/course_layer.h"
#include "views/golf/course/course_words.h"
#include "views/golf/result_layer.h"
#include "views/golf/words.h"
#include "views/style/shapes.h"

namespace parlour::golf {

GolfTableLayer::GolfTableLayer(GameScreen& screen)
    : TableLayer(screen), m_game(session().game().as<GolfGame>()), m_narrator(*this),
      m_help(*this, m_narrator, [this](const Move& move) { play(move); })
{
    screen.layers().open(new GolfResultLayer(*this));
    connect(&m_game, &GolfGame::happened, this, [this](const Event& event) {
        if (event.kind == Event::Kind::Dealt)
            this->screen().forgetPieces(); // so that the next hole's come from the stock
    });
    connect(&session(), &Session::started, this, [this] {
        if (state().course() && m_game.length() == 0 && session().mode() == Mode::Play)
            toggleScorecard(); // a round begins on the map
    });
    if (m_game.startsInMidGame()) {
        setMessage(tr("This game starts with %n card(s) already played.", nullptr, cardsGone()),
                   Ink::Accent);
    }
}

QStringList GolfTableLayer::facts() const
{
    const QString rules = GolfWords::title(state().seen.rules);
    if (const Course* course = state().course()) {
        const int hole = state().round->hole;
        if (screen().layers().find<CourseLayer>())
            return {CourseWords::fullTitle(*course), CourseWords::par(course->par())};
        return {GolfWords::hole(hole), CourseWords::par(course->holes[hole].par), rules};
    }
    if (state().round)
        return {GolfWords::hole(state().round->hole), rules};
    if (m_game.startsInMidGame())
        return {tr("%n card(s) already played", nullptr, cardsGone()), rules};
    return {dealName(), rules};
}

QStringList GolfTableLayer::description() const
{
    QStringList phrases = GolfWords::position(state().seen, isMarking());
    if (m_game.startsInMidGame())
        phrases << facts().constFirst();
    if (state().round)
        phrases << (state().course() ? facts() : facts().first(1))
                << GolfWords::againstPar(state().overPar());
    if (const std::optional<Coach::Marks> marks = screen().coachMarks())
        phrases << MarksPainter::description(state().seen, *marks);
    if (screen().preferences().get(ShowTally) || session().isReview())
        phrases << Tally{state().seen.unseen}.description();
    if (const std::optional<bool> isWinnable = m_help.isWinnable())
        phrases << GolfWords::light(*isWinnable);
    return hint() ? phrases << hint()->spoken() : phrases;
}

QString GolfTableLayer::restartQuestion() const
{
    return state().round ? tr("Start the whole round again?") : TableLayer::restartQuestion();
}

bool GolfTableLayer::isMarking() const
{
    return screen().preferences().get(MarkPlayable) && !state().isHoleOver() &&
           !(session().isReview() && session().isWatching());
}

bool GolfTableLayer::isCovered() const
{
    return !session().isReview() && (state().isHoleOver() || screen().layers().shows(Kind::Panel));
}

bool GolfTableLayer::isShowingSolution() const
{
    return session().mode() == Mode::Replay && m_game.isSolution();
}

Line GolfTableLayer::plannedRun() const
{
    if (const std::optional<Coach::Marks> marks = screen().coachMarks())
        return MarksPainter::numberedRun(*marks);
    if (!isShowingSolution())
        return hint() ? hint()->rest() : Line();
    Line run;
    for (int position = m_game.position(); position < m_game.length(); ++position) {
        if (!run.emplace_back(m_game.moveAt(position)).column)
            break;
    }
    return run;
}

TableLayer::Message GolfTableLayer::messageShown() const
{
    if (session().isReview()) // the coach does the talking
        return message().ink == Ink::Warning ? message() : Message();
    if (!canPlay() || message().ink != Ink::Text)
        return message();
    const QString prompt = GolfWords::prompt(state().seen);
    if (message().text.isEmpty()) {
        // The title bar gives a hole's par only as a number.
        const bool startsHole = state().course() && m_game.position() == m_game.holeStart();
        return {startsHole ? CourseWords::goal(state().course()->holes[state().round->hole])
                           : prompt};
    }
    const bool isStuck = isMarking() && state().seen.playableColumns().empty();
    return isStuck ? Message{asSentences({message().text, prompt})} : message();
}

void GolfTableLayer::composeTable(Stage& stage, const QRect& area)
{
    const TableStyle style(screen().preferences());
    const Layout layout = style.layout(area, session().isReview());
    const Pointer::Drag drag = screen().drag().value_or(Pointer::Drag());
    const QPoint stockOffset = drag.id == BoardPainter::StockId ? drag.offset : QPoint();
    const std::optional<Coach::Marks> marks = screen().coachMarks();
    const int played = hint() ? hint()->made() : state().run;
    stage.setTheme(style.theme());
    BoardPainter{.stage = stage,
                 .style = style,
                 .layout = layout,
                 .states = m_game.holeStates(),
                 .onMove = [this](const Move& move) { play(move); },
                 .marksPlayable = isMarking(),
                 .run = plannedRun(),
                 .firstNumber = marks ? 1 : 1 + played,
                 .draggedId = drag.id,
                 .dragOffset = drag.offset,
                 .turnOffset = std::exchange(m_stockOffset, stockOffset)}
        .compose(area);
    if (marks)
        MarksPainter{stage, layout, state().seen}.compose(*marks);
    else if (hint())
        MarksPainter{stage, layout, state().seen}.pointOut(hint()->reason().pieces);
    if (!isCovered()) {
        const Message shown = messageShown();
        StatusPanel{state(), shown, hint(), m_help.isWinnable(), isShowingSolution()}.compose(
            stage, layout);
    }
    stage.setTheme(screen().theme());
}

QList<TableLayer::Tip> GolfTableLayer::tips(const QRect& area) const
{
    // A tip takes the message's place, so it waits while that says more than the cards show.
    if (session().isReview() || state().isHoleOver() || hint() || message().ink == Ink::Accent)
        return {};
    const QRect place = TableStyle(screen().preferences()).layout(area).message;
    return GolfNarrator::tips(m_game, centredIn(place, {place.width(), Layout::MessageHeight}));
}

QRect GolfTableLayer::freeArea(const QRect& area) const
{
    constexpr int WidestBox = 380;
    return TableStyle(screen().preferences()).layout(area).freeArea(WidestBox);
}

bool GolfTableLayer::keyPressed(const KeyStroke& stroke)
{
    // Left and Right pass through the stock too, though it may lie under a column.
    const int step = stroke.arrow().value_or(QPoint()).x();
    if (step == 0 || !canPlay())
        return false;
    screen().targets().cycleFocus(step);
    return true;
}

bool GolfTableLayer::pointerPressed(QPoint /*point*/, Qt::MouseButton button)
{
    if (button != Qt::RightButton || !canPlay() || screen().drag())
        return false;
    play(Move::turnStock());
    return true;
}

Commands GolfTableLayer::commands()
{
    const bool isOver = state().isOver(); // the result then offers a new game and a restart
    Commands all = playCommands();
    if (session().isReview())
        return all;
    all << m_help.hintCommand(canPlay()) << screen().undoCommand() << screen().redoCommand()
        << m_help.peekingCommands();
    all.append(
        {.id = "scorecard",
         .label = tr("Scorecard"),
         .keys = {Qt::Key_S},
         .action = [this] { toggleScorecard(); },
         .isEnabled = state().round && !state().isHoleOver() && !session().isWatching(),
         .help = {tr("The scorecard of a round")},
         .menuItem = {state().round && !session().isWatching() ? tr("Score&card") : QString()}});
    return all << screen().newGameCommand().keyedIf(!isOver)
               << screen().setUpCommand().withHelp(
                      tr("Choose the rules, a round, or easier or harder deals"))
               << screen()
                      .restartCommand()
                      .keyedIf(!isOver)
                      .withPlace(Command::Place::BarEnd)
                      .withHelp(tr("Restart this deal, or the whole round"));
}

Commands GolfTableLayer::playCommands()
{
    // No label changes with the position, so that the bar's buttons stay where they are.
    const bool isBarShort = screen().width() < Screen::RoomySize.width();
    return {{.id = "column",
             .label = tr("Play"),
             .isEnabled = canPlay(),
             .help = {tr("Play that column's card"), "1–7"},
             .cap = "1-7"},
            {.id = "stock",
             .label = tr("Stock"),
             .keys = {Qt::Key_Space, Qt::Key_0},
             .action = [this] { play(Move::turnStock()); },
             .isEnabled = canPlay(),
             .help = {tr("Turn the stock, or give up when it is empty"),
                      keyName(Qt::Key_Space) + ", 0"},
             .cap = keyName(isBarShort ? Qt::Key_0 : Qt::Key_Space)},
            {.id = "focus",
             .help = {tr("Choose a column or the stock, and play it"), tr("Arrows, Enter")}}};
}

void GolfTableLayer::play(const Move& move)
{
    const int position = m_game.position();
    const Observation& seen = state().seen;
    const std::optional<Card> card = move.column ? seen.exposed(*move.column) : std::nullopt;
    if (move == Move::turnStock() && seen.stockLeft == 0) {
        screen().ask(tr("Give up?"), tr("The stock is empty, but a card still fits."),
                     [this] { session().play(Move::turnStock()); });
    } else if (const std::optional<Refusal> refusal = session().play(move)) {
        showRefusal(*refusal, card ? card->toText() : QString());
    } else if (m_game.position() == position) {
        m_help.dropHintUnlessFor(move);
    }
}

void GolfTableLayer::toggleScorecard()
{
    if (auto* open = screen().layers().find<GolfScorecardLayer>())
        open->close();
    else if (auto* map = screen().layers().find<CourseLayer>())
        map->close();
    else if (state().course())
        screen().layers().open(new CourseLayer(screen()));
    else
        screen().layers().open(new GolfScorecardLayer(screen()));
}

} // namespace parlour::golf
