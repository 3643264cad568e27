// SPDX-License-Identifier: MIT
#include "views/jacks/screen.h"

#include "views/jacks/panels.h"

#include <QLocale>

namespace parlour::jacks {

QStringList JacksScreen::facts() const
{
    const Setup& table = m_game.setup();
    const Progress& player = state().player();
    if (!table.hasPoints()) {
        QStringList all = {Narration::misses(player.misses)};
        if (player.cleared > 0)
            all.prepend(tr("%1 cleared").arg(Narration::levelName(player.cleared)));
        return all;
    }
    if (state().seatCount > 1) {
        constexpr int NameWidth = 60;
        QStringList all;
        for (int seat = 0; seat < state().seatCount; ++seat) {
            all << theme().font(Face::Text).elided(table.nameOf(seat), NameWidth) + ": " +
                       QLocale().toString(state().seats[seat].score);
        }
        return all;
    }
    QStringList all = {Narration::nameOf(table.pace()), tr("Score %L1").arg(player.score)};
    if (state().rules == RuleSet::Playground)
        all.prepend(Narration::nameOf(state().rules));
    else if (!m_bestScores.isEmpty() && !isWatching() && !m_game.header().practice)
        all << tr("Best %L1").arg(m_bestScores.first().points);
    return all;
}

QStringList JacksScreen::description() const
{
    const Narration words(m_game);
    if (state().phase == Phase::Ready || m_game.isOver())
        return QStringList{words.headline(), words.explanation()} + facts();
    QStringList phrases;
    if (state().outcome)
        phrases << words.headline();
    if (!isInFlight())
        phrases << Narration::task(state()) << Narration::par(int(m_par.size()));
    else if (m_flight.isStepwise())
        phrases << Narration::holding(state()) << Narration::stepsLeft(state());
    else
        phrases << Narration::holding(state());
    return phrases + Narration::floor(state());
}

chrome::Command JacksScreen::fireCommand()
{
    const QString label = isPaused()                      ? tr("Go on")
                          : isInFlight()                  ? tr("Give up")
                          : state().phase != Phase::Ready ? tr("Bounce")
                                                          : tr("Throw");
    // One press too many after the bounce must not end a puzzle.
    if (isRunning())
        return chrome::command("give-up", Qt::Key_G, label, [this] { fire(); });
    chrome::Command command = chrome::command("fire", Qt::Key_Space, label, [this] { fire(); });
    command.keys << Qt::Key_0;
    if (!state().isMissed() || m_aside == Aside::Review)
        command.keys << Qt::Key_Return; // otherwise it presses whichever button has the focus
    if (isPaused())
        command.keys << Qt::Key_P;
    return command;
}

chrome::Command JacksScreen::reviewCommand()
{
    return chrome::command("review", Qt::Key_H, tr("Show me"), [this] { review(); });
}

chrome::Commands JacksScreen::commands()
{
    const chrome::Command newGame = requestCommand(Request::NewGame, tr("New game"));
    const chrome::Command setUp = requestCommand(Request::SetUp, tr("Options"));
    if (m_game.isOver())
        return {newGame, setUp};
    if (m_aside == Aside::Scores)
        return {chrome::command("back", Qt::Key_Escape, tr("Close"),
                                [this] { m_aside = Aside::None; })};
    if (state().isMissed())
        return {fireCommand(), reviewCommand(), newGame, setUp};
    if (state().phase == Phase::Ready && m_game.setup().hasPoints()) {
        return {fireCommand(),
                chrome::command("scores", Qt::Key_S, tr("Scores"), [this] { showScores(); }),
                newGame, setUp};
    }
    if (state().phase == Phase::Ready)
        return {fireCommand(), newGame, setUp};

    chrome::Commands all;
    if (isInFlight())
        all << chrome::Command{{}, arrowsName(), tr("Move")};
    if (isRunning() && !m_flight.isStepwise())
        all << chrome::command("pause", Qt::Key_P, tr("Pause"), [this] { interrupt(); });
    else
        all << fireCommand();
    if (m_flight.isStepwise())
        all << chrome::command("where", Qt::Key_L, tr("Where?"), [this] { describe(); });
    all << newGame;
    if (!isInFlight())
        all << setUp;
    return all;
}

QList<MenuItem> JacksScreen::menuItems()
{
    const int level = state().isMissed() ? m_game.flight().front().level() : state().level();
    return {
        {tr("S&how the Par Route"), [this] { review(); }, state().isMissed() && !isWatching(),
         Qt::Key_H},
        {tr("P&ractise This Level"), [this, level] { practise(level); }},
        {tr("&Best Scores"), [this] { showScores(); }, canSteer() && m_game.setup().hasPoints()}};
}

Moment JacksScreen::moment() const
{
    Moment now{m_flight.shownTime(), isRunning() ? m_flight.shownHand() : state().hand, m_effects};
    if (m_aside == Aside::Review)
        now.review = m_par;
    if (isRunning() && m_flight.isStepwise() && m_pointer && !m_flight.isMoving())
        now.preview = lineBetween(state().hand, *m_pointer);
    return now;
}

void JacksScreen::composeTable(Stage& stage, const QRect& table)
{
    const Layout& layout = m_layout.emplace(table);
    const Moment now = moment();
    Room room(stage, layout, m_game, now);
    room.composeBackground();
    composeLadder(stage, layout, now.review ? m_game.flight().front() : state());
    composeHolding(stage, layout, state());
    if (state().phase == Phase::Thrown)
        composePlan(stage, layout);
    if (now.review)
        composeLegend(stage, layout, int(m_par.size()), state().steps);
    room.composePieces();
    if (isRunning() && m_flight.isStepwise())
        composeStepTargets(stage, layout);

    if (m_game.isOver() || m_aside == Aside::Scores)
        composeScores(stage, layout.skirting);
    else if (!now.review)
        composePrompt(stage, layout);
}

void JacksScreen::composePlan(Stage& stage, const Layout& layout)
{
    const int earned = state().award.total();
    const QString heading = earned > 0              ? QString("+%L1").arg(earned)
                            : state().seatCount > 1 ? m_game.setup().nameOf(state().turn)
                            : state().outcome       ? shortNarration().headline()
                                                    : QString();
    composeNotice(stage, layout, heading, Narration::task(state()),
                  Narration::par(int(m_par.size())));
    // Above the panels or, on a low wall, below their headings.
    const bool isHigh = layout.notice.top() - layout.wall.top() >= 2 * chrome::LineHeight;
    offerTip(stage, layout.wall.adjusted(4, 0, -4, 0), "steering",
             m_flight.isStepwise() ? tr("Bounce, then step with the arrows or click a cell. A "
                                        "diagonal, two arrows at once, is one step.")
                                   : tr("The clock starts when you bounce. Hold an arrow to run, "
                                        "or two for a diagonal, or lead the hand with the mouse."),
             isHigh ? Qt::TopEdge : Qt::BottomEdge);
}

void JacksScreen::composeStepTargets(Stage& stage, const Layout& layout)
{
    for (const QPoint step : Steps) {
        const Move move = Move::stepping(state().nextStep, step);
        if (state().check(move))
            continue;
        const Cell cell = state().hand + step;
        stage.targets().add({.id = QString("step%1,%2").arg(step.x()).arg(step.y()),
                             .name = Narration::directionName(step),
                             .area = layout.areaOf(cell),
                             .activate =
                                 [this, step] {
                                     m_flight.forgetPointer();
                                     m_flight.step(step);
                                 },
                             .reach = Target::Reach::KeyOrPointer,
                             .detail = state().hasJackAt(cell)          ? Narration::jackName()
                                       : cell == state().thrown.landing ? Narration::ringName()
                                                                        : QString()});
    }
}

void JacksScreen::composePrompt(Stage& stage, const Layout& layout)
{
    if (isPaused() && !isWatching()) {
        // Off to one side, so that the ball and the floor stay in view.
        chrome::prompt(stage, layout.ladder.adjusted(0, -4, 0, 4),
                       {tr("Paused"), {}, {fireCommand()}});
    } else if (state().phase == Phase::Ready) {
        chrome::Prompt prompt{shortNarration().headline(), shortNarration().explanation(), {}};
        if (!isWatching())
            prompt.choices << fireCommand();
        if (!isWatching() && state().isMissed())
            prompt.choices << reviewCommand();
        chrome::prompt(stage, layout.promptClearOf(state().hand), prompt);
    }
}

void JacksScreen::composeScores(Stage& stage, const QRect& place)
{
    const QString id = m_game.header().id;
    chrome::Prompt prompt{
        shortNarration().headline(), shortNarration().explanation(), {}, 0, "trophy"};
    if (!m_game.isOver()) {
        prompt = {tr("Best scores"),
                  m_bestScores.isEmpty() ? tr("None yet.")
                                         : Narration::nameOf(m_game.setup().category),
                  commands()};
    } else if (!isWatching()) {
        if (!m_bestScores.isEmpty() && m_bestScores.first().game == id)
            prompt.text = asSentences({prompt.text, tr("A new best!")});
        prompt.choices = {requestCommand(Request::NewGame, tr("Play again")),
                          requestCommand(Request::SetUp, tr("Name and pace"))};
    }
    composeScoreboard(stage, place, prompt, m_bestScores, id);
}

} // namespace parlour::jacks
