// SPDX-License-Identifier: MIT
#include "app/window/game_launcher.h"

#include "app/catalog/load.h"
#include "app/screens/deal_prompt.h"
#include "app/screens/game_uis.h"
#include "app/screens/today/daily_words.h"
#include "model/core/occasion/daily.h"
#include "views/shell/question_layer.h"
#include "views/table/chooser.h"

namespace parlour {

using Request = GameScreen::Request;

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
    const bool isFirstGame = mode == Mode::Play && m_library.lastRules(ui.kind().id()).isEmpty();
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
    const QString question = tr("Replace your game of %1?").arg(catalog::ui(record.game)->title());
    screen.layers().open(new QuestionLayer(
        screen, {question, GameScreen::costOfLeaving(*atStake), tr("Back")}, onYes));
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
    Occasion occasion = Occasion::of(record);
    if (occasion.day.isValid() && !daily::isGenuine(kind, record)) {
        occasion.day = {};
        record = occasion.appliedTo(record);
    }
    const bool isFresh = record.id.isEmpty() && record.moves.isEmpty() && record.undone.isEmpty();
    if (!occasion.isSpecial() || !isFresh) {
        startAfterAsking(record);
        return;
    }
    // No two time zones are more dates apart.
    constexpr int MostDaysAhead = 2;
    if (occasion.day > m_navigator.screen().today().addDays(MostDaysAhead)) {
        throw BadRecord{tr("it is the daily game of %1, which is still to come")
                            .arg(QLocale().toString(occasion.day, QLocale::ShortFormat))};
    }
    record = kind.personalised(record, m_navigator.screen().preferences());
    if (occasion.day.isValid())
        playDaily(record);
    else
        startAfterAsking(record);
}

void GameLauncher::startDaily(const GameUi& ui, QDate day)
{
    const GameKind& kind = ui.kind();
    playDaily(kind.personalised(daily::gameOf(kind, day), m_navigator.screen().preferences()));
}

void GameLauncher::playDaily(const Record& fresh)
{
    const Occasion occasion = Occasion::of(fresh);
    const std::shared_ptr<Game> begun = m_library.unfinishedDaily(fresh.game, occasion.day);
    // One that was only looked at can still become the challenge.
    if (begun && (begun->isInProgress() || !occasion.challenger)) {
        m_navigator.showGame(begun, Mode::Play);
        return;
    }
    Screen* asker = &m_navigator.screen();
    const auto play = [this, asker, fresh](const std::optional<GameLibrary::Attempt>& first) {
        if (asker != &m_navigator.screen() || asker->layers().shows(Layer::Kind::Question))
            return; // the player has gone on, perhaps by a second click
        if (first)
            playDailyAfter(*first, fresh);
        else
            startAfterAsking(fresh);
    };
    m_library.findFirstAttempt(fresh.game, occasion.day, asker, play);
}

void GameLauncher::playDailyAfter(const GameLibrary::Attempt& first, const Record& fresh)
{
    if (first.result.outcome == Summary::Outcome::Unfinished) {
        try {
            startAfterAsking(load::fromBytes(first.record)->record());
        } catch (const BadRecord&) {
            startAfterAsking(fresh); // damage should not cost the player the day's game
        }
        return;
    }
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
