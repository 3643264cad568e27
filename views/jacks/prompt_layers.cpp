// SPDX-License-Identifier: MIT
#include "views/jacks/prompt_layers.h"

#include "views/jacks/scene/fountain.h"
#include "views/jacks/scene/scenery.h"
#include "views/jacks/scene/scoreboard.h"
#include "views/jacks/table_commands.h"
#include "views/jacks/words.h"
#include "views/jacks/words/report.h"
#include "views/shell/standard_commands.h"
#include "views/style/shapes.h"

namespace parlour::jacks {
namespace {

/// With five best scores and two lines of text, the result is taller than the smallest floor.
constexpr int ResultLift = 12;

/// Shows nothing, but holds the result back while the last ball rolls away.
class LastLook : public Celebration
{
public:
    Seconds length() const override { return Seconds(0.8); }
    Seconds lengthAlone() const override { return length(); }
    void advanceTo(Seconds /*time*/) override {}
};

} // namespace

JacksPromptLayer::JacksPromptLayer(JacksTableLayer& table)
    : GameLayer(table.screen(), Kind::Overlay), m_table(table)
{
}

bool JacksPromptLayer::isShown() const
{
    return !session().game().isOver() && !session().isReview() && !m_table.showsParRoute() &&
           (m_table.isPaused() || m_table.isBetweenThrows());
}

void JacksPromptLayer::compose(Stage& stage, const QRect& area)
{
    if (m_table.isBetweenThrows())
        composeNews(stage, Layout(area));
    else
        composePause(stage, Layout(area));
    stage.targets().preferFocus("fire");
}

void JacksPromptLayer::composePause(Stage& stage, const Layout& layout)
{
    QRect rest = layout.task;
    rest.setBottom(layout.advice.bottom());
    stage.label(takeTop(rest, chrome::ButtonHeight), tr("Paused"),
                {Ink::Accent, Qt::AlignHCenter, Face::Title});
    chrome::buttons(stage, rest, commands());
    stage.speakOnce(asSentences({tr("Paused")}));
}

void JacksPromptLayer::composeNews(Stage& stage, const Layout& layout)
{
    constexpr int Margin = 6;
    const JacksReport report(m_table.game(), stage.theme().font(Face::Text));
    const QString text = report.explanation();
    const int textHeight = stage.heightOf(text, layout.board.width() - 2 * Margin);
    // It grows upwards for a long text.
    const QRect board =
        layout.board.adjusted(0, -std::max(0, textHeight - 2 * chrome::LineHeight), 0, 0);
    composeBlackboard(stage, board);

    QRect rest = board.adjusted(Margin, 3, -Margin, -3);
    QRect top = takeTop(rest, chrome::ButtonHeight + 1);
    const Commands choices = screen().layers().shows(Kind::Panel) ? Commands() : commands();
    const int buttonsWidth = choices.isEmpty() ? 0 : chrome::buttonsWidth(stage, choices);
    const QRect buttons = takeRight(top, buttonsWidth).translated(2, 1);
    stage.label(top, report.headline(),
                {m_table.game().state().isMissed() ? Ink::Warning : Ink::Accent, Qt::AlignLeft,
                 Face::Title});
    stage.paragraph(rest, text);
    chrome::buttons(stage, buttons, choices);
    stage.speakOnce(asSentences({report.headline(), text}));
}

Commands JacksPromptLayer::commands()
{
    const JacksCommands table(m_table);
    Commands all = {table.fire(), table.parRoute()};
    all.removeIf([](const Command& command) { return !command.isEnabled; });
    return asButtons(all);
}

QStringList JacksPromptLayer::description() const
{
    return m_table.isPaused() ? QStringList(tr("Paused")) + m_table.description() : QStringList();
}

bool JacksPromptLayer::keyPressed(const KeyStroke& stroke)
{
    const bool wouldThrow =
        stroke.key == Qt::Key_Return || JacksCommands(m_table).fire().keys.contains(stroke.key);
    return wouldThrow && m_table.isBallLanding() && !session().isWatching();
}

// A last click for the ring often comes just after the ball, and must not throw again.
bool JacksPromptLayer::pointerPressed(QPoint point, Qt::MouseButton /*button*/)
{
    return m_table.isBallLanding() && !screen().targets().at(point);
}

bool JacksResultLayer::isWon() const
{
    return session().game().summary().outcome == Summary::Outcome::Won;
}

void JacksResultLayer::composeResult(Stage& stage, const QRect& area)
{
    if (screen().layers().find<JacksScoresLayer>())
        return;
    const JacksReport report(session().game().as<JacksGame>(), stage.theme().font(Face::Text));
    chrome::Prompt prompt{report.headline(), report.explanation(), commands()};
    const QList<BestScore>& best = screen().bestScores();
    const QString& id = session().game().header().id;
    if (isWon())
        prompt.sprite = "trophy";
    if (!session().isWatching() && !best.isEmpty() && best.first().game == id)
        prompt.text = asSentences({prompt.text, tr("A new best score!")});
    composeScoreboard(stage, Layout(area).ground.adjusted(0, -ResultLift, 0, 0), prompt, best, id,
                      screen().news());
}

Commands JacksResultLayer::commands()
{
    if (session().isWatching())
        return {};
    Commands all = {screen().newGameCommand().withLabel(tr("New game"))};
    if (const Command coach = screen().coachCommand(); coach.isEnabled)
        all << coach;
    return asButtons(all);
}

void JacksResultLayer::announce()
{
    screen().playCue({isWon() ? Cue::Kind::Win : Cue::Kind::Loss});
}

std::unique_ptr<Celebration> JacksResultLayer::celebration(const QRect& area) const
{
    if (!isWon())
        return std::make_unique<LastLook>();
    return std::make_unique<Fountain>(Layout(area), session().game().as<JacksGame>().state().hand,
                                      screen().theme());
}

chrome::Prompt JacksScoresLayer::prompt() const
{
    const Category& category = session().game().as<JacksGame>().setup().category;
    return {tr("Best scores"),
            screen().bestScores().isEmpty() ? tr("None yet.") : JacksWords::nameOf(category),
            {}};
}

void JacksScoresLayer::compose(Stage& stage, const QRect& area)
{
    chrome::Prompt box = prompt();
    box.choices = commands();
    composeScoreboard(stage, Layout(area).ground, box, screen().bestScores(),
                      session().game().header().id);
}

Commands JacksScoresLayer::commands()
{
    return {StandardCommands::close().withAction([this] { close(); })};
}

QStringList JacksScoresLayer::description() const
{
    return prompt().description() + JacksWords::bestScores(screen().bestScores());
}

} // namespace parlour::jacks
