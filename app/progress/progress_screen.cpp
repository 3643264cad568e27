// SPDX-License-Identifier: MIT
#include "app/progress/progress_screen.h"

#include "app/catalog/catalog.h"
#include "app/progress/controls.h"
#include "app/progress/games_layer.h"
#include "app/progress/players_layer.h"
#include "app/progress/results_layer.h"
#include "app/progress/shelf_layer.h"
#include "app/screens/game_uis.h"
#include "views/page/choices.h"
#include "views/shell/question_layer.h"
#include "views/style/shapes.h"

#include <QGraphicsSceneWheelEvent>

namespace parlour::progress {
namespace {

constexpr int GamesCharted = 300;
/// Each takes the coach about half a second.
constexpr int GamesAssessed = 30;
constexpr int ChoicesHeight = ChipHeight + 2 * Gap;

/// In a very wide window the lines would be too long to follow.
QRect columnIn(const QRect& area)
{
    constexpr int Widest = 760;
    return centredIn(area, {std::min(Widest, area.width() - 2 * Gap), area.height()});
}

} // namespace

ProgressScreen::ProgressScreen(Storage& storage, Scribe& scribe, Clock& clock, const Place& place)
    : Screen(storage.preferences(), clock, {}), m_storage(storage), m_scribe(scribe),
      m_scope(place.scope), m_section(place.section)
{
    m_categories[m_scope.game] = m_scope.category;
    layers().open(new ResultsLayer(*this));
    layers().open(new PlayersLayer(*this));
    layers().open(new ShelfLayer(*this));
    m_games = &layers().open(new GamesLayer(*this, place.list));
    connect(&scribe, &Scribe::changed, this, &ProgressScreen::reload);
    reload();
    scribe.setThorough(true);
    scribe.catchUp();
    scribe.assess(m_scope, GamesAssessed);
}

void ProgressScreen::retire()
{
    if (disconnect(&m_scribe, nullptr, this, nullptr)) {
        m_scribe.setThorough(false);
        m_scribe.stopAssessing();
    }
    Screen::retire();
}

ProgressScreen::Place ProgressScreen::place() const
{
    return {m_scope, m_section, m_games->place()};
}

const GameUi& ProgressScreen::ui() const
{
    return *catalog::ui(m_scope.game);
}

void ProgressScreen::reload()
{
    fetch();
    if (m_section == Section::History)
        m_games->reload();
}

void ProgressScreen::fetch()
{
    QList<Scope> all;
    for (const QString& category : ui().kind().info().categories)
        all.append({m_scope.game, category});
    const auto query = [scope = m_scope, all,
                        isLowBest = ui().kind().info().isLowScoreBest](const History& history) {
        return Findings{history.statistics(scope, isLowBest),
                        history.latestCounted(scope, GamesCharted), history.played(all),
                        history.medals()};
    };
    const auto show = [this, scope = m_scope](const Findings& findings) {
        if (scope != m_scope)
            return;
        m_findings = findings;
        m_played = findings.played;
        m_isUnreadable = false;
        if (m_section == Section::Players && !hasPlayers())
            m_section = Section::Results;
        // The way to play that is tried first may be one that has never been played.
        if (!m_categories.contains(scope.game) && !m_played.isEmpty() && !ways().contains(scope))
            setScope(ways().constFirst());
        m_categories[m_scope.game] = m_scope.category;
        refresh();
        emit commandsChanged();
    };
    m_storage.ask(query, this, show, [this] { showFailure(); });
}

void ProgressScreen::showFailure()
{
    m_findings.reset();
    m_isUnreadable = true;
    refresh();
}

void ProgressScreen::setScope(const Scope& scope)
{
    if (scope == m_scope)
        return;
    if (scope.game != m_scope.game)
        m_played.clear();
    m_games->startOver(scope.game != m_scope.game);
    m_scope = scope;
    m_findings.reset();
    m_isUnreadable = false;
    reload();
    m_scribe.assess(m_scope, GamesAssessed);
}

void ProgressScreen::showSection(Section section)
{
    if (std::exchange(m_section, section) != section && section == Section::History)
        m_games->reload();
}

void ProgressScreen::showGame(const QString& game)
{
    if (m_section == Section::Medals)
        m_section = Section::Results;
    if (game != m_scope.game) {
        const QString usual = catalog::require(game).info().categories.constFirst();
        setScope({game, m_categories.value(game, usual)});
    }
}

QList<Scope> ProgressScreen::ways() const
{
    return m_played.size() > 1 || m_scope.category.isEmpty() ? m_played + QList{Scope{m_scope.game}}
                                                             : m_played;
}

void ProgressScreen::turnWay(int by)
{
    const QList<Scope> all = ways();
    const qsizetype here = all.indexOf(m_scope);
    if (!all.isEmpty())
        setScope(all[here < 0 ? 0 : (here + by + all.size()) % all.size()]);
}

QString ProgressScreen::wayTitle() const
{
    return m_scope.category.isEmpty() ? tr("All ways to play")
                                      : ui().categoryTitle(m_scope.category);
}

bool ProgressScreen::hasPlayers() const
{
    return m_findings ? m_findings->statistics.standings.size() > 1 : m_section == Section::Players;
}

void ProgressScreen::wheelEvent(QGraphicsSceneWheelEvent* event)
{
    auto* section = qobject_cast<SectionLayer*>(layers().shown().value(0));
    if (section && event->delta() != 0) {
        constexpr int DeltaToRow = 40;
        const int rows = std::max(1, std::abs(event->delta()) / DeltaToRow);
        section->scrollBy(event->delta() > 0 ? -rows : rows);
        refresh();
    }
}

Command ProgressScreen::backCommand()
{
    return {"back", tr("Back"), {Qt::Key_Escape}, [this] { emit backRequested(); }};
}

Commands ProgressScreen::commands()
{
    const bool isOnGame = m_section != Section::Medals;
    const QList<const GameUi*>& games = catalog::uis();
    const GameUi* next = games[(games.indexOf(&ui()) + (isOnGame ? 1 : 0)) % games.size()];
    const auto toggling = [this](Section section) {
        return [this, section] {
            showSection(m_section == section ? Section::Results : section);
            targets().forgetFocus();
            if (m_section == Section::History)
                m_games->focusFirstRow();
        };
    };
    const auto labelOf = [this](Section section, const QString& label) {
        return m_section == section ? tr("Results") : label;
    };
    return {
        {"retry", tr("Try again"), {Qt::Key_Return}, [this] { reload(); }, m_isUnreadable},
        backCommand(),
        {"history",
         labelOf(Section::History, tr("History")),
         {Qt::Key_H},
         toggling(Section::History),
         isOnGame},
        {"next-game", next->title(), {Qt::Key_G}, [this, next] { showGame(next->kind().id()); }},
        {"next-way",
         tr("Way to play"),
         {Qt::Key_W},
         [this] { turnWay(1); },
         isOnGame && hasOtherWays()},
        {"medals", tr("Medals"), {Qt::Key_M}, toggling(Section::Medals), isOnGame},
        {"standings",
         labelOf(Section::Players, tr("Players")),
         {Qt::Key_T},
         toggling(Section::Players),
         isOnGame && hasPlayers()},
        {.id = "reset",
         .action = [this] { askToReset(); },
         .isEnabled = isOnGame && m_findings && !m_played.isEmpty() && ways().contains(m_scope),
         .menuItem = {tr("De&lete These Games…"), Command::Menu::Game, 2}}};
}

QRect ProgressScreen::sectionArea(const QRect& area) const
{
    const int top = choices::TabHeight + (m_section == Section::Medals ? Gap : ChoicesHeight);
    return columnIn(area).adjusted(0, top, 0, -Gap);
}

void ProgressScreen::composeBackground(Stage& stage, const QRect& area)
{
    QRect rest = area.adjusted(0, chrome::BarHeight, 0, -chrome::BarHeight);
    const QRect tabs = takeTop(rest, choices::TabHeight);
    stage.fill(tabs, Ink::Backdrop);
    composeTabs(stage, columnIn(tabs));
    if (m_section == Section::Medals) {
        stage.fill(rest, Ink::Room);
    } else {
        chrome::felt(stage, rest);
        composeChoices(stage, columnIn(takeTop(rest, ChoicesHeight)));
    }
    if (m_isUnreadable) {
        const QString text = tr("Your history cannot be read just now.");
        stage.speakOnce(text);
        stage.label(composePlate(stage, centredIn(rest, {rest.width() - 40, 30})), text,
                    {Ink::Text, Qt::AlignHCenter});
    }
}

void ProgressScreen::composeTitleBar(Stage& stage, const QRect& bar)
{
    chrome::titleBar(stage, bar, {tr("Progress")}, backCommand());
}

void ProgressScreen::composeTabs(Stage& stage, const QRect& row)
{
    const bool isOnShelf = m_section == Section::Medals;
    QList<Chip> tabs;
    for (const GameUi* each : catalog::uis()) {
        const QString game = each->kind().id();
        tabs.append({"tab-" + game, each->title(), [this, game] { showGame(game); },
                     !isOnShelf && game == m_scope.game});
    }
    tabs.append({"tab-medals", tr("Medals"), [this] { showSection(Section::Medals); }, isOnShelf});
    composeTabRow(stage, row, tabs, isOnShelf ? Ink::Room : Ink::Table);
}

void ProgressScreen::composeChoices(Stage& stage, QRect row)
{
    const auto chipFor = [this](const QString& id, const QString& title, Section section) {
        return Chip{id, title, [this, section] { showSection(section); }, m_section == section};
    };
    QList<Chip> sections = {chipFor("results", tr("Results"), Section::Results),
                            chipFor("history", tr("History"), Section::History)};
    if (hasPlayers())
        sections << chipFor("players", tr("Players"), Section::Players);
    const int width = std::clamp(stage.widthOf(wayTitle()) + 30, 190, row.width() * 3 / 5);
    const QRect way = takeRight(row, width);
    composeChips(stage, row, sections);
    stage.targets().preferFocus("results");
    composeTurner(stage, way, {"way", wayTitle(), tr("Way to play")},
                  hasOtherWays() ? [this](int by) { turnWay(by); } : std::function<void(int)>());
}

void ProgressScreen::askToReset()
{
    const QString text =
        tr("All your past games of “%1: %2” will be deleted for good, whatever the list is "
           "filtered by. So will their daily results. You keep your medals.")
            .arg(ui().title(), wayTitle());
    layers().open(new QuestionLayer(*this, {tr("Delete these games?"), text, tr("Back")}, [this] {
        for (const Scope& scope : m_scope.category.isEmpty() ? m_played : QList{m_scope})
            m_storage.resetHistory(scope);
        reload();
    }));
}

} // namespace parlour::progress
