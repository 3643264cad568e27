// SPDX-License-Identifier: MIT
#include "views/common/game_screen.h"

#include "views/common/shapes.h"

#include <array>

using namespace std::chrono_literals;

namespace parlour {
namespace {

constexpr std::array Speeds = {0.5, 1.0, 2.0, 4.0};
constexpr auto TimeToReadResult = 5s;

/// From 1, as it is shown.
int speedStep(const Preferences& preferences)
{
    return std::clamp(preferences.get(settings::DemonstrationSpeed), 1, int(Speeds.size()));
}

} // namespace

GameScreen::GameScreen(const Sitting& sitting, QString title)
    : Screen(sitting.services, sitting.game->setup().game), m_game(sitting.game),
      m_mode(sitting.mode), m_title(std::move(title)), m_alarm(clock())
{
    connect(m_game.get(), &Game::changed, this, [this] {
        m_question.reset();
        refresh();
        pace();
    });
}

void GameScreen::begin()
{
    pace();
}

void GameScreen::retire()
{
    Screen::retire();
    m_game->disconnect(this);
    m_alarm.cancel();
}

void GameScreen::request(Request request)
{
    const bool endsGame = request == Request::NewGame || request == Request::Restart ||
                          request == Request::ChooseDeal || request == Request::SetUp;
    if (!endsGame || isDemonstration() || !m_game->isInProgress()) {
        emit requested(request);
        return;
    }
    ask(request == Request::Restart ? tr("Start this deal again?") : tr("Start a new game?"),
        tr("This game is not finished."), [this, request] { emit requested(request); });
}

void GameScreen::pace()
{
    m_alarm.cancel();
    if (isHeld() || isRetired())
        return;
    if (m_game->isOver()) {
        if (isDemonstration())
            m_alarm.set(TimeToReadResult, [this] { emit requested(Request::NewGame); });
    } else if (isDemonstration() || m_game->awaitsComputer()) {
        m_alarm.set(std::chrono::round<std::chrono::milliseconds>(thinkingTime() / speed()),
                    [this] { m_game->playAutomatically(); });
    }
}

std::chrono::milliseconds GameScreen::thinkingTime() const
{
    return 800ms;
}

void GameScreen::setPaused(bool paused)
{
    m_paused = paused;
    pace();
    refresh();
}

double GameScreen::speed() const
{
    return isDemonstration() ? Speeds[speedStep(preferences()) - 1] : 1.0;
}

QString GameScreen::dealName() const
{
    const std::optional<DealNumber> deal = m_game->setup().deal;
    return deal ? tr("Deal %1").arg(deal->toText()) : tr("Unnumbered deal");
}

void GameScreen::say(const QString& text, Ink ink)
{
    m_message = {text, ink};
}

void GameScreen::refuse(const Refusal& refusal, const QString& piece)
{
    say(refusal.reason, Ink::Warning);
    emit sounded({Cue::Kind::Refusal});
    refresh();
    shake(piece);
}

void GameScreen::ask(const QString& question, const QString& text,
                     const std::function<void()>& onYes)
{
    interrupt();
    const auto yes = [this, onYes] {
        dismissQuestion();
        onYes();
    };
    // "No" has the focus, so that one Enter too many loses nothing.
    m_question = chrome::Prompt{
        .title = question,
        .text = text,
        .choices = {chrome::command("yes", Qt::Key_Y, tr("Yes"), yes),
                    chrome::command("no", Qt::Key_N, tr("No"), [this] { dismissQuestion(); })},
        .defaultChoice = 1};
    pace();
    refresh();
}

void GameScreen::dismissQuestion()
{
    m_question.reset();
    pace();
}

bool GameScreen::pressKey(const KeyStroke& stroke)
{
    if (!m_question || stroke.key != Qt::Key_Escape)
        return false;
    dismissQuestion();
    return true;
}

chrome::Command GameScreen::requestCommand(Request what, const QString& label)
{
    const auto make = [&](const QString& id, Qt::Key key) {
        return chrome::command(id, key, label, [this, what] { request(what); });
    };
    switch (what) {
    case Request::Home:
        return make("home", Qt::Key_Escape);
    case Request::NewGame:
        return make("new", Qt::Key_N);
    case Request::Restart:
        return make("restart", Qt::Key_R);
    case Request::ChooseDeal:
        return make("choose-deal", Qt::Key_D);
    case Request::SetUp:
        return make("set-up", Qt::Key_T);
    case Request::Play:
        return make("play", Qt::Key_Return);
    case Request::Rules:
        break;
    }
    return make("rules", Qt::Key_F1);
}

chrome::Commands GameScreen::demonstrationCommands()
{
    const int step = speedStep(preferences());
    const auto nextSpeed = [this, step] {
        preferences().set(settings::DemonstrationSpeed, step % int(Speeds.size()) + 1);
        pace();
    };
    chrome::Command pause = chrome::command(
        "pause", Qt::Key_P, m_paused ? tr("Go on") : tr("Pause"), [this] { setPaused(!m_paused); });
    pause.keys.append(Qt::Key_Space);
    return {pause, chrome::command("speed", Qt::Key_S, tr("Speed ×%L1").arg(speed()), nextSpeed),
            requestCommand(Request::NewGame, tr("Next")),
            requestCommand(Request::Play, tr("Play"))};
}

chrome::Commands GameScreen::barCommands()
{
    if (m_question)
        return {{{}, chrome::capOf(Qt::Key_Escape), tr("Back to the game")}};
    chrome::Commands all = isDemonstration() ? demonstrationCommands() : commands();
    all << requestCommand(Request::Rules, tr("Rules"));
    const auto usesEscape = [](const chrome::Command& each) {
        return each.keys.contains(Qt::Key_Escape);
    };
    if (std::ranges::none_of(all, usesEscape))
        all << requestCommand(Request::Home, tr("Home"));
    for (chrome::Command& command : all)
        command.id.prepend("bar-"); // the table may offer the same as a button
    return all;
}

void GameScreen::compose(Stage& stage)
{
    QRect table = area();
    const QRect top = takeTop(table, chrome::BarHeight);
    const QRect bottom = takeBottom(table, chrome::BarHeight);
    composeTable(stage, table);
    stage.beginOverlay();
    if (isDemonstration())
        stage.targets().clear();
    if (m_question) {
        stage.fill(table, Ink::Veil);
        chrome::prompt(stage, table, *m_question);
    }

    QStringList allFacts = facts();
    if (isDemonstration())
        allFacts.prepend(m_paused ? tr("Paused") : tr("Demonstration"));
    chrome::titleBar(
        stage, top,
        {"title", m_title.toUpper(), tr("Home"), {}, [this] { request(Request::Home); }}, allFacts);
    chrome::keyBar(stage, bottom, barCommands());
}

} // namespace parlour
