// SPDX-License-Identifier: MIT
#include "views/table/game_screen.h"

#include "views/shell/question_layer.h"
#include "views/shell/standard_commands.h"
#include "views/table/coach/coach_layer.h"
#include "views/table/coach/tutor_layer.h"
#include "views/table/game_ui.h"
#include "views/table/occasion/challenge_commands.h"
#include "views/table/occasion/occasion_words.h"
#include "views/table/playback.h"
#include "views/table/table_layer.h"
#include "views/table/tip_layer.h"

#include <limits>

namespace parlour {
namespace {

/// The occasion takes the place of the deal's number, and then of whatever else there is no room
/// for.
QStringList factsOfOccasion(const GameScreen& screen, QStringList facts, int barWidth)
{
    const PixelFont& font = screen.theme().font(Face::Text);
    const Game& game = screen.session().game();
    const Occasion occasion = Occasion::of(game.header());
    constexpr int MarkAndMargins = 84;
    const int room = barWidth - MarkAndMargins -
                     screen.theme().font(Face::Title).width(screen.ui().title().toUpper());
    const auto fits = [&](const QStringList& all) { return font.width(all.join(" · ")) <= room; };

    facts.removeAll(screen.table().dealName());
    facts.prepend(OccasionWords::title(occasion, font));
    if (occasion.challenger && occasion.challenger->score) {
        OccasionWords::Result theirs = OccasionWords::resultOf(game);
        theirs.score = *occasion.challenger->score;
        facts.insert(1,
                     GameScreen::tr("To beat: %1").arg(OccasionWords(screen.ui()).score(theirs)));
        // The player knows who sent the challenge, but may forget its score.
        if (!fits(facts.first(2)))
            facts.removeFirst();
    }
    while (facts.size() > 1 && !fits(facts))
        facts.removeLast();
    return facts;
}

} // namespace

GameScreen::GameScreen(const GameUi& ui, std::unique_ptr<Session> session)
    : Screen(session->preferences(), session->clock(), ui.kind().id()), m_ui(ui),
      m_session(std::move(session))
{
    if (m_session->isReview())
        m_coach = std::make_unique<Coach>(*m_session, ui.kind());
    m_table = &layers().open(ui.createTable(*this));
    layers().open(new TipLayer(*this));
    if (m_coach)
        layers().open(new CoachLayer(*this, *m_coach));
    if (m_session->mode() == Mode::Play && Tutor::canTutor(ui.kind())) {
        m_tutor = std::make_unique<Tutor>(*m_session, ui.kind());
        connect(m_tutor.get(), &Tutor::stopped, this, [this](const Assessment& blunder) {
            layers().open(new TutorLayer(*this, *m_tutor, blunder));
        });
    }

    connect(&layers(), &LayerStack::changed, this,
            [this] { m_session->setHeld(layers().stopsTime()); });
    connect(m_session.get(), &Session::jumped, this, [this] { m_hasJumped = true; });
    connect(m_session.get(), &Session::changed, this, &GameScreen::followSession);
    connect(m_session.get(), &Session::demonstrationEnded, this,
            [this] { emit requested(Request::NewGame); });
}

GameScreen::~GameScreen()
{
    layers().clear(); // while the session that they show is still there
}

void GameScreen::begin()
{
    m_hasJumped = true; // so that the position is spoken
    m_session->start();
}

void GameScreen::retire()
{
    Screen::retire();
    m_session->stop();
}

void GameScreen::followSession()
{
    // The coach speaks for itself, and would be drowned by the whole position at each step.
    if (std::exchange(m_hasJumped, false) && !(m_coach && m_session->isWatching()))
        speak(asSentences(description()));
    refresh();
    emit commandsChanged();
}

void GameScreen::request(Request request)
{
    const bool endsGame = request == Request::NewGame || request == Request::Restart;
    if (!endsGame || m_session->isWatching() || !m_session->game().isInProgress()) {
        emit requested(request);
        return;
    }
    const auto onYes = [this, request] { emit requested(request); };
    const QString cost = costOfLeaving(m_session->game());
    if (request == Request::NewGame)
        ask(tr("Start a new game?"), cost, onYes);
    else
        ask(m_table->restartQuestion(),
            cost + u' ' + tr("A second go at a deal that you have seen counts as helped."), onYes);
}

void GameScreen::ask(const QString& question, const QString& text,
                     const std::function<void()>& onYes)
{
    layers().open(new QuestionLayer(*this, {question, text}, onYes));
}

QString GameScreen::costOfLeaving(const Game& game)
{
    if (Occasion::of(game.header()).day.isValid())
        return tr("Your unfinished game is kept in History. The day's result is your first "
                  "attempt, and the calendar leads back to that one.");
    return game.header().practice ? tr("Your unfinished practice game is kept in History.")
                                  : tr("Your unfinished game is kept in History. It counts as a "
                                       "loss until you finish it.");
}

QString GameScreen::helpedExplanation()
{
    return tr("You may take a hint, undo a move that showed you something new, or play a deal that "
              "you have seen before. The game is then marked Helped. A win still counts, but it "
              "cannot be your best score.");
}

void GameScreen::setBestScores(const QList<BestScore>& scores)
{
    m_bestScores = scores;
    refresh();
}

QStringList GameScreen::news() const
{
    const bool isDue = m_session->mode() == Mode::Play && m_session->game().isOver();
    return isDue ? m_news.values() : QStringList();
}

void GameScreen::setNews(News topic, const QString& text)
{
    if (text.isEmpty())
        m_news.remove(topic);
    else
        m_news[topic] = text;
    refresh();
}

Command GameScreen::requesting(const Command& command, Request what)
{
    return command.withAction([this, what] { request(what); });
}

Command GameScreen::keyedInPlay(const Command& command) const
{
    Command offered = command.keyedIf(m_session->mode() == Mode::Play);
    offered.isEnabled &= m_session->mode() != Mode::Replay && !m_session->isReview();
    return offered;
}

Command GameScreen::pinnedInPlay(const Command& command) const
{
    const bool applies = m_session->mode() == Mode::Play && m_session->game().allowsUndo();
    return applies ? command.withPlace(Command::Place::Pinned) : command;
}

Command GameScreen::newGameCommand()
{
    return keyedInPlay(requesting(StandardCommands::newGame(), Request::NewGame));
}

Command GameScreen::restartCommand()
{
    return keyedInPlay(requesting(StandardCommands::restart(), Request::Restart));
}

Command GameScreen::setUpCommand()
{
    return keyedInPlay(requesting(StandardCommands::setUp(), Request::SetUp));
}

Command GameScreen::undoCommand()
{
    const auto undo = [this] {
        speak(tr("Undone"));
        m_session->undo();
        playCue({Cue::Kind::Undo});
    };
    return pinnedInPlay(StandardCommands::undo().withAction(undo, m_session->canUndo()));
}

Command GameScreen::redoCommand()
{
    const auto redo = [this] {
        speak(tr("Redone"));
        m_session->redo();
        playCue({Cue::Kind::Undo, 1});
    };
    return pinnedInPlay(StandardCommands::redo().withAction(redo, m_session->canRedo()));
}

Command GameScreen::coachCommand()
{
    const Analyst* analyst = m_ui.kind().analyst();
    if (!analyst || m_session->isReview() || m_session->mode() == Mode::Demonstration)
        return {.id = "coach", .isEnabled = false};
    const Game& game = m_session->game();
    const std::optional<Passage> passage = Coach::passageAt(*analyst, game);
    const bool hasBegun = game.isInProgress() || game.isOver();
    const bool isAtRest =
        hasBegun && passage && passage->isFinished && passage->end == game.position();
    return {.id = "coach",
            .label = tr("Coach"),
            .keys = {Qt::Key_C},
            .action = [this] { request(Request::Review); },
            .isEnabled = passage && (isAtRest || m_session->mode() == Mode::Replay),
            .help = {tr("Go through your play with the coach, afterwards")},
            .menuItem = {tr("Go Through &It with the Coach")}};
}

std::optional<Coach::Marks> GameScreen::coachMarks() const
{
    return m_coach ? m_coach->marks() : std::nullopt;
}

Commands GameScreen::optionCommands()
{
    constexpr int LastGroup = 99;
    Commands all;
    for (const GameUi::Option& option : m_ui.allOptions()) {
        const bool isOn = preferences().get(option.setting);
        all.append({.id = option.setting.key,
                    .action = [this, option, isOn] { preferences().set(option.setting, !isOn); },
                    .menuItem = {.text = option.menuText, .group = LastGroup, .isChecked = isOn}});
    }
    return all;
}

Commands GameScreen::commands()
{
    Commands all = Playback(*this).commands() << coachCommand();
    all.append({.id = "replay",
                .label = tr("Watch again"),
                .keys = {Qt::Key_V},
                .action = [this] { request(Request::Replay); },
                .isEnabled = m_session->mode() == Mode::Play && m_session->game().isOver(),
                .help = {tr("Watch the game again, once it is over")}});
    all << ChallengeCommands::forGame(*this) << requesting(StandardCommands::home(), Request::Home)
        << requesting(StandardCommands::rules(), Request::Rules)
        << keyedInPlay(requesting(StandardCommands::chooseDeal(), Request::ChooseDeal));
    for (const Command& command :
         {newGameCommand(), restartCommand(), setUpCommand(), undoCommand(), redoCommand()})
        all << command.menuOnly();
    return all + optionCommands();
}

QStringList GameScreen::facts() const
{
    QStringList all = {m_table->dealName()};
    if (m_coach)
        all = QStringList{tr("Coach"), m_coach->review().passage.title} + all;
    else if (m_session->mode() != Mode::Replay)
        all = m_table->facts();
    else if (m_date.isValid())
        all << QLocale().toString(m_date, QLocale::ShortFormat);
    all.removeAll(QString());
    return all;
}

void GameScreen::composeTitleBar(Stage& stage, const QRect& bar)
{
    const Record& header = m_session->game().header();
    chrome::Title title{m_ui.title(), facts()};
    if (m_session->mode() == Mode::Replay || m_coach)
        stage.speakOnce(m_coach ? tr("Coach") : tr("Watching the game again"));
    if (Occasion::of(header).isSpecial() && !m_coach) {
        title.facts = factsOfOccasion(*this, title.facts, bar.width());
        stage.speakOnce(asSentences(factsOfOccasion(*this, {}, std::numeric_limits<int>::max())));
    }
    if (m_session->mode() == Mode::Demonstration) {
        title.facts.prepend(m_session->isPaused() ? tr("Paused") : tr("Demonstration"));
        stage.speakOnce(title.facts.constFirst());
    } else if (m_session->mode() == Mode::Play && header.practice) {
        title.facts.prepend(tr("Practice"));
        stage.speakOnce(title.facts.constFirst());
    } else if (m_session->mode() == Mode::Play && header.helped) {
        title.mark = {"helped", tr("Helped"), {}, [this] { showCaption(helpedExplanation()); }};
        stage.speakOnce(tr("This game counts as helped, so it sets no best score"));
    }

    const QRect room =
        chrome::titleBar(stage, bar, title, requesting(StandardCommands::home(), Request::Home));
    if (m_session->mode() == Mode::Replay)
        Playback(*this).composeScrubber(stage, room);
}

} // namespace parlour
