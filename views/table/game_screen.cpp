// SPDX-License-Identifier: MIT
#include "views/table/game_screen.h"

#include "views/style/shapes.h"
#include "views/table/game_ui.h"

namespace parlour {

GameScreen::GameScreen(const Sitting& sitting)
    : Screen(sitting.services, sitting.game->header().game), m_game(sitting.game),
      m_mode(sitting.mode), m_kind(sitting.kind), m_alarm(clock()), m_thinker(clock()),
      m_tips(preferences())
{
    connect(m_game.get(), &Game::jumped, this, [this] {
        stopCelebrating();
        show({});
        m_hasJumped = true;
    });
    connect(m_game.get(), &Game::changed, this, &GameScreen::followGame);
}

void GameScreen::followGame()
{
    // Not in jumped() itself, when the game's own screen has yet to cover what it must.
    if (std::exchange(m_hasJumped, false))
        speak(asSentences(description()));
    const QString tip = m_tips.shown();
    m_question.reset();
    m_paused |= isAtEndOfReplay();
    refresh();
    if (!tip.isEmpty())
        m_tips.markSeen(tip);
    pace();
}

void GameScreen::begin()
{
    speak(asSentences(description()));
    setPaused(isAtEndOfReplay());
}

void GameScreen::retire()
{
    Screen::retire();
    m_game->disconnect(this);
    m_alarm.cancel();
    m_thinker.cancel();
}

QList<MenuItem> GameScreen::menu()
{
    QList<MenuItem> items = menuItems();
    const QList<GameUi::Option> options = m_kind.options();
    if (!items.isEmpty() && !options.isEmpty())
        items.append(MenuItem());
    for (const GameUi::Option& option : options) {
        const bool isOn = preferences().get(option.setting);
        items.append({.text = option.label,
                      .action = [this, option, isOn] { preferences().set(option.setting, !isOn); },
                      .isChecked = isOn});
    }
    return items;
}

void GameScreen::chooseMenuItem(const QString& text)
{
    const QList<MenuItem> items = menu();
    const auto item = std::ranges::find(items, text, &MenuItem::text);
    if (item == items.end() || !item->isEnabled || !item->action || isRetired())
        return;
    if (m_question)
        dismissQuestion();
    dropCaption();
    item->action();
    refresh();
}

void GameScreen::describe()
{
    interrupt();
    Screen::describe();
}

void GameScreen::retranslate()
{
    show({});
    if (m_question)
        dismissQuestion();
    Screen::retranslate();
}

void GameScreen::request(Request request)
{
    const bool endsGame = request == Request::NewGame || request == Request::Restart;
    if (!endsGame || isWatching() || !m_game->isInProgress()) {
        emit requested(request);
        return;
    }
    ask(request == Request::Restart ? restartQuestion() : tr("Start a new game?"),
        costOfLeaving(*m_game), [this, request] { emit requested(request); });
}

QString GameScreen::restartQuestion() const
{
    return tr("Start this deal again?");
}

QString GameScreen::costOfLeaving(const Game& game)
{
    return game.header().practice ? tr("The unfinished game is only practice. You can take it up "
                                       "again from the statistics.")
                                  : tr("The unfinished game counts as a loss, until you take it up "
                                       "again from the statistics.");
}

void GameScreen::tell(const QString& text)
{
    say(text, Ink::Accent);
    refresh();
}

void GameScreen::undo()
{
    dropCaption();
    speak(tr("Undone"));
    m_game->undo();
    emit sounded({Cue::Kind::Undo});
}

void GameScreen::redo()
{
    dropCaption();
    speak(tr("Redone"));
    m_game->redo();
    emit sounded({Cue::Kind::Undo, 1});
}

QString GameScreen::dealName() const
{
    const std::optional<DealNumber> deal = m_game->header().deal;
    return deal ? tr("Deal %1").arg(deal->toText()) : tr("Unnumbered deal");
}

void GameScreen::show(const QString& text, Ink ink)
{
    m_message = {text, ink};
}

void GameScreen::say(const QString& text, Ink ink)
{
    show(text, ink);
    speak(text);
}

void GameScreen::offerTip(Stage& stage, const QRect& area, const QString& id, const QString& text,
                          Qt::Edge edge)
{
    // A tip may lie over the message line, and a refusal matters more.
    if (!isWatching() && !isAsking() && !showsDescription() && m_message.ink != Ink::Warning)
        m_tips.offer(stage, area, m_game->header().game + u'.' + id, text, edge);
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
    if (!m_question)
        m_focusBeforeQuestion = targets().shownFocus();
    m_question = Question{question, text, onYes};
    pace();
    refresh();
}

void GameScreen::dismissQuestion()
{
    m_question.reset();
    targets().forgetFocus();
    if (!m_focusBeforeQuestion.isEmpty())
        targets().setFocus(m_focusBeforeQuestion);
    pace();
}

bool GameScreen::pressKey(const KeyStroke& stroke)
{
    const int sideways = stroke.arrow().value_or(QPoint()).x();
    if (m_question && stroke.key == Qt::Key_Escape)
        dismissQuestion();
    else if (m_mode == Mode::Replay && sideways != 0)
        seek(m_game->position() + sideways); // here, so that it repeats while the key is held
    else if (m_mode == Mode::Replay && (stroke.key == Qt::Key_Home || stroke.key == Qt::Key_End))
        seek(stroke.key == Qt::Key_Home ? 0 : m_game->length());
    else
        return false;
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
    case Request::Replay:
        return make("replay", Qt::Key_V);
    case Request::LeaveReplay:
        return make("leave", Qt::Key_Escape);
    case Request::TakeOver:
        return make("take-over", Qt::Key_Return);
    case Request::Rules:
        break;
    }
    return make("rules", Qt::Key_F1);
}

chrome::Commands GameScreen::undoCommands()
{
    chrome::Commands all;
    if (m_game->canUndo())
        all << chrome::command("undo", Qt::Key_U, tr("Undo"), [this] { undo(); });
    if (m_game->canRedo())
        all << chrome::command("redo", Qt::Key_Y, tr("Redo"), [this] { redo(); });
    return all;
}

chrome::Commands GameScreen::barCommands()
{
    if (m_question)
        return {{{}, keyName(Qt::Key_Escape), tr("Back to the game")}};
    chrome::Commands all = isWatching() ? watchingCommands() : commands();
    if (!isWatching() && m_game->isOver())
        all << requestCommand(Request::Replay, tr("Replay"));

    for (const chrome::Command& usual :
         {requestCommand(Request::Home, tr("Home")), requestCommand(Request::Rules, tr("Rules"))}) {
        const auto hasItsKey = [&](const chrome::Command& each) {
            return each.keys.contains(usual.keys.first());
        };
        if (std::ranges::none_of(all, hasItsKey))
            all << usual;
    }
    for (chrome::Command& command : all)
        command.id.prepend("bar-"); // the table may offer the same as a button
    return all;
}

void GameScreen::compose(Stage& stage)
{
    QRect table = area();
    const QRect top = takeTop(table, chrome::BarHeight);
    const QRect bottom = takeBottom(table, chrome::BarHeight);
    m_tips.begin();
    composeTable(stage, table);
    stage.beginOverlay();
    if (isWatching())
        stage.targets().disable();
    composeOverTable(stage, table);
    if (m_question) {
        const auto yes = [this, onYes = m_question->onYes] {
            dismissQuestion();
            onYes();
        };
        chrome::question(stage, table, m_question->title, m_question->text, yes,
                         [this] { dismissQuestion(); });
    }

    const chrome::Command title{
        "title", m_kind.title().toUpper(), tr("Home"), {}, [this] { request(Request::Home); }};
    if (m_mode == Mode::Replay) {
        composeScrubber(stage, chrome::titleBar(stage, top, title, {}));
    } else {
        QStringList all = facts();
        if (isWatching())
            all.prepend(m_paused ? tr("Paused") : tr("Demonstration"));
        else if (m_game->header().practice)
            all.prepend(tr("Practice"));
        chrome::titleBar(stage, top, title, all);
    }
    chrome::keyBar(stage, bottom, barCommands());
}

} // namespace parlour
