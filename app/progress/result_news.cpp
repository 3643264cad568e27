// SPDX-License-Identifier: MIT
#include "app/progress/result_news.h"

#include "app/progress/medals.h"
#include "views/table/game_ui.h"

namespace parlour::progress {
namespace {

constexpr int ShortestRunToTell = 3;

} // namespace

ResultNews::ResultNews(GameScreen& screen, Storage& storage, Scribe& scribe)
    : QObject(&screen), m_screen(screen), m_storage(storage), m_scribe(scribe)
{
    connect(&storage.saved(screen.ui().kind().id()), &SavedGame::archived, this,
            &ResultNews::followArchive);
    connect(&screen.session().game(), &Game::jumped, this, &ResultNews::clear);
    connect(&scribe, &Scribe::earned, this, [this](const QStringList& medals) {
        if (m_hasEnded) {
            m_medals += medals;
            show();
        }
    });
}

void ResultNews::followArchive()
{
    const Game& game = m_screen.session().game();
    if (!game.isOver()) {
        m_scribe.catchUp(); // a game that is set aside may have earned a medal too
        return;
    }
    m_hasEnded = true;
    const auto query = [id = game.header().id,
                        isLowBest = m_screen.ui().kind().info().isLowScoreBest](
                           const History& history) { return history.placingOf(id, isLowBest); };
    const auto tell = [this, ending = m_ending](const Placing& placing) {
        if (ending == m_ending) {
            m_placing = placing;
            show();
        }
    };
    m_storage.attempt(query, this, tell, [](const DiskError&) {});
    m_scribe.followEndOf(game.header().game);
}

void ResultNews::clear()
{
    ++m_ending;
    if (!std::exchange(m_hasEnded, false))
        return;
    m_placing = {};
    m_medals.clear();
    // Later, since the picture must not be redrawn before the table has heard of the jump.
    QMetaObject::invokeMethod(this, &ResultNews::show, Qt::QueuedConnection);
}

void ResultNews::show()
{
    const Game& game = m_screen.session().game();
    const GameUi& ui = m_screen.ui();
    QString best;
    if (m_placing.beatenBest && !ui.showsBestScores()) { // which tell it themselves
        const QString category = game.summary().categoryUnder(game.header().rules);
        const QString before = ui.scoreText(category, *m_placing.beatenBest);
        best = before == u"–" ? tr("Your best result so far!")
                              : tr("Your best result so far! Before: %1.").arg(before);
    }
    m_screen.setNews(GameScreen::News::Best, best);

    QString run;
    if (m_placing.streak >= ShortestRunToTell) {
        run = m_placing.isLongestStreak
                  ? tr("%n win(s) in a row, your most so far!", nullptr, m_placing.streak)
                  : tr("%n win(s) in a row!", nullptr, m_placing.streak);
    }
    m_screen.setNews(GameScreen::News::Streak, run);

    QStringList names;
    for (const Medal& medal : Medals::all()) {
        if (m_medals.contains(medal.id))
            names.append(medal.name);
    }
    QString medals;
    if (names.size() > 2)
        medals = tr("%n new medal(s) on your shelf!", nullptr, int(names.size()));
    else if (names.size() == 2)
        medals = tr("New medals: %1 and %2").arg(names[0], names[1]);
    else if (names.size() == 1)
        medals = tr("New medal: %1").arg(names[0]);
    m_screen.setNews(GameScreen::News::Medal, asSentences({medals}));
}

} // namespace parlour::progress
