// SPDX-License-Identifier: MIT
#include "app/screens/today/occasion_news.h"

#include "app/screens/today/daily_words.h"
#include "model/core/occasion/daily.h"

namespace parlour {

OccasionNews::OccasionNews(GameScreen& screen, Storage& storage)
    : QObject(&screen), m_screen(screen), m_diary(storage), m_thinker(screen.session().clock())
{
    connect(&screen.session(), &Session::changed, this, &OccasionNews::followSession);
    // Early, so that the result's box need not grow once it is there.
    connect(&screen.session(), &Session::moved, this, &OccasionNews::askComputer);
    connect(&m_diary, &Diary::changed, this, &OccasionNews::tellOfDay);
}

void OccasionNews::followSession()
{
    const Game& game = m_screen.session().game();
    if (std::exchange(m_wasOver, game.isOver()) || !game.isOver())
        return;
    const Occasion occasion = Occasion::of(game.header());
    if (occasion.challenger) {
        m_screen.setNews(GameScreen::News::Challenge,
                         OccasionWords(m_screen.ui())
                             .verdict(OccasionWords::resultOf(game), *occasion.challenger));
    }
    if (occasion.day.isValid()) {
        askComputer();
        m_diary.reload();
    }
}

void OccasionNews::askComputer()
{
    const Record& header = m_screen.session().game().header();
    if (m_computers || m_thinker.isThinking() || !Occasion::of(header).day.isValid())
        return;
    m_thinker.think(daily::computersResult(m_screen.ui().kind(), header),
                    [this](const Summary& summary) {
                        m_computers = summary;
                        tellOfDay();
                    });
}

void OccasionNews::tellOfDay()
{
    const Game& game = m_screen.session().game();
    if (!game.isOver())
        return;
    const OccasionWords words(m_screen.ui());
    const OccasionWords::Result own = OccasionWords::resultOf(game);
    const QDate day = Occasion::of(game.header()).day;
    const PastGame* first = m_diary.resultOf(game.header().game, day);
    const int streak = m_diary.streak(m_screen.today());

    QStringList sentences;
    if (m_computers)
        sentences << words.computer({m_computers->outcome, own.category, m_computers->score});
    if (m_diary.isRead() && !first)
        sentences << words.firstAttempt({});
    else if (first && (first->outcome != own.outcome || first->score != own.score))
        sentences << words.firstAttempt(DailyWords::resultOf(*first));
    else if (streak > 1)
        sentences << tr("You have played %n day(s) in a row.", nullptr, streak);
    m_screen.setNews(GameScreen::News::Daily, asSentences(sentences));
}

} // namespace parlour
