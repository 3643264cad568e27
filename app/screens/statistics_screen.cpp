// SPDX-License-Identifier: MIT
#include "app/screens/statistics_screen.h"

#include "app/catalog/catalog.h"
#include "app/screens/game_uis.h"
#include "app/screens/statistics_panels.h"
#include "views/style/shapes.h"
#include "views/table/game_ui.h"

#include <QGraphicsSceneWheelEvent>

namespace parlour {
namespace {

/// More than the chart or the list has room for.
constexpr int Fetched = 60;
constexpr int Gap = 4;

QList<Scope> allScopes()
{
    QList<Scope> scopes;
    for (const GameKind* kind : catalog::games()) {
        for (const QString& category : kind->info().categories)
            scopes.append({kind->id(), category});
    }
    return scopes;
}

} // namespace

StatisticsScreen::StatisticsScreen(const Services& services, Storage& storage, Scope scope)
    : Screen(services, {}), m_storage(storage), m_scope(std::move(scope))
{
    m_storage.ask(
        [all = allScopes()](const History& history) { return history.played(all); }, this,
        [this, first = m_scope](const QList<Scope>& played) { m_played = played + QList{first}; });
    fetchFigures();
}

const GameUi& StatisticsScreen::kind() const
{
    return *catalog::ui(m_scope.game);
}

QString StatisticsScreen::scopeTitle() const
{
    return tr("%1: %2").arg(kind().title(), kind().categoryTitle(m_scope.category));
}

void StatisticsScreen::fetchFigures()
{
    m_findings.reset();
    m_page.clear();
    m_skip = 0;
    m_showsStandings = false;
    const auto query = [scope = m_scope,
                        isLowBest = kind().game().info().isLowScoreBest](const History& history) {
        return Findings{history.statistics(scope, isLowBest), history.games(scope, 0, Fetched)};
    };
    m_storage.ask(query, this, [this, scope = m_scope](const Findings& findings) {
        if (scope != m_scope)
            return;
        m_findings = findings;
        m_page = findings.recent;
        targets().setFocus("past-0");
        refresh();
    });
}

void StatisticsScreen::fetchPage()
{
    const auto query = [scope = m_scope, skip = m_skip](const History& history) {
        return history.games(scope, skip, Fetched);
    };
    m_storage.ask(query, this, [this, scope = m_scope, skip = m_skip](const QList<PastGame>& page) {
        if (scope == m_scope && skip == m_skip) {
            m_page = page;
            refresh();
        }
    });
}

void StatisticsScreen::turnScope(int by)
{
    // Each game has a page, and more only for the ways in which it has been played.
    QList<Scope> scopes = allScopes();
    scopes.removeIf([this](const Scope& scope) {
        return scope != m_scope && !m_played.contains(scope) &&
               scope.category != catalog::game(scope.game)->info().categories.constFirst();
    });
    m_scope = scopes[(scopes.indexOf(m_scope) + by + scopes.size()) % scopes.size()];
    fetchFigures();
}

bool StatisticsScreen::hasMore() const
{
    return (m_showsStandings ? m_findings->statistics.standings.size() - m_skip : m_page.size()) >
           m_rowsShown;
}

void StatisticsScreen::scroll(int rows)
{
    if (rows > 0 && !hasMore())
        return;
    m_skip = std::max(0, m_skip + rows);
    m_page.remove(0, std::clamp<qsizetype>(rows, 0, m_page.size())); // until the new page comes
    if (!m_showsStandings)
        fetchPage();
}

void StatisticsScreen::wheelEvent(QGraphicsSceneWheelEvent* event)
{
    if (event->delta() != 0 && m_findings && !m_asksToReset) {
        scroll(event->delta() > 0 ? -1 : 1);
        refresh();
    }
}

bool StatisticsScreen::pressKey(const KeyStroke& stroke)
{
    const std::optional<QPoint> arrow = stroke.arrow();
    if (m_asksToReset || !arrow || arrow->x() == 0)
        return false;
    if (!stroke.isRepeat)
        turnScope(arrow->x());
    return true;
}

chrome::Commands StatisticsScreen::commands()
{
    if (m_asksToReset)
        return {
            chrome::command("back", Qt::Key_Escape, tr("Back"), [this] { m_asksToReset = false; })};
    chrome::Commands all = {{{}, "← →", tr("Game")}};
    if (m_findings && !m_findings->statistics.standings.isEmpty()) {
        all << chrome::command("standings", Qt::Key_T,
                               m_showsStandings ? tr("Games") : tr("Standings"), [this] {
                                   m_showsStandings = !m_showsStandings;
                                   m_skip = 0;
                                   m_page = m_findings->recent;
                               });
    }
    if (m_skip > 0)
        all << chrome::command("previous-page", Qt::Key_PageUp, tr("Back"),
                               [this] { scroll(-m_rowsShown); });
    if (hasMore())
        all << chrome::command("next-page", Qt::Key_PageDown, tr("More"),
                               [this] { scroll(m_rowsShown); });
    if (m_findings && !m_findings->recent.isEmpty())
        all << chrome::command("reset", Qt::Key_R, tr("Reset"), [this] { m_asksToReset = true; });
    return all << chrome::command("close", Qt::Key_Escape, tr("Close"),
                                  [this] { emit closeRequested(); });
}

void StatisticsScreen::compose(Stage& stage)
{
    QRect rest = area();
    stage.fill(rest, Ink::Backdrop);
    const QRect top = takeTop(rest, chrome::BarHeight);
    const QRect bottom = takeBottom(rest, chrome::BarHeight);
    const QRect table = rest;
    rest = centredIn(rest, (rest.size() - QSize(12, 0)).boundedTo({600, 300}));

    composeScope(stage, takeTop(rest, 22));
    stage.paragraph(
        takeBottom(rest, 2 * chrome::LineHeight + Gap),
        tr("All your games under these rules. One left unfinished is a loss until you finish "
           "it. Demonstrations and practice from a replay do not count."),
        {Ink::Dim, Qt::AlignHCenter});
    if (m_findings) {
        const Tally& tally = m_findings->statistics.tally;
        stage.speakOnce(
            asSentences({scopeTitle(), tr("%L1 won of %L2").arg(tally.won).arg(tally.played)}));
        QRect left = takeLeft(rest, rest.width() * 2 / 5);
        statistics::composeFigures(stage, takeTop(left, 88), m_findings->statistics, kind(),
                                   m_scope.category);
        statistics::composeChart(stage, left.adjusted(0, Gap, 0, 0), m_findings->recent, kind());
        composeList(stage, rest.adjusted(Gap, 0, 0, 0));
    }
    if (m_asksToReset)
        composeQuestion(stage, table);
    chrome::titleBar(
        stage, top,
        {"title", tr("Statistics").toUpper(), tr("Home"), {}, [this] { emit homeRequested(); }},
        {});
    chrome::keyBar(stage, bottom, commands());
}

void StatisticsScreen::composeScope(Stage& stage, QRect row)
{
    row = centredIn(row, {260, 18});
    const auto addArrow = [&](const QString& id, const QString& name, const QRect& place, int by) {
        stage.panel(place, Ink::Raised);
        stage.label(place, by < 0 ? "←" : "→",
                    {stage.targets().isHovered(id) ? Ink::Accent : Ink::Text, Qt::AlignHCenter});
        stage.targets().add(
            {id, name, place, [this, by] { turnScope(by); }, {}, Target::Reach::KeyOrPointer});
    };
    addArrow("previous", tr("Previous game"), takeLeft(row, 24), -1);
    addArrow("next", tr("Next game"), takeRight(row, 24), 1);
    stage.label(row, scopeTitle(), {Ink::Text, Qt::AlignHCenter, Face::Title});
}

void StatisticsScreen::composeList(Stage& stage, const QRect& area)
{
    stage.panel(area, Ink::Raised);
    QRect rest = grown(area, -3);
    m_rowsShown = rest.height() / statistics::RowHeight - 1;
    if (m_showsStandings) {
        statistics::composeStandings(
            stage, rest, m_findings->statistics.standings.mid(m_skip, m_rowsShown), kind());
        return;
    }
    stage.label(takeTop(rest, statistics::RowHeight).adjusted(3, 0, 0, 0),
                m_findings->recent.isEmpty() ? tr("Finished games will be listed here")
                                             : tr("Enter or a click opens a game"),
                {Ink::Dim});
    for (int index = 0; index < std::min(int(m_page.size()), m_rowsShown); ++index) {
        const QString target = "past-" + QString::number(index);
        const QRect row = takeTop(rest, statistics::RowHeight);
        const QString words =
            statistics::composePastGame(stage, row, m_page[index], kind(), m_scope.category);
        if (stage.targets().showsFocus(target))
            stage.frame(row, Ink::Accent, 1, 1);
        stage.targets().add(
            {target, words, row, [this, id = m_page[index].id] { emit replayRequested(id); }});
    }
}

void StatisticsScreen::composeQuestion(Stage& stage, const QRect& area)
{
    const auto reset = [this] {
        m_asksToReset = false;
        m_storage.resetHistory(m_scope);
        fetchFigures();
    };
    chrome::question(stage, area, tr("Reset these statistics?"),
                     tr("Every past game of “%1” is deleted, with its replay.").arg(scopeTitle()),
                     reset, [this] { m_asksToReset = false; });
}

} // namespace parlour
