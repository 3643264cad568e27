// SPDX-License-Identifier: MIT
#include "views/golf/review/review_layer.h"

#include "views/golf/words.h"
#include "views/shell/standard_commands.h"

namespace parlour::golf {

GolfReviewLayer::GolfReviewLayer(GameScreen& screen, const Review& review)
    : GameLayer(screen, Kind::Panel), m_game(session().game().as<GolfGame>()),
      m_panel(m_game.holeStates(), m_game.holeMoves(), review)
{
    connect(&session(), &Session::jumped, this, &GolfReviewLayer::followPosition);
    connect(&session(), &Session::moved, this, [this, &screen] {
        followPosition();
        if (isOpen())
            screen.speak(asSentences(m_panel.caption()));
    });
}

void GolfReviewLayer::begin()
{
    screen().stopCelebrating();
    showCursor(m_panel.summary() + m_panel.caption());
}

void GolfReviewLayer::compose(Stage& stage, const QRect& area)
{
    const TableStyle style(screen().preferences());
    const Layout layout = style.reviewLayout(area);
    stage.setTheme(style.theme());
    BoardPainter{.stage = stage,
                 .style = style,
                 .layout = layout,
                 .states = m_panel.states(),
                 .tags = m_panel.tags()}
        .compose(area);
    stage.setTheme(screen().theme());
    stage.targets().disable();
    stage.beginOverlay();
    m_panel.compose(stage, layout.review.adjusted(-2, 0, 2, 0),
                    [this](int position) { moveTo(position); });
}

Commands GolfReviewLayer::commands()
{
    if (session().isWatching())
        return {};
    const auto step = [this](int moves) {
        return [this, moves] { moveTo(m_panel.cursor() + moves); };
    };
    return {StandardCommands::stepBack().withAction(step(-1)),
            StandardCommands::stepForward().withAction(step(1)),
            StandardCommands::toFirstMove().withAction(step(-m_game.position())),
            StandardCommands::toLastMove().withAction(step(m_game.position())),
            {"retry", tr("Try again from here"), {Qt::Key_Return}, [this] { retry(); }},
            StandardCommands::close().withAction([this] { close(); }),
            screen().newGameCommand()};
}

QStringList GolfReviewLayer::description() const
{
    return m_panel.summary() + m_panel.caption() +
           GolfWords::position(m_panel.states().back().seen, false);
}

void GolfReviewLayer::followPosition()
{
    if (session().isWatching() && !m_game.state().isHoleOver() &&
        m_panel.isOfHole(m_game.holeStates().front()))
        m_panel.moveTo(m_game.position() - m_game.holeStart());
    else
        close();
}

void GolfReviewLayer::moveTo(int position)
{
    const int before = m_panel.cursor();
    m_panel.moveTo(position);
    if (m_panel.cursor() != before)
        showCursor(m_panel.caption());
}

void GolfReviewLayer::showCursor(const QStringList& phrases)
{
    if (session().isWatching()) {
        session().seek(m_game.holeStart() + m_panel.cursor());
        return;
    }
    screen().speak(asSentences(phrases));
    screen().refresh();
}

void GolfReviewLayer::retry()
{
    const int cursor = m_panel.cursor();
    session().seek(m_game.holeStart() + cursor);
    screen().table().showMessage(tr("Trying again from move %1").arg(cursor + 1), Ink::Accent);
    screen().playCue({Cue::Kind::Undo});
}

} // namespace parlour::golf
