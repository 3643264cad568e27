// SPDX-License-Identifier: MIT
#include "app/window/game_launcher.h"

#include "app/screens/deal_prompt.h"
#include "app/screens/game_uis.h"
#include "app/screens/today/daily_words.h"
#include "model/core/line_of_play.h"
#include "model/core/occasion/daily.h"
#include "views/shell/question_layer.h"
#include "views/table/chooser.h"

namespace parlour {

using Request = GameScreen::Request;
using Attempt = GameLibrary::Attempt;

namespace {

Record withoutItsDay(const Record& record)
{
    return Occasion{{}, Occasion::of(record).challenger}.appliedTo(record);
}

} // namespace

GameLauncher::GameLauncher(GameLibrary& library, Navigator& navigator, PageOpener& pages)
    : m_library(library), m_navigator(navigator), m_pages(pages)
{
    connect(&navigator, &Navigator::openRequested, this, &GameLauncher::visit);
    connect(&navigator, &Navigator::chooserRequested, this, &GameLauncher::showChooser);
    connect(&navigator, &Navigator::dailyRequested, this, &GameLauncher::startDaily);
    connect(&navigator, &Navigator::screenChanged, this, [this](Screen* screen) {
        if (auto* game = qobject_cast<GameScreen*>(screen)) {
            connect(game, &GameScreen::requested, this, &GameLauncher::grant);
            connect(game, &GameScreen::startRequested, this, &GameLauncher::startAfterAsking);
            connect(game, &GameScreen::reviewRequested, this, [this, game](int position) {
                m_navigator.showGame(m_library.reviewOf(game->session(), position), Mode::Review);
            });
        }
    });
}

void GameLauncher::visit(const GameUi& ui, Mode mode)
{
    const QString kind = ui.kind().id();
    const bool isFirstGame =
        mode == Mode::Play && !m_library.canContinue(kind) && m_library.lastRules(kind).isEmpty();
    if (isFirstGame && ui.asksFirst(m_navigator.screen().preferences()))
        showChooser(ui);
    else
        open(ui, mode);
}

void GameLauncher::open(const GameUi& ui, Mode mode)
{
    const GameScreen* screen = m_navigator.gameScreen();
    if (mode == Mode::Play)
        m_navigator.showGame(m_library.resume(ui.kind().id()), mode);
    else if (screen && &screen->ui() == &ui)
        start(m_library.nextGame(screen->session()), mode);
    else
        start(m_library.newGame(ui.kind().id()), mode);
}

void GameLauncher::start(const Record& record, Mode mode)
{
    m_navigator.showGame(m_library.start(record, mode), mode);
}

void GameLauncher::startAfterAsking(const Record& record, Mode mode)
{
    askToReplace(record, mode, [this, record, mode] { start(record, mode); });
}

void GameLauncher::askToReplace(const Record& record, Mode mode, const std::function<void()>& onYes)
{
    const Game* atStake = mode == Mode::Play ? m_library.gameAtStake(record) : nullptr;
    if (!atStake) {
        onYes();
        return;
    }
    Screen& screen = m_navigator.screen();
    const QString title = catalog::ui(record.game)->title();
    QuestionLayer::Words words{tr("Replace your game of %1?").arg(title),
                               GameScreen::costOfLeaving(*atStake), tr("Back")};
    if (m_library.interrupts(record)) {
        words.title = tr("Put your game of %1 aside?").arg(title);
        words.text = tr("It will wait. When this one is over, choose Continue on the home screen.");
    }
    screen.layers().open(new QuestionLayer(screen, words, onYes));
}

void GameLauncher::startDealAfterAsking(DealNumber deal)
{
    if (const auto* chooser = m_navigator.screen().layers().find<Chooser>()) {
        startChosen(*chooser, chooser->recordOf(deal));
    } else if (const GameScreen* screen = m_navigator.gameScreen()) {
        const Session& session = screen->session();
        startAfterAsking(m_library.nextGame(session, deal),
                         session.mode() == Mode::Demonstration ? Mode::Demonstration : Mode::Play);
    } else {
        startAfterAsking(m_library.newGame(m_navigator.currentGame().kind().id(), {{}, deal}));
    }
}

void GameLauncher::receive(Record record)
{
    const GameKind& kind = catalog::ui(record.game)->kind();
    if (Occasion::of(record).day.isValid() && !daily::isGenuine(kind, record))
        record = withoutItsDay(record);
    const Occasion occasion = Occasion::of(record);
    // No two time zones are more dates apart.
    constexpr int MostDaysAhead = 2;
    if (occasion.day > m_navigator.screen().today().addDays(MostDaysAhead)) {
        throw BadRecord{tr("it is the daily game of %1, which is still to come")
                            .arg(QLocale().toString(occasion.day, QLocale::ShortFormat))};
    }
    const bool isFresh = record.id.isEmpty() && record.moves.isEmpty() && record.undone.isEmpty();
    if (occasion.isSpecial() && isFresh)
        record = kind.personalised(record, m_navigator.screen().preferences());
    if (!occasion.day.isValid())
        startAfterAsking(record);
    else if (isFresh)
        playDaily(record);
    else
        receiveBegunDaily(record);
}

void GameLauncher::receiveBegunDaily(const Record& record)
{
    withFirstAttempt(record, [this, record](const std::optional<Attempt>& first) {
        // Somebody else's moves must not become the player's result for the day.
        const bool isOwn =
            m_library.isSaved(record) ||
            (first && first->record && line_of_play::isSameGame(*first->record, record));
        startAfterAsking(isOwn ? record : withoutItsDay(record));
    });
}

void GameLauncher::startDaily(const GameUi& ui, QDate day)
{
    const GameKind& kind = ui.kind();
    playDaily(kind.personalised(daily::gameOf(kind, day), m_navigator.screen().preferences()));
}

void GameLauncher::withFirstAttempt(const Record& daily, const GameLibrary::AttemptHandler& then)
{
    Screen* asker = &m_navigator.screen();
    const auto answer = [this, asker, then](const std::optional<Attempt>& first) {
        // The player may have gone on, perhaps by a second click.
        if (asker == &m_navigator.screen() && !asker->layers().shows(Layer::Kind::Question))
            then(first);
    };
    m_library.findFirstAttempt(daily.game, Occasion::of(daily).day, asker, answer);
}

void GameLauncher::playDaily(const Record& fresh)
{
    withFirstAttempt(fresh, [this, fresh](const std::optional<Attempt>& first) {
        const Occasion occasion = Occasion::of(fresh);
        const std::shared_ptr<Game> begun = m_library.unfinishedDaily(fresh.game, occasion.day);
        const bool hasResult = first && first->result.outcome != Summary::Outcome::Unfinished;
        if (hasResult && (!begun || occasion.challenger))
            return offerSecondGo(*first, fresh);
        // The saved game may be a second go, or else the first attempt and further on by now.
        if (!hasResult && first && first->record && !m_library.isSaved(*first->record))
            return continueDaily(*first->record, occasion);
        // One that was only looked at can still become the challenge.
        if (begun && (begun->isInProgress() || !occasion.challenger))
            return continueDaily(begun->record(), occasion);
        startAfterAsking(fresh);
    });
}

void GameLauncher::continueDaily(const Record& begun, const Occasion& wanted)
{
    // A game cannot take on a challenger, since the history would see another game in it.
    const bool leavesChallenge =
        wanted.challenger && wanted.challenger != Occasion::of(begun).challenger;
    askToReplace(begun, Mode::Play, [this, begun, leavesChallenge] {
        start(begun);
        if (leavesChallenge) {
            m_navigator.screen().showCaption(
                tr("You have already begun this daily game. Finish it, then paste the challenge "
                   "again to see who did better."));
        }
    });
}

void GameLauncher::offerSecondGo(const Attempt& first, const Record& fresh)
{
    const OccasionWords words(*catalog::ui(fresh.game));
    const OccasionWords::Result result = DailyWords::resultOf(first.result);
    const std::optional<Challenger> challenger = Occasion::of(fresh).challenger;
    const QString text = asSentences(
        {words.firstAttempt(result), challenger ? words.verdict(result, *challenger) : QString()});
    Screen& screen = m_navigator.screen();
    screen.layers().open(new QuestionLayer(screen,
                                           {tr("Play this daily game again?"), text, tr("Back")},
                                           [this, fresh] { startAfterAsking(fresh); }));
}

void GameLauncher::replay(const Record& record)
{
    m_navigator.showGame(GameLibrary::replayOf(record), Mode::Replay);
}

void GameLauncher::grant(Request request)
{
    const GameScreen& screen = *m_navigator.gameScreen();
    const Session& session = screen.session();
    switch (request) {
    case Request::Home:
        return m_navigator.goHome();
    case Request::Back:
        return m_navigator.goBack();
    case Request::Rules:
        return m_pages.showRules();
    case Request::NewGame:
        return start(m_library.nextGame(session), session.mode());
    case Request::Restart:
        return start(session.game().header().restarted(), session.mode());
    case Request::ChooseDeal:
        return askForDeal();
    case Request::SetUp:
        return showChooser(screen.ui());
    case Request::Play:
        return visit(screen.ui());
    case Request::Replay:
        return replay(session.game().record());
    case Request::Review:
        return m_navigator.showGame(m_library.reviewOf(session), Mode::Review);
    case Request::TakeOver:
        return startAfterAsking(m_library.takenOver(session));
    }
}

void GameLauncher::showChooser(const GameUi& ui)
{
    Screen& screen = m_navigator.screen();
    screen.layers().closeAll(Layer::Kind::Page);
    const GameScreen* table = m_navigator.gameScreen();
    const bool isPlayersChoice =
        table && &table->ui() == &ui && !Occasion::of(table->session().game().header()).isSpecial();
    const QString rules = isPlayersChoice ? table->session().game().header().rules
                                          : m_library.lastRules(ui.kind().id());
    Chooser* chooser = &screen.layers().open(ui.createChooser(screen, rules));
    m_navigator.fetchBestScores(chooser);
    connect(chooser, &Chooser::accepted, this,
            [this, chooser] { startChosen(*chooser, chooser->record()); });
    connect(chooser, &Chooser::numberRequested, this, &GameLauncher::askForDeal);
    connect(chooser, &Chooser::rulesRequested, &m_pages, &PageOpener::showRules);
    connect(chooser, &Chooser::preferencesRequested, &m_pages, &PageOpener::showPreferences);
}

void GameLauncher::startChosen(const Chooser& chooser, const Record& record)
{
    if (const QDate day = Occasion::of(record).day; day.isValid()) {
        startDaily(chooser.ui(), day);
        return;
    }
    // The chooser stays open under the question.
    askToReplace(record, chooser.mode(), [this, &chooser, record] {
        chooser.remember(m_navigator.screen().preferences());
        start(record, chooser.mode());
    });
}

void GameLauncher::askForDeal()
{
    const GameScreen* table = m_navigator.gameScreen();
    const auto present = table ? table->session().game().header().deal : std::nullopt;
    Screen& screen = m_navigator.screen();
    connect(&screen.layers().open(new DealPrompt(screen, present.value_or(DealNumber()))),
            &DealPrompt::chosen, this, &GameLauncher::startDealAfterAsking);
}

} // namespace parlour
