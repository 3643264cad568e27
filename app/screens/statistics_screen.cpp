// SPDX-License-Identifier: MIT
#include "app/screens/statistics_screen.h"

#include "app/catalog/catalog.h"
#include "app/screens/game_uis.h"
#include "app/screens/statistics_panels.h"
#include "views/shell/question_layer.h"
#include "views/shell/standard_commands.h"
#include "views/style/shapes.h"
#include "views/table/game_ui.h"

#include <QGraphicsSceneWheelEvent>

namespace parlour {
namespace {

/// More than the chart or the list has room for.
constexpr int Fetched = 60;
constexpr int Gap = 4;

QString rowId(int row)
{
    return "past-" + QString::number(row);
}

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

StatisticsScreen::StatisticsScreen(Storage& storage, Clock& clock, const Place& place)
    : Screen(storage.preferences(), clock, {}), m_storage(storage), m_scope(place.scope)
{
    fetchScopes();
    fetchFigures(place.skip, place.row);
}

StatisticsScreen::Place StatisticsScreen::place() const
{
    return m_showsStandings ? Place{m_scope} : Place{m_scope, m_skip, m_openedRow};
}

const GameUi& StatisticsScreen::ui() const
{
    return *catalog::ui(m_scope.game);
}

QString StatisticsScreen::scopeTitle() const
{
    return tr("%1: %2").arg(ui().title(), ui().categoryTitle(m_scope.category));
}

void StatisticsScreen::fetchScopes()
{
    m_storage.ask(
        [all = allScopes()](const History& history) { return history.played(all); }, this,
        [this, first = m_scope](const QList<Scope>& played) { m_played = played + QList{first}; });
}

void StatisticsScreen::fetchFigures(int skip, int row)
{
    m_findings.reset();
    m_isUnreadable = false;
    m_page.clear();
    m_skip = skip;
    m_showsStandings = false;
    const auto query = [scope = m_scope, skip,
                        isLowBest = ui().kind().info().isLowScoreBest](const History& history) {
        const QList<PastGame> recent = history.games(scope, 0, Fetched);
        return Findings{history.statistics(scope, isLowBest), recent,
                        skip > 0 ? history.games(scope, skip, Fetched) : recent};
    };
    const auto show = [this, scope = m_scope, row](const Findings& findings) {
        if (scope != m_scope)
            return;
        m_findings = findings;
        m_isUnreadable = false;
        m_page = findings.page;
        targets().setFocus(rowId(row));
        refresh();
    };
    m_storage.ask(query, this, show, [this] { showFailure(); });
}

void StatisticsScreen::fetchPage()
{
    const auto query = [scope = m_scope, skip = m_skip](const History& history) {
        return history.games(scope, skip, Fetched);
    };
    const auto show = [this, scope = m_scope, skip = m_skip](const QList<PastGame>& page) {
        if (m_findings && scope == m_scope && skip == m_skip) {
            m_page = page;
            refresh();
        }
    };
    m_storage.ask(query, this, show, [this] { showFailure(); });
}

void StatisticsScreen::showFailure()
{
    m_findings.reset();
    m_page.clear();
    m_skip = 0;
    m_showsStandings = false;
    m_isUnreadable = true;
    refresh();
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
    if (event->delta() != 0 && m_findings && !layers().blocksScreen()) {
        scroll(event->delta() > 0 ? -1 : 1);
        refresh();
    }
}

Commands StatisticsScreen::commands()
{
    Commands all = {{.id = "scope", .label = tr("Game"), .cap = "← →"},
                    {.id = "previous", .keys = {Qt::Key_Left}, .action = [this] { turnScope(-1); }},
                    {.id = "next", .keys = {Qt::Key_Right}, .action = [this] { turnScope(1); }}};
    const auto turnOver = [this] {
        m_showsStandings = !m_showsStandings;
        m_skip = 0;
        m_page = m_findings->recent;
    };
    const auto retry = [this] {
        fetchScopes();
        fetchFigures();
    };
    if (m_isUnreadable)
        all.append({"retry", tr("Try again"), {Qt::Key_Return}, retry});
    return all + Commands{{"standings",
                           m_showsStandings ? tr("Games") : tr("Players"),
                           {Qt::Key_T},
                           turnOver,
                           m_findings && !m_findings->statistics.standings.isEmpty()},
                          {"previous-page",
                           tr("Previous"),
                           {Qt::Key_PageUp},
                           [this] { scroll(-m_rowsShown); },
                           m_skip > 0},
                          {"next-page",
                           tr("Next"),
                           {Qt::Key_PageDown},
                           [this] { scroll(m_rowsShown); },
                           hasMore()},
                          {"reset",
                           tr("Delete all"),
                           {Qt::Key_R},
                           [this] { askToReset(); },
                           m_findings && !m_findings->recent.isEmpty()},
                          StandardCommands::close().withAction([this] { emit closeRequested(); })};
}

void StatisticsScreen::composeBackground(Stage& stage, const QRect& area)
{
    stage.fill(area, Ink::Backdrop);
    QRect rest = area.adjusted(0, chrome::BarHeight, 0, -chrome::BarHeight);
    rest = centredIn(rest, (rest.size() - QSize(12, 0)).boundedTo({640, 320}));

    composeScope(stage, takeTop(rest, 22));
    stage.paragraph(
        takeBottom(rest, 2 * chrome::LineHeight + Gap),
        tr("An unfinished game counts as a loss until you open it here and finish it. Practice "
           "games do not count."),
        {Ink::Dim, Qt::AlignHCenter});
    if (m_findings) {
        const Tally& tally = m_findings->statistics.tally;
        stage.speakOnce(asSentences(
            {scopeTitle(), tr("You have won %L1 of %L2").arg(tally.won).arg(tally.played)}));
        QRect left = takeLeft(rest, rest.width() * 2 / 5);
        statistics::composeFigures(stage, takeTop(left, 88), m_findings->statistics, ui(),
                                   m_scope.category);
        statistics::composeChart(stage, left.adjusted(0, Gap, 0, 0), m_findings->recent, ui(),
                                 m_scope.category);
        composeList(stage, rest.adjusted(Gap, 0, 0, 0));
    } else if (m_isUnreadable) {
        const QString text = tr("Your history cannot be read just now.");
        stage.speakOnce(text);
        stage.label(rest, text, {Ink::Text, Qt::AlignHCenter});
    }
}

void StatisticsScreen::composeTitleBar(Stage& stage, const QRect& bar)
{
    chrome::titleBar(stage, bar, {tr("History")},
                     StandardCommands::home().withAction([this] { emit homeRequested(); }));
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
    const int rowHeight =
        m_showsStandings ? statistics::RowHeight : statistics::pastGameHeight(rest.width());
    m_rowsShown = (rest.height() - statistics::RowHeight) / rowHeight;
    if (m_showsStandings) {
        statistics::composeStandings(
            stage, rest, m_findings->statistics.standings.mid(m_skip, m_rowsShown), ui());
        return;
    }
    stage.label(takeTop(rest, statistics::RowHeight).adjusted(3, 0, 0, 0),
                m_findings->recent.isEmpty() ? tr("Your games will be listed here.")
                                             : tr("Choose a game to see it again."),
                {Ink::Dim});
    for (int index = 0; index < std::min(int(m_page.size()), m_rowsShown); ++index) {
        const QString target = rowId(index);
        const QRect row = takeTop(rest, rowHeight);
        const QString words =
            statistics::composePastGame(stage, row, m_page[index], ui(), m_scope.category);
        if (stage.targets().showsFocus(target))
            stage.frame(row, Ink::Accent, 1, 1);
        stage.targets().add({target, words, row, [this, index, game = m_page[index]] {
                                 m_openedRow = index;
                                 emit replayRequested(game.id, game.ended.toLocalTime().date());
                             }});
    }
}

void StatisticsScreen::askToReset()
{
    const QuestionLayer::Words words{
        tr("Delete these games?"),
        tr("All your past games of “%1” will be deleted for good.").arg(scopeTitle()), tr("Back")};
    layers().open(new QuestionLayer(*this, words, [this] {
        m_storage.resetHistory(m_scope);
        fetchFigures();
    }));
}

} // namespace parlour
